#include "app/base/duckdb.h"

#include "app/base/messages.h"
#include "app/base/text.h"

#include <QCoreApplication>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

namespace tiebreak::duckdb {
namespace {

/// With more than one thread, DuckDB buffers rows to keep their order, and runs out of memory.
constexpr const char* confinement =
    "SET autoinstall_known_extensions=false; SET autoload_known_extensions=false; SET threads=1; "
    "SET memory_limit='1GB'; SET temp_directory=''; SET allowed_paths=['/dev/stdin','/dev/stdout']; "
    "SET enable_external_access=false; SET lock_configuration=true; ";

} // namespace

QString program()
{
    if (qEnvironmentVariableIsSet("TIEBREAK_DUCKDB"))
        return QStandardPaths::findExecutable(qEnvironmentVariable("TIEBREAK_DUCKDB"));
    const QString beside = QStandardPaths::findExecutable("duckdb", {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? QStandardPaths::findExecutable("duckdb") : beside;
}

QString quoted(QString name)
{
    return '"' + name.replace('"', "\"\"") + '"';
}

void run(const QString& sql, const QString& inputPath, const Progress& progress,
         const std::function<void(std::string_view)>& onOutput)
{
    constexpr int pollMs = 100;
    constexpr qsizetype longestCause = 300;
    const QString path = program();
    if (path.isEmpty())
        throw Error(msg::duckdbMissing());
    QProcess process;
    const auto ending = qScopeGuard([&] {
        process.kill();
        process.waitForFinished();
    });
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TZ", "UTC");
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(inputPath);
    process.start(path, {"-no-init", "-batch", "-bail", "-c", QString::fromLatin1(confinement) + sql});
    if (!process.waitForStarted())
        throw Error(msg::duckdbFailed(process.errorString()));
    while (process.state() != QProcess::NotRunning || process.bytesAvailable() > 0) {
        progress.throwIfCanceled();
        process.waitForReadyRead(pollMs);
        const QByteArray output = process.readAllStandardOutput();
        onOutput({output.constData(), static_cast<std::size_t>(output.size())});
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QString cause = QString::fromUtf8(process.readAllStandardError()).trimmed().section('\n', 0, 0);
        throw Error(msg::duckdbFailed(cause.isEmpty() ? process.errorString() : elided(cause, longestCause)));
    }
}

} // namespace tiebreak::duckdb
