#include "app/analysis/hunt/hunt_order.h"
#include "app/review/setting_commands.h"
#include "tests/support/driver.h"
#include "tests/support/made_up_review.h"
#include "tests/support/population.h"

using namespace tiebreak;
using namespace tiebreak::test;

/// The queue "Most likely next" in the window.
class HuntingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itLearnsWithOneKeyARecordAndResumes();
    void aNewRankingLeavesTheRecordOnScreen();
    void noKeyIsLostWhileItRanks();
    void aRecordPickedByHandDoesNotCount();
    void aSkippedRecordWaitsUntilTheEnd();
    void whatWasSetAsideComesBeforeStopping();
    void goingBlindKeepsTheOfferedRecord();
    void aWrongStartingSearchIsExplained();
    void aSampleKeepsItsOrder();
};

namespace {

void startHunt(const Driver& driver, const QString& search = "id:r10")
{
    driver.press(QKeySequence("Ctrl+M"));
    driver.press(QKeySequence("Alt+S"));
    driver.type(search + '\n');
}

void screen(const Driver& driver, int count)
{
    for (int read = 0; read < count; ++read)
        driver.type(MadeUpReview::isPositive(driver.currentId()) ? "y" : "x");
}

} // namespace

void HuntingTest::itLearnsWithOneKeyARecordAndResumes()
{
    const Sandbox sandbox;
    const QString source = MadeUpReview().writeInto(sandbox);
    QString counts;
    {
        Driver driver(source, "ann");
        QVERIFY(!driver.find("hunt.counts")->isVisible());
        startHunt(driver);
        QCOMPARE(driver.currentId(), "r10");
        VERIFY_CONTAINS(driver.text("hunt.advice"), "cannot tell yet");
        screen(driver, 20);
        QCOMPARE_GE(driver.session().navigator.hunt()->progress.reading.finds.size(), 15U);
        VERIFY_CONTAINS(driver.text("hunt.reason"),
                        QRegularExpression("Raised by: .*(reminder|alert|checklist|feedback)"));
        counts = driver.text("hunt.counts");
        VERIFY_CONTAINS(counts, QRegularExpression("found in 20 read$"));
        driver.window().close();
    }
    const Driver driver(source, "ann");
    QCOMPARE(driver.text("hunt.counts"), counts);
    QCOMPARE(driver.currentId().toStdString(),
             cli({"rank", source, "--question", "included", "--limit", "1", "--json"}).json()["id"].get<std::string>());
    screen(driver, 1);
    VERIFY_CONTAINS(driver.text("hunt.counts"), QRegularExpression("found in 21 read$"));
}

void HuntingTest::aNewRankingLeavesTheRecordOnScreen()
{
    const Sandbox sandbox;
    const Driver driver(MadeUpReview().writeInto(sandbox), "ann");
    startHunt(driver);
    Navigator& navigator = driver.session().navigator;
    const Rows before(navigator.rows().begin(), navigator.rows().end());
    screen(driver, 1);
    QVERIFY(!std::ranges::equal(navigator.rows(), before));
    QCOMPARE(navigator.current(), before[1]);
    QCOMPARE(driver.table()->currentIndex().row(), 1);
    QVERIFY(driver.table()->hasFocus());
}

void HuntingTest::noKeyIsLostWhileItRanks()
{
    const Sandbox sandbox;
    const Driver driver(MadeUpReview().writeInto(sandbox), "ann");
    startHunt(driver);
    driver.typeAhead(QString("yxx").repeated(10));
    driver.settle();
    QCOMPARE(driver.session().navigator.hunt()->progress.reading.finds,
             std::vector<Count>({1, 4, 7, 10, 13, 16, 19, 22, 25, 28}));
    VERIFY_CONTAINS(driver.text("hunt.counts"), QRegularExpression("10 found in 30 read$"));
    driver.press(QKeySequence::Undo);
    VERIFY_CONTAINS(driver.text("hunt.counts"), QRegularExpression("10 found in 29 read$"));
    driver.type("y");
    VERIFY_CONTAINS(driver.text("hunt.counts"), QRegularExpression("11 found in 30 read$"));
}

void HuntingTest::aRecordPickedByHandDoesNotCount()
{
    const Sandbox sandbox;
    const Driver driver(MadeUpReview().writeInto(sandbox), "ann");
    startHunt(driver);
    screen(driver, 1);
    driver.press(Qt::Key_End);
    VERIFY_CONTAINS(driver.text("hunt.reason"), "will not count toward stopping");
    driver.type("x");
    VERIFY_CONTAINS(driver.text("hunt.counts"), "1 found in 1 read (outside this queue, 0 in 1)");
    VERIFY_CONTAINS(driver.text("hunt.reason"), "Raised by");
}

void HuntingTest::aSkippedRecordWaitsUntilTheEnd()
{
    const Sandbox sandbox;
    const Driver driver(MadeUpReview{.size = 12}.writeInto(sandbox), "ann");
    startHunt(driver);
    driver.choose("label.skip");
    screen(driver, 11);
    QCOMPARE(driver.currentId(), "r10");
    screen(driver, 1);
    QCOMPARE(driver.text("hunt.advice"), "Every record of this view has been read.");
}

void HuntingTest::whatWasSetAsideComesBeforeStopping()
{
    const Sandbox sandbox;
    const QString source = MadeUpReview{.size = 100}.writeInto(sandbox);
    openReview(source)->submit(SaveHunt{{.subject = "included", .recall = 0.7, .confidence = 0.7}});
    const Driver driver(source, "ann");
    startHunt(driver);
    driver.choose("label.later");
    for (int read = 0; read < 90 && driver.currentId() != "r10"; ++read)
        screen(driver, 1);
    VERIFY_CONTAINS(driver.text("hunt.advice"), "Before you stop, read the 1 record");
    screen(driver, 1);
    VERIFY_CONTAINS(driver.text("hunt.advice"), "You can stop");
    VERIFY_CONTAINS(driver.text("hunt.counts"), QRegularExpression(R"(: 10 found in \d\d read$)"));

    const qsizetype unread = idsWhere(driver.session().snapshot(), "is:unlabeled").size();
    driver.clickButton("Stop Here");
    driver.clickButton("Leave Them Unread");
    QCOMPARE(idsWhere(driver.session().snapshot(), "prisma:unread").size(), unread);
    driver.choose("file.flow");
    driver.clickButton("Go On with");
    QCOMPARE(idsWhere(driver.session().snapshot(), "prisma:to_screen").size(), unread);
}

void HuntingTest::goingBlindKeepsTheOfferedRecord()
{
    const Sandbox sandbox;
    const Driver driver(MadeUpReview{.scores = MadeUpReview::Scores::Good}.writeInto(sandbox), "ann");
    startHunt(driver);
    for (int round = 0; round < 2; ++round) {
        screen(driver, 2);
        const QString offered = driver.currentId();
        driver.press(QKeySequence("Ctrl+B"));
        QCOMPARE(driver.currentId(), offered);
        QCOMPARE(driver.text("hunt.reason").contains("the score of"), round == 1);
    }
    screen(driver, 1);
    VERIFY_CONTAINS(driver.text("hunt.counts"), QRegularExpression("found in 5 read$"));
}

void HuntingTest::aWrongStartingSearchIsExplained()
{
    const Sandbox sandbox;
    const Driver driver(MadeUpReview().writeInto(sandbox), "ann");
    startHunt(driver, "nonesuch>3");
    VERIFY_CONTAINS(driver.text("hunt.dialog.advice"), "nonesuch");
    QVERIFY(!driver.session().navigator.hunt());
}

void HuntingTest::aSampleKeepsItsOrder()
{
    const Sandbox sandbox;
    const QString source = population(sandbox, 100, highBelowTen);
    draw(*openReview(source), twoStrata(10));
    const Driver driver(source, "ann");
    driver.press(QKeySequence("Ctrl+M"));
    driver.type("\n");
    QVERIFY(driver.session().navigator.hunt());
    driver.search("sample:s");
    QVERIFY(!driver.session().navigator.hunt());
    QVERIFY(!driver.find("hunt.counts")->isVisible());
    driver.press(QKeySequence("Ctrl+M"));
    VERIFY_CONTAINS(driver.find("question")->findChild<QLabel*>()->text(), "keeps its random order");
}

TIEBREAK_TEST_MAIN(HuntingTest)
#include "hunting_test.moc"
