#include "tests/support/program.h"

#include <linux/capability.h>
#include <sys/prctl.h>

namespace tiebreak::test {
namespace {

constexpr int patienceMs = 120000;

} // namespace

Program::Program(const QString& name, const QStringList& arguments, const QMap<QString, QString>& environment)
{
    QProcessEnvironment all = QProcessEnvironment::systemEnvironment();
    all.insert("LD_PRELOAD", TIEBREAK_TESTS_DIR "/libinterposer.so");
    all.insert("ASAN_OPTIONS", all.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
    for (const auto& [key, value] : environment.toStdMap())
        all.insert(key, value);
    setProcessEnvironment(all);
    setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
    start(name == "robot" ? QString(TIEBREAK_TESTS_DIR "/robot") : TIEBREAK_BIN_DIR "/" + name, arguments);
    waitForStarted();
}

Program::~Program()
{
    closeWriteChannel();
    if (state() != NotRunning)
        waitForFinished(patienceMs);
}

QString Program::ask(const QString& line)
{
    if (!line.isEmpty())
        write(line.toUtf8() + '\n');
    while (!canReadLine() && waitForReadyRead(patienceMs)) {
    }
    return QString::fromUtf8(readLine()).trimmed();
}

CliResult Program::finish()
{
    closeWriteChannel();
    waitForFinished(patienceMs);
    return {exitStatus() == NormalExit ? exitCode() : -1, readAllStandardOutput(),
            QString::fromUtf8(readAllStandardError())};
}

} // namespace tiebreak::test
