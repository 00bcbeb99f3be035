#include "app/base/pool.h"
#include "tests/support/driver.h"
#include "ui/common/file_task.h"
#include "widgets/banner.h"

#include <QDir>
#include <QSemaphore>

using namespace tiebreak;
using namespace tiebreak::test;

/// The commands of the window that write a new file.
class WritingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anExportSurvivesTheNextCommand_data();
    void anExportSurvivesTheNextCommand();
    void savingOffersACopyOnlyWhenEverythingIsShown_data();
    void savingOffersACopyOnlyWhenEverythingIsShown();
};

namespace {

/// Occupies every thread of the pool, so that work which starts meanwhile stays under way until this is destroyed.
class StalledPool {
public:
    StalledPool()
    {
        QThreadPool& pool = Task::sharedPool();
        for (int thread = 0; thread < pool.maxThreadCount(); ++thread)
            startOn(pool, [gate = gate_] {
                gate->acquire();
                gate->release();
            });
    }
    ~StalledPool() { gate_->release(); }
    Q_DISABLE_COPY_MOVE(StalledPool)

private:
    std::shared_ptr<QSemaphore> gate_ = std::make_shared<QSemaphore>();
};

/// Presses keys such as "Alt+F J" without waiting for work in the background, and types `path` for the word PATH.
void pressAhead(const Driver& driver, const QString& keys, const QString& path)
{
    for (const QString& key : keys.split(' ')) {
        if (key == "PATH")
            driver.typeAhead(path);
        else
            driver.pressAhead(QKeySequence(key));
        // A button acts a tenth of a second after its mnemonic.
        QTest::qWait(150);
    }
}

QString screeningTable(const Sandbox& sandbox)
{
    sandbox.write("work/s.csv.codebook.json",
                  R"({"codebook":1,"teachers":["a"],"questions":[)"
                  R"({"key":"hit","kind":"flag","scores":"score_{teacher}","threshold":0.5}]})");
    return sandbox.write("work/s.csv", "id,title,score_a\nr1,Moss,0.9\nr2,Fern,0.1\nr3,Peat,0.2\n");
}

QStringList newFiles(const Sandbox& sandbox)
{
    return QDir(sandbox.path("work"))
        .entryList({"s-*"}, QDir::Files)
        .filter(QRegularExpression(R"((?<!\.codebook\.json)$)"));
}

} // namespace

void WritingTest::anExportSurvivesTheNextCommand_data()
{
    QTest::addColumn<QString>("keys");
    QTest::newRow("an added file") << "Alt+F D PATH Return";
    QTest::newRow("a copy with the labels") << "Ctrl+S Return Return";
    QTest::newRow("a blind pack") << "Alt+3 Alt+B Return";
    QTest::newRow("a report") << "Alt+6 Alt+M Return";
    QTest::newRow("blind mode") << "Ctrl+B";
}

void WritingTest::anExportSurvivesTheNextCommand()
{
    QFETCH(QString, keys);
    const Sandbox sandbox;
    const QString source = screeningTable(sandbox);
    QCOMPARE(cli({"sample", source, "--name", "audit", "--size", "2", "--seed", "1"}).exitCode, 0);
    const Driver driver(source, "ann");
    driver.type("y\n");
    driver.press(QKeySequence("Ctrl+3"));
    driver.press(QKeySequence("Ctrl+E"));
    {
        const StalledPool stalled;
        pressAhead(driver, "Return", {});
        QVERIFY(FileTask::isAnyRunning(driver.window()));
        pressAhead(driver, keys, sandbox.write("more.csv", "id,extra\nr1,a\n"));
        QTRY_VERIFY(driver.find<Banner>("notice.failure")->message().contains("still being written"));
    }
    driver.settle();
    QCOMPARE(newFiles(sandbox), QStringList{"s-export.csv"});
    QCOMPARE(driver.session().source(), source);
}

void WritingTest::savingOffersACopyOnlyWhenEverythingIsShown_data()
{
    QTest::addColumn<QString>("mode");
    for (const char* mode : {"mode.open", "mode.blind", "mode.label_first", "mode.adjudicate"})
        QTest::newRow(mode) << mode;
}

void WritingTest::savingOffersACopyOnlyWhenEverythingIsShown()
{
    QFETCH(QString, mode);
    const Sandbox sandbox;
    const Driver driver(screeningTable(sandbox), "ann");
    driver.type("y\n");
    driver.choose(mode);
    driver.press(QKeySequence::Save);
    QVERIFY(QApplication::activeModalWidget());
    for (int dialog = 0; dialog < 2 && QApplication::activeModalWidget(); ++dialog)
        driver.press(Qt::Key_Return);
    QCOMPARE(newFiles(sandbox), mode == "mode.open" ? QStringList{"s-labeled.jsonl"} : QStringList());
}

TIEBREAK_TEST_MAIN(WritingTest)
#include "writing_test.moc"
