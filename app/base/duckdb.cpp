#include "app/base/duckdb.h"

#include "app/base/messages.h"
#include "app/base/text.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

namespace tiebreak::duckdb {
namespace {

/// With more than one thread, DuckDB buffers rows to keep their order, and runs out of memory.
constexpr const char* confinement =
    "SET autoinstall_known_extensions=false; SET autoload_known_extensions=false; SET threads=1; "
    "SET memory_limit='1GB'; SET temp_directory=''; SET allowed_paths=['/dev/stdin','/dev/stdout']; "
    "SET enable_external_access=false; SET lock_configuration=true; ";

class Child {
public:
    /// Without an `inputPath`, the input comes through feed().
    Child(const QString& sql, const QString& inputPath)
    {
        require();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TZ", "UTC");
        process_.setProcessEnvironment(environment);
        process_.setStandardInputFile(inputPath);
        process_.start(program(), {"-no-init", "-batch", "-bail", "-c", QString::fromLatin1(confinement) + sql});
        if (!process_.waitForStarted())
            throw Error(msg::duckdbFailed(process_.errorString()));
    }

    ~Child()
    {
        process_.kill();
        process_.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Child)

    /// Returns false if the program has ended.
    bool feed(std::string_view piece, const Progress& progress, const OnOutput& onOutput)
    {
        process_.write(QByteArrayView(piece).toByteArray());
        while (isRunning() && process_.bytesToWrite() > 0) {
            process_.waitForBytesWritten(pollMs);
            handOn(progress, onOutput);
        }
        return isRunning();
    }

    void finish(const Progress& progress, const OnOutput& onOutput)
    {
        constexpr qint64 largestBurst = 8 << 20;
        constexpr qsizetype longestCause = 300;
        process_.closeWriteChannel();
        while (isRunning() || process_.bytesAvailable() > 0) {
            // DuckDB writes in bursts. Taking a whole one at once lets it make the next while this one is handled.
            for (int patience = pollMs;
                 process_.waitForReadyRead(patience) && process_.bytesAvailable() < largestBurst;)
                patience = 1;
            handOn(progress, onOutput);
        }
        if (process_.exitStatus() != QProcess::NormalExit || process_.exitCode() != 0) {
            const QString cause = QString::fromUtf8(process_.readAllStandardError()).trimmed().section('\n', 0, 0);
            throw Error(msg::duckdbFailed(cause.isEmpty() ? process_.errorString() : elided(cause, longestCause)));
        }
    }

private:
    static constexpr int pollMs = 100;

    bool isRunning() const { return process_.state() != QProcess::NotRunning; }

    void handOn(const Progress& progress, const OnOutput& onOutput)
    {
        progress.throwIfCanceled();
        const QByteArray output = process_.readAllStandardOutput();
        onOutput({output.constData(), static_cast<std::size_t>(output.size())});
    }

    QProcess process_;
};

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

void require()
{
    if (program().isEmpty())
        throw Error(msg::duckdbMissing());
}

void run(const QString& sql, const QString& inputPath, const Progress& progress, const OnOutput& onOutput)
{
    Child child(sql, inputPath);
    child.finish(progress, onOutput);
}

void run(const QString& sql, const std::function<std::string()>& nextPiece, const Progress& progress,
         const OnOutput& onOutput)
{
    Child child(sql, {});
    for (std::string piece = nextPiece(); !piece.empty() && child.feed(piece, progress, onOutput);)
        piece = nextPiece();
    child.finish(progress, onOutput);
}

} // namespace tiebreak::duckdb
