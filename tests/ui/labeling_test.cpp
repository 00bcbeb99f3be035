#include "app/base/application.h"
#include "tests/support/driver.h"
#include "widgets/banner.h"
#include "widgets/score_chart.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QHeaderView>
#include <QProcess>
#include <QRegularExpression>
#include <QTextBrowser>

#include <csignal>

using namespace tiebreak;
using namespace tiebreak::test;

class LabelingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase();
    void theMainJob();
    void theWelcomePageOpensWorkingCopies();
    void theFormStartsEmptyAndEnforcesItsRules();
    void keysTypedAheadLandOnTheRightRecords();
    void undoAndRedoCrossRecords();
    void draftsAndThePlaceOutlastClosing();
    void limitingTheQuestionsErasesNothing();
    void theMouseSortsAndPicks();
    void workingOnACopyLeavesTheOriginalAlone();
    void closingAsksAboutUnwrittenLabels();
    void aSecondWindowIsReadOnly();
    void markupStaysTextAndBadLinesAreNamed();
};

namespace {

constexpr const char* killedRunSource = "TIEBREAK_TEST_KILLED_RUN";

QString withoutLabels(const QByteArray& record)
{
    static const QRegularExpression labels(R"("direct_labels":\[.*\],"prediction")");
    return QString::fromUtf8(record).remove(labels);
}

Json entry(const Driver& driver, const std::string& id)
{
    return entryOf(*driver.session().review.review(), id, "ann");
}

} // namespace

/// In the process that theMainJob() starts, labels three records and is killed.
void LabelingTest::initTestCase()
{
    if (!qEnvironmentVariableIsSet(killedRunSource))
        return;
    const Driver driver(qEnvironmentVariable(killedRunSource));
    driver.type("1\nann\n");
    driver.type("2gme\n\n");
    driver.type("a21\n");
    QCOMPARE(driver.currentId(), "W3189640247");
    std::raise(SIGKILL);
}

void LabelingTest::theMainJob()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    QProcess first;
    first.setEnvironment(QProcess::systemEnvironment() << QString::fromLatin1(killedRunSource) + '=' + source);
    first.start(QCoreApplication::applicationFilePath(), QStringList());
    QVERIFY(first.waitForFinished(60000));
    QVERIFY2(first.exitCode() == SIGKILL, first.readAllStandardOutput().constData());

    const Driver driver(source, "ann");
    driver.press(QKeySequence::Save);
    driver.press(Qt::Key_Return);
    const QAbstractItemModelTester tester(driver.table()->model());
    QCOMPARE(driver.cell(2, "Genre (teachers)"), "Methods\nSoftware");
    driver.search("id:W3189640247");
    VERIFY_CONTAINS(driver.text("verdict.genre"), "score gap 0.640");
    driver.search("is:labeled");
    QCOMPARE(driver.text("status.counts"), "3 of 5 records · 3 labeled today · 0 left");
    QCOMPARE(driver.picked("study_design"), "Other design");
    COMPARE_JSON(entry(driver, "W2121207198")["genre"], R"("methods")");
    COMPARE_JSON(entry(driver, "W3157856659")["via"],
                 R"({"categories":"consensus","study_design":"codex","genre":"gemma",)"
                 R"("about_ca_system":"consensus","about_ca_topic":"consensus"})");

    QTRY_COMPARE(driver.text("status.write"), "✓ Labels are written to the source");
    int changed = 0;
    for (const QString& name : QDir(source).entryList(QDir::Files | QDir::Hidden)) {
        QCOMPARE(withoutLabels(bytesOf(source + '/' + name)), withoutLabels(bytesOf(":/samples/" + name)));
        changed += bytesOf(source + '/' + name).contains("human:ann") ? 1 : 0;
    }
    QCOMPARE(changed, 3);

    driver.press(QKeySequence("Ctrl+E"));
    driver.press(QKeySequence("Alt+F"));
    driver.type("j");
    QCOMPARE(driver.text("export.outcome"), "3 records will be written.");
    driver.press(Qt::Key_Return);
    QCOMPARE(idsWhere(openReview(sandbox.path("records-export.jsonl"))->snapshot(), "by:ann OR is:unlabeled"),
             QStringList({"W1966623795", "W2121207198", "W3157856659"}));
}

void LabelingTest::theWelcomePageOpensWorkingCopies()
{
    const Sandbox sandbox;
    const Driver driver({}, "ann");
    driver.click(driver.find("welcome.samples"));
    driver.type("1\n");
    driver.press(QKeySequence("Ctrl+W"));
    QTRY_VERIFY(driver.find("welcome.demo")->isVisible());
    QVERIFY(bytesOf(workingCopiesFolder() + "/five-real-records/W1966623795.txt").contains("human:ann"));
    driver.click(driver.find("welcome.demo"));
    VERIFY_CONTAINS(driver.find<QTextBrowser>("detail.record")->toPlainText(), "Synthetic record");
    QCOMPARE(driver.table()->model()->rowCount(), 5000);
}

void LabelingTest::theFormStartsEmptyAndEnforcesItsRules()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    driver.session().writeBack.postpone();
    driver.press(QKeySequence("Alt+V"));
    QVERIFY(QApplication::activePopupWidget());
    driver.type("1");
    QVERIFY(!driver.session().labeler.isDraft());
    driver.click(driver.find("status.counts"));
    QVERIFY(!driver.session().labeler.isDraft());
    driver.click(driver.table()->viewport(), {100, 10});
    driver.type("\n");
    VERIFY_CONTAINS(driver.text("label.notice"), "nothing to save");
    QVERIFY(!driver.find("question.domain")->isVisible());
    driver.type("cbib\n\033copen science\n\033");
    QCOMPARE(driver.picked("categories"), "Open science");
    driver.type("cbib,sci\n\033");
    QCOMPARE(driver.picked("categories"), "Bibliometrics, Science studies (STS), Open science");
    driver.type("cmetar,ins\n\033");
    QCOMPARE(driver.picked("categories"), "Insufficient payload");
    driver.type("cmetar\n");
    driver.press(Qt::Key_Escape);
    driver.type("\n");
    QVERIFY(entry(driver, "W1966623795").is_null());
    driver.type("rep\n\033tfnwhy 1s\n");
    const Json saved = entry(driver, "W1966623795");
    COMPARE_JSON(Json::array({saved["categories"], saved["domain"], saved["about_ca_topic"], saved["confidence"],
                              saved["reason"]}),
                 R"([["metaresearch"],"reporting",true,"high","why 1s"])");
    QCOMPARE(driver.cell(0, "Status"), "◐");
    VERIFY_CONTAINS(driver.text("status.counts"), "5 left");
}

void LabelingTest::keysTypedAheadLandOnTheRightRecords()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    driver.session().writeBack.postpone();
    driver.typeAhead("1\n2\n1gso\n\n");
    driver.settle();
    COMPARE_JSON(entry(driver, "W1966623795")["via"]["genre"], R"("codex")");
    COMPARE_JSON(entry(driver, "W2121207198")["via"]["genre"], R"("gemma")");
    COMPARE_JSON(entry(driver, "W3157856659")["genre"], R"("software")");
    QCOMPARE(driver.currentId(), "W3189640247");
}

void LabelingTest::undoAndRedoCrossRecords()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    driver.session().writeBack.postpone();
    driver.search("is:unlabeled");
    driver.type("1\n2\nlgrev\n");
    QCOMPARE(driver.table()->model()->rowCount(), 5);
    driver.press(QKeySequence::Undo);
    QCOMPARE(driver.picked("genre"), "");
    driver.press(QKeySequence::Undo);
    QCOMPARE(driver.currentId(), "W3157856659");
    driver.press(QKeySequence::Undo);
    QCOMPARE(driver.currentId(), "W2121207198");
    QVERIFY(entry(driver, "W2121207198").is_null());
    VERIFY_CONTAINS(driver.text("label.notice"), "Undid your last save, on 1 record.");
    driver.press(QKeySequence("Ctrl+Y"));
    VERIFY_CONTAINS(driver.text("label.notice"), "Redid");
    COMPARE_JSON(entry(driver, "W2121207198")["revision"], "3");
    driver.type("h");
    VERIFY_CONTAINS(driver.find<QTextBrowser>("detail.history")->toPlainText(), "by undo · label removed");
    driver.press(Qt::Key_F5);
    QCOMPARE(driver.table()->model()->rowCount(), 3);
}

void LabelingTest::draftsAndThePlaceOutlastClosing()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    {
        Driver driver(source);
        driver.search("year>2020");
        driver.type("gdat\n\033sgedi\n\033b");
        QCOMPARE(driver.picked("genre"), "Dataset");
        driver.press(Qt::Key_Down);
        driver.type("t");
        driver.window().close();
        QTRY_VERIFY(!driver.window().isVisible());
    }
    const Driver driver(source);
    QCOMPARE(driver.table()->model()->rowCount(), 3);
    QCOMPARE(driver.currentId(), "W3189640247");
    QCOMPARE(driver.picked("genre"), "Editorial");
    QVERIFY(driver.session().labeler.form().answer(5).has(flagYes));
    QVERIFY(idsWhere(driver.session().snapshot(), "is:labeled").isEmpty());
}

void LabelingTest::limitingTheQuestionsErasesNothing()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    driver.session().writeBack.postpone();
    driver.type("cno\nrev\n\nb");
    driver.choose("label.questions");
    for (const bool untick : {true, false, true, true, true}) {
        driver.type(untick ? QString(" ") : QString());
        driver.press(Qt::Key_Down);
    }
    driver.press(Qt::Key_Return);
    QVERIFY(!driver.find("question.categories")->isVisible());
    QCOMPARE(driver.cell(0, "Status"), "✓");
    driver.type("2\n");
    const Json saved = entry(driver, "W1966623795");
    COMPARE_JSON(Json::array({saved["categories"], saved["genre"], saved["study_design"]}), R"([[],"methods",null])");
}

void LabelingTest::theMouseSortsAndPicks()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    QHeaderView* header = driver.table()->horizontalHeader();
    driver.click(header->viewport(), {header->sectionViewportPosition(1) + 12, 8});
    driver.click(header->viewport(), {header->sectionViewportPosition(1) + 40, 8});
    VERIFY_CONTAINS(driver.cell(0, "Title"), "RDMA");
    auto* chart = driver.find<ScoreChart>("chart.genre");
    driver.click(chart, chart->rowRect(1).center());
    QCOMPARE(driver.picked("genre"), "Review");
    QVERIFY(chart->data().rows[1].isChosen);
    VERIFY_CONTAINS(chart->data().rows[0].toolTip, "Codex: 0.4905514");
}

void LabelingTest::workingOnACopyLeavesTheOriginalAlone()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    const Driver driver(source, "ann");
    driver.type("1\n");
    driver.clickButton("Write Them");
    driver.clickButton("Work on a Copy");
    QTRY_VERIFY(bytesOf(workingCopiesFolder() + "/records/W1966623795.txt").contains("human:ann"));
    QCOMPARE(bytesOf(source + "/W1966623795.txt"), bytesOf(":/samples/W1966623795.txt"));
    VERIFY_CONTAINS(driver.find<Banner>("notice.information")->message(), workingCopiesFolder() + "/records");
}

void LabelingTest::closingAsksAboutUnwrittenLabels()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    Driver driver(source, "ann");
    driver.session().writeBack.postpone();
    driver.type("1\n");
    VERIFY_CONTAINS(driver.text("status.write"), "1 record not yet written");
    driver.press(QKeySequence("Ctrl+Q"));
    driver.press(Qt::Key_Escape);
    QVERIFY(driver.window().isVisible());
    driver.press(QKeySequence("Ctrl+Q"));
    driver.press(Qt::Key_Return);
    QTRY_VERIFY(!driver.window().isVisible());
    QVERIFY(bytesOf(source + "/W1966623795.txt").contains("human:ann"));
}

void LabelingTest::aSecondWindowIsReadOnly()
{
    const Sandbox sandbox;
    const auto holder = openReview(sandbox.realRecords());
    const Driver driver(holder->source(), "ann");
    VERIFY_CONTAINS(driver.find<Banner>("notice.files")->message(), "Read-only");
    driver.type("1\n");
    QCOMPARE(driver.picked("genre"), "");
}

void LabelingTest::markupStaysTextAndBadLinesAreNamed()
{
    const Sandbox sandbox;
    const QString title = "<i>E. coli</i> & p<0.05 <img src=x> %2";
    const Driver driver(sandbox.write("r.jsonl", R"({"id":"W1","title":")" + title.toUtf8() + "\"}\n{\"id\":\n"));
    QCOMPARE(driver.cell(0, "Title"), title);
    QVERIFY(driver.find<QTextBrowser>("detail.record")->toPlainText().startsWith(title));
    VERIFY_CONTAINS(driver.table()->model()->index(0, 1).data(Qt::ToolTipRole).toString(), "&lt;img");
    QVERIFY(driver.find("notice.problems")->isVisible());
    driver.search("yeer>1");
    VERIFY_CONTAINS(driver.text("search.error"), "yeer");
}

TIEBREAK_TEST_MAIN(LabelingTest)
#include "labeling_test.moc"
