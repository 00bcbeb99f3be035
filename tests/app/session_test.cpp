#include "app/labels/entry.h"
#include "app/session/session.h"
#include "tests/support/population.h"

#include <QSignalSpy>

using namespace tiebreak;
using namespace tiebreak::test;

/// Labeling, moving between records and writing back, without a window.
class SessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingMovesOnToARecordThatStillWaits();
    void aNameIsAskedForBeforeTheFirstLabel();
    void aDraftOutlivesTheSession();
    void aFailedSaveKeepsTheFormAndTheRecord();
    void undoAndRedoCrossRecords();
    void undoingARemovalBringsBackUnknownKeys();
    void laterIsEachCuratorsOwn();
    void rowsStayInPlaceUntilARefresh();
    void viewsAndRecordsCanBeRetraced();
    void aRefusedSearchLeavesTheView();
    void theCurrentRecordSurvivesAChangedSource();
    void writingBackNeedsConsentOnce();
    void vanishedLabelsAreNotWrittenBackUnasked();
    void aFailedWriteBackWaitsToBeTriedAgain();
};

namespace {

using State = WriteBackScheduler::State;

/// A session with one curator at work.
class Desk : public Session {
public:
    explicit Desk(const QString& source, const QString& curator = "ann") : Session(openReview(source))
    {
        if (!curator.isEmpty())
            labeler.setCurator(curator);
        navigator.restore({}, {});
        settle();
    }

    void settle() { QTRY_VERIFY(review.isIdle() && !navigator.task().isRunning() && !writeBack.task().isRunning()); }

    void answer(bool isHit)
    {
        labeler.answer(0, {answerFromJson(codebook().questions[0], isHit ? "true" : "false").value()});
    }

    void save(bool isHit)
    {
        answer(isHit);
        labeler.saveAndGoOn();
        settle();
    }

    void search(const QString& query)
    {
        navigator.search(query);
        settle();
    }

    QString currentId() const { return QString::fromStdString(snapshot()->index->id(navigator.current().value())); }
    QStringList ids(const QString& query) const { return idsWhere(snapshot(), query); }
};

} // namespace

void SessionTest::savingMovesOnToARecordThatStillWaits()
{
    const Sandbox sandbox;
    const QString source = population(sandbox, 4, highBelowTen);
    label(*openReview(source), "r2", "ann", R"({"hit":true})");
    Desk desk(source);
    const QSignalSpy notices(&desk.labeler, &Labeler::notice);
    desk.navigator.goToPosition(1);
    desk.labeler.saveAndGoOn();
    VERIFY_CONTAINS(notices.last()[0].toString(), "nothing to save");

    desk.save(true);
    QCOMPARE(desk.currentId(), "r3");
    desk.save(false);
    QCOMPARE(desk.currentId(), "r0");
    desk.save(false);
    QCOMPARE(desk.currentId(), "r0");
    VERIFY_CONTAINS(notices.last()[0].toString(), "No other record");
    QCOMPARE(idsWhere(openReview(source, Access::Read)->snapshot(), "hit@ann:no"), QStringList({"r0", "r3"}));
}

void SessionTest::aNameIsAskedForBeforeTheFirstLabel()
{
    const Sandbox sandbox;
    Desk desk(population(sandbox, 3, highBelowTen), {});
    std::function<void()> retry;
    connect(&desk.labeler, &Labeler::nameNeeded, [&](const std::function<void()>& given) { retry = given; });
    desk.save(true);
    QVERIFY(retry && desk.ids("is:labeled").isEmpty());
    desk.labeler.setCurator("zoé");
    retry();
    desk.settle();
    QCOMPARE(desk.ids("hit@zoé:yes"), QStringList{"r0"});
}

void SessionTest::aDraftOutlivesTheSession()
{
    const Sandbox sandbox;
    const QString source = population(sandbox, 3, highBelowTen);
    {
        Desk desk(source);
        desk.answer(true);
        desk.labeler.setNote("Ask about this");
        desk.labeler.skip();
        QVERIFY(!desk.labeler.isDraft());
        desk.settle();
    }
    QVERIFY(!Desk(source, "bob").labeler.isDraft());
    Desk desk(source);
    QCOMPARE(desk.labeler.form().reason, "Ask about this");
    QVERIFY(desk.ids("is:labeled").isEmpty());
    desk.labeler.saveAndGoOn();
    desk.settle();
    QVERIFY(desk.snapshot()->labels.at(0).drafts.empty());
    QCOMPARE(desk.ids("hit@ann:yes"), QStringList{"r0"});
}

void SessionTest::aFailedSaveKeepsTheFormAndTheRecord()
{
    const Sandbox sandbox;
    Desk desk(population(sandbox, 3, highBelowTen));
    const QSignalSpy failures(&desk.review, &LiveReview::failed);
    const QString obstacle = desk.source() + ".tiebreak-new";
    QDir().mkdir(obstacle);
    desk.save(true);
    QTRY_VERIFY(!failures.isEmpty());
    QCOMPARE(desk.currentId(), "r0");
    QVERIFY(desk.labeler.isDraft() && !desk.labeler.saved());

    QDir().rmdir(obstacle);
    desk.labeler.saveAndGoOn();
    desk.settle();
    QCOMPARE(desk.ids("hit@ann:yes"), QStringList{"r0"});
}

void SessionTest::undoAndRedoCrossRecords()
{
    const Sandbox sandbox;
    Desk desk(population(sandbox, 4, highBelowTen));
    desk.save(true);
    desk.save(false);
    for (const QString& id : QStringList{"r1", "r0"}) {
        desk.labeler.undo();
        desk.settle();
        QCOMPARE(desk.currentId(), id);
    }
    QVERIFY(!desk.labeler.canUndo() && desk.ids("is:labeled").isEmpty());
    desk.labeler.redo();
    desk.settle();
    QCOMPARE(desk.ids("by:ann hit@ann:yes"), QStringList{"r0"});
    desk.answer(false);
    QVERIFY(!desk.labeler.canRedo());
}

void SessionTest::undoingARemovalBringsBackUnknownKeys()
{
    const Sandbox sandbox;
    population(sandbox, 1, highBelowTen);
    Desk desk(sandbox.write("p.jsonl", R"({"id":"r0","title":"Moss","score_m":1,"direct_labels":[{"model":"human:ann",)"
                                       R"("hit":true,"revision":1,"batch":"spring","minutes":4}]})"));
    desk.labeler.removeLabel();
    desk.settle();
    QVERIFY(!desk.labeler.saved());
    desk.labeler.undo();
    desk.settle();
    desk.writeBack.consent();
    desk.settle();
    const Json entry = jsonLines(bytesOf(desk.source()))[0]["direct_labels"][0];
    COMPARE_JSON(Json::array({entry["hit"], entry["revision"], entry["batch"], entry["minutes"]}),
                 R"([true,3,"spring",4])");
}

void SessionTest::laterIsEachCuratorsOwn()
{
    const Sandbox sandbox;
    Desk desk(population(sandbox, 2, highBelowTen));
    desk.labeler.toggleLater();
    desk.settle();
    QCOMPARE(desk.ids("is:later"), QStringList{"r0"});
    QVERIFY(!desk.navigator.goToNextOpen());

    desk.labeler.setCurator("bob");
    QCOMPARE(desk.ids("is:later"), QStringList());
    QVERIFY(desk.navigator.goToNextOpen());
    QCOMPARE(desk.currentId(), "r0");
}

void SessionTest::rowsStayInPlaceUntilARefresh()
{
    const Sandbox sandbox;
    Desk desk(population(sandbox, 4, highBelowTen));
    desk.search("is:unlabeled");
    desk.save(true);
    QCOMPARE(desk.navigator.rows().size(), 4U);
    desk.navigator.refresh();
    desk.settle();
    QCOMPARE(desk.navigator.rows().size(), 3U);
    QCOMPARE(desk.currentId(), "r1");
}

void SessionTest::viewsAndRecordsCanBeRetraced()
{
    const Sandbox sandbox;
    Desk desk(population(sandbox, 9, highBelowTen));
    desk.navigator.goToPosition(4);
    desk.navigator.goToPosition(7);
    desk.navigator.goBack();
    QCOMPARE(desk.currentId(), "r4");

    desk.search("lang:fr");
    desk.navigator.goToPosition(2);
    desk.navigator.showEarlierView();
    desk.settle();
    QCOMPARE(desk.navigator.spec().query + ' ' + desk.currentId(), " r4");
    desk.navigator.showLaterView();
    desk.settle();
    QCOMPARE(desk.navigator.spec().query + ' ' + desk.currentId(), "lang:fr r6");
}

void SessionTest::aRefusedSearchLeavesTheView()
{
    const Sandbox sandbox;
    Desk desk(population(sandbox, 9, highBelowTen));
    desk.search("lang:fr");
    QString cause;
    connect(&desk.navigator, &Navigator::queryRefused, [&](const QString& given) { cause = given; });
    desk.search("lnag:en");
    VERIFY_CONTAINS(cause, "lang");
    QCOMPARE(desk.navigator.rows().size(), 3U);
}

void SessionTest::theCurrentRecordSurvivesAChangedSource()
{
    const Sandbox sandbox;
    Desk desk(population(sandbox, 4, highBelowTen));
    desk.navigator.goToPosition(2);
    desk.answer(true);
    sandbox.write("p.jsonl", R"({"id":"new","title":"Added","score_m":0})"
                             "\n" +
                                 bytesOf(desk.source()));
    desk.writeBack.refresh();
    QTRY_COMPARE(desk.navigator.rows().size(), 5U);
    QCOMPARE(desk.currentId(), "r2");
    desk.labeler.saveAndGoOn();
    desk.settle();
    QCOMPARE(desk.ids("hit@ann:yes"), QStringList{"r2"});
}

void SessionTest::writingBackNeedsConsentOnce()
{
    const Sandbox sandbox;
    const QString source = population(sandbox, 4, highBelowTen);
    {
        Desk desk(source);
        const QSignalSpy questions(&desk.writeBack, &WriteBackScheduler::consentNeeded);
        desk.save(true);
        QVERIFY(desk.writeBack.isWaitingForConsent());
        desk.writeBack.save();
        desk.save(true);
        QCOMPARE(questions.size(), 1);
        QCOMPARE(desk.writeBack.state(), State::WaitingForSave);
        QCOMPARE(desk.writeBack.unwrittenCount(), 2U);
        QCOMPARE(bytesOf(source).count("human:ann"), 0);
        desk.writeBack.consent();
        desk.settle();
        QCOMPARE(bytesOf(source).count("human:ann"), 2);
    }
    Desk desk(source);
    desk.save(false);
    QTRY_COMPARE(desk.writeBack.state(), State::Written);
    COMPARE_JSON(jsonLines(bytesOf(source))[0]["direct_labels"][0]["hit"], "false");
}

void SessionTest::vanishedLabelsAreNotWrittenBackUnasked()
{
    const Sandbox sandbox;
    const QString source = population(sandbox, 4, highBelowTen);
    {
        Desk desk(source);
        desk.save(true);
        desk.writeBack.consent();
        desk.settle();
    }
    Desk desk(population(sandbox, 4, highBelowTen));
    QCOMPARE(desk.writeBack.state(), State::WaitingForSave);
    desk.writeBack.save();
    desk.settle();
    QCOMPARE(bytesOf(source).count("human:ann"), 1);
}

void SessionTest::aFailedWriteBackWaitsToBeTriedAgain()
{
    const Sandbox sandbox;
    Desk desk(population(sandbox, 4, highBelowTen));
    desk.writeBack.consent();
    QVERIFY(QFile::rename(desk.source(), sandbox.path("away")));
    desk.save(true);
    QTRY_COMPARE(desk.writeBack.state(), State::Failed);
    VERIFY_CONTAINS(desk.writeBack.failure(), "Put it back");

    QVERIFY(QFile::rename(sandbox.path("away"), desk.source()));
    desk.writeBack.save();
    QTRY_COMPARE(desk.writeBack.state(), State::Written);
    QCOMPARE(bytesOf(desk.source()).count("human:ann"), 1);
}

TIEBREAK_TEST_MAIN(SessionTest)
#include "session_test.moc"
