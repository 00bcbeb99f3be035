#include "tests/support/sandbox.h"

#include <QProcess>
#include <QStandardPaths>

#include <csignal>

using namespace tiebreak;
using namespace tiebreak::test;

/// Types into the real program on an X server of its own. Qt's offscreen platform has no keyboard grabs and no queue of
/// native events, so it cannot lose a key the way X11 can.
class X11Test : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase();
    void keysBehindAClosingWindowArrive_data();
    void keysBehindAClosingWindowArrive();
};

namespace {

constexpr int patienceMs = 60000;

/// A child process that is ended with its owner.
class Child : public QProcess {
public:
    Child(const QString& program, const QStringList& arguments, const QString& display = {})
    {
        QProcessEnvironment all = QProcessEnvironment::systemEnvironment();
        all.insert("DISPLAY", display);
        all.insert("QT_QPA_PLATFORM", "xcb");
        setProcessEnvironment(all);
        start(program, arguments);
        waitForStarted();
    }
    ~Child() override
    {
        terminate();
        waitForFinished(5000);
    }
    Q_DISABLE_COPY_MOVE(Child)

    void send(int signal) const
    {
        if (state() == Running)
            ::kill(static_cast<pid_t>(processId()), signal);
    }
};

QByteArray xdotool(const QString& display, const QString& command)
{
    Child child("xdotool", command.split(' '), display);
    child.waitForFinished(patienceMs);
    return child.readAllStandardOutput();
}

} // namespace

void X11Test::initTestCase()
{
    for (const char* tool : {"Xvfb", "openbox", "xdotool"}) {
        if (QStandardPaths::findExecutable(QString::fromLatin1(tool)).isEmpty())
            QSKIP("This test needs Xvfb, Openbox and xdotool, which tests/run installs on Debian.");
    }
}

void X11Test::keysBehindAClosingWindowArrive_data()
{
    QTest::addColumn<QString>("opening");
    QTest::addColumn<QString>("closing");
    QTest::newRow("a list of classes") << "d" << "q u a l Return Escape";
    QTest::newRow("the list of queues") << "q" << "Return";
    QTest::newRow("a menu") << "alt+v" << "f";
    QTest::newRow("a dialog") << "question" << "Escape";
}

void X11Test::keysBehindAClosingWindowArrive()
{
    QFETCH(QString, opening);
    QFETCH(QString, closing);
    const Sandbox sandbox;
    const QString source = sandbox.demo(5);
    Child server("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1366x768x24"});
    while (!server.canReadLine())
        QVERIFY(server.waitForReadyRead(patienceMs));
    const QString display = ':' + QString::fromLatin1(server.readLine()).trimmed();
    // Openbox can miss a window that appears while it is starting.
    Child manager("openbox", {"--startup", "echo ready"}, display);
    while (!manager.readLine().startsWith("ready"))
        QVERIFY(manager.canReadLine() || manager.waitForReadyRead(patienceMs));
    const Child program(TIEBREAK_BIN_DIR "/tiebreak", {source, "--curator", "ann"}, display);
    const auto count = [&](const QString& query) { return cli({"list", source, "--where", query, "--count"}).out; };
    const auto windowCount = [&] { return xdotool(display, "search --onlyvisible --class tiebreak").count('\n'); };

    // A draft shows that the first record is on screen and takes keys.
    QTRY_VERIFY_WITH_TIMEOUT(xdotool(display, "getactivewindow getwindowname").contains("demo.jsonl"), patienceMs);
    QTRY_VERIFY_WITH_TIMEOUT(xdotool(display, "key t sleep 2").isEmpty() && count("is:draft") == "1\n", patienceMs);
    xdotool(display, "key " + opening);
    QTRY_COMPARE_WITH_TIMEOUT(windowCount(), 2, patienceMs);
    QTest::qWait(500);

    // While the program is paused, as on a busy machine, every key is addressed to the window that is about to close.
    program.send(SIGSTOP);
    xdotool(display, "key " + closing + " g");
    program.send(SIGCONT);
    QTest::qWait(1500);
    xdotool(display, "key --delay 100 r e v Return Return");
    QTRY_COMPARE_WITH_TIMEOUT(count("genre@ann:review has:about_ca_topic@ann -has:about_ca_system@ann"), "1\n",
                              patienceMs / 4);
}

TIEBREAK_TEST_MAIN(X11Test)
#include "x11_test.moc"
