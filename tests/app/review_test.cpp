#include "app/base/json/structure.h"
#include "app/base/random.h"
#include "app/base/text.h"
#include "app/review/merge/merge_log.h"
#include "app/review/merge/restoring.h"
#include "tests/support/sandbox.h"

#include <QDir>

#include <sys/resource.h>

using namespace tiebreak;
using namespace tiebreak::test;

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lookingMakesNoFile();
    void anEntryHasMetacansShape();
    void rulesAreEnforced();
    void anOldCopyCannotReviveARemovedLabel();
    void aVanishedEntryIsReportedAndKept();
    void anEditElsewhereKeepsBothVersions();
    void aSourceChangedMeanwhileIsReadAgain();
    void aLabelNeverLandsOnAnotherWork();
    void aLabelFollowsItsRecordAmongRepeatedIds();
    void aFailedWriteLeavesTheSourceWhole();
    void aSymlinkStaysASymlink();
    void thereIsOneWriter();
    void anEmptiedReviewFileComesBackFromTheBackup();
    void aMovedSourceIsOfferedItsBackup();
    void anEditedAndMovedSourceIsRecognized();
    void labelsFollowEditedRecordsThatHaveNoId();
    void formatVersionOneOpensWhole();
    void anAuditInFormatVersionOneOpensWhole();
    void writeBackChangesOnlyDirectLabels();
};

namespace {

constexpr const char* twoRecords =
    R"({"id":"W1","title":"One","x":0.00005337433,"direct_labels":[]})"
    "\n"
    R"({"id":"W2","title":"Two","direct_labels":[ {"model" : "opus", "genre":"other"} ]})"
    "\n";

std::string withoutLabels(const std::string& record)
{
    for (const Child& child : childrenOf(record, 0)) {
        if (child.key.in(record) == R"("direct_labels")")
            return record.substr(0, child.value.begin) + record.substr(child.value.end);
    }
    return record;
}

} // namespace

void ReviewTest::lookingMakesNoFile()
{
    const Sandbox sandbox;
    openReview(sandbox.write("data/r.jsonl", twoRecords))->sync().save({});
    QCOMPARE(QDir(sandbox.path("data")).entryList(QDir::Files | QDir::Hidden), QStringList{"r.jsonl"});
}

void ReviewTest::anEntryHasMetacansShape()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("data/r.jsonl", twoRecords);
    label(*openReview(source), "W2", "ann", R"({"categories":["open_science","sts"],"about_ca_topic":true})");
    QCOMPARE(bytesOf(source), twoRecords);
    QCOMPARE(openReview(source)->sync().save({}), 1U);
    QVERIFY(bytesOf(source).startsWith(QByteArray(twoRecords).chopped(4)));
    Json entry = jsonLines(bytesOf(source))[1]["direct_labels"][1];
    entry["labeled_at"] = "T";
    COMPARE_JSON(
        entry,
        R"({"model":"human:ann","categories":["sts","open_science"],"domain":null,"study_design":null,"genre":null,)"
        R"("about_ca_system":null,"about_ca_topic":true,"confidence":"medium","status":"direct human label",)"
        R"("reason":"","revision":1,"labeled_at":"T","saw_predictions":false,"via":{}})");
    QCOMPARE(QDir(sandbox.path("data")).entryList(QDir::Files | QDir::Hidden),
             QStringList({"r.jsonl", "r.jsonl.tiebreak"}));
}

void ReviewTest::rulesAreEnforced()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.write("r.jsonl", twoRecords));
    VERIFY_CONTAINS(failureOf([&] { label(*review, "W1", "ann", R"({"categories":["metaresearch"]})"); }), "Domain");
    VERIFY_CONTAINS(failureOf([&] { label(*review, "W1", "ann", R"({"categories":["sts","insufficient_payload"]})"); }),
                    "combined");
    VERIFY_CONTAINS(failureOf([&] {
                        label(*review, "W1", "ann", R"({"genre":"other","reason":")" + std::string(401, 'x') + "\"}");
                    }),
                    "400");
    QVERIFY(entryOf(*review, "W1", "ann").is_null());
}

void ReviewTest::anOldCopyCannotReviveARemovedLabel()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", twoRecords);
    auto review = openReview(source);
    label(*review, "W1", "ann", R"({"genre":"review"})");
    review->sync().save({});
    const QByteArray labeled = bytesOf(source);
    removeLabel(*review, "W1", "ann");
    review->sync().save({});
    QCOMPARE(bytesOf(source), twoRecords);

    review.reset();
    review = openReview(sandbox.write("r.jsonl", labeled));
    QVERIFY(entryOf(*review, "W1", "ann").is_null());
    QCOMPARE(review->history(identify(*review->snapshot()->index, 0)).size(), 2U);
}

void ReviewTest::aVanishedEntryIsReportedAndKept()
{
    const Sandbox sandbox;
    auto review = openReview(sandbox.write("r.jsonl", twoRecords));
    label(*review, "W1", "ann", R"({"genre":"review"})");
    review->sync().save({});
    sandbox.write("r.jsonl", twoRecords);
    review->sync().refresh({});
    VERIFY_CONTAINS(review->state().problems().at(0).message.text(), "vanished");
    COMPARE_JSON(entryOf(*review, "W1", "ann")["genre"], R"("review")");
}

void ReviewTest::anEditElsewhereKeepsBothVersions()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", twoRecords);
    const auto review = openReview(source);
    label(*review, "W1", "ann", R"({"genre":"review"})");
    review->sync().save({});
    sandbox.write("r.jsonl", bytesOf(source).replace(R"("review")", R"("dataset")"));
    review->sync().refresh({});
    QCOMPARE(review->snapshot()->labels.rowsWithTwoVersions().size(), 1U);
    QCOMPARE(review->sync().save({}), 0U);
    review->submit(ChooseVersion{identify(*review->snapshot()->index, 0), "human:ann", true});
    review->sync().save({});
    COMPARE_JSON(jsonLines(bytesOf(source))[0]["direct_labels"][0]["genre"], R"("dataset")");
    QCOMPARE(review->history(identify(*review->snapshot()->index, 0)).size(), 3U);
}

void ReviewTest::aSourceChangedMeanwhileIsReadAgain()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", twoRecords);
    const auto review = openReview(source);
    label(*review, "W1", "ann", R"({"genre":"review"})");
    sandbox.write("r.jsonl", "{\"id\":\"W0\"}\n" + QByteArray(twoRecords));
    QCOMPARE(review->sync().save({}), 1U);
    const std::vector<Json> records = jsonLines(bytesOf(source));
    COMPARE_JSON(records[0], R"({"id":"W0"})");
    QCOMPARE(records[1]["direct_labels"].size(), 1U);
}

void ReviewTest::aLabelNeverLandsOnAnotherWork()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", twoRecords);
    label(*openReview(source), "W1", "ann", R"({"genre":"review"})");
    auto review = openReview(sandbox.write("r.jsonl", R"({"id":"W1","title":"Something else"})"));
    QVERIFY(entryOf(*review, "W1", "ann").is_null());
    VERIFY_CONTAINS(review->state().problems().at(0).message.text(), "another work");
    review.reset();
    QVERIFY(!entryOf(*openReview(sandbox.write("r.jsonl", twoRecords)), "W1", "ann").is_null());
}

void ReviewTest::aLabelFollowsItsRecordAmongRepeatedIds()
{
    const Sandbox sandbox;
    const QByteArray a = "{\"id\":\"W1\",\"title\":\"A\"}\n";
    const QByteArray b = "{\"id\":\"W1\",\"title\":\"B\"}\n";
    label(*openReview(sandbox.write("r.jsonl", a + b)), "W1#2", "ann", R"({"genre":"review"})");
    QCOMPARE(idsWhere(openReview(sandbox.write("r.jsonl", b + a))->snapshot(), "is:labeled title:B"),
             QStringList{"W1"});
}

void ReviewTest::aFailedWriteLeavesTheSourceWhole()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(300, "demo.jsonl");
    const QByteArray before = bytesOf(source);
    const auto review = openReview(source);
    label(*review, "DEMO0000001", "ann", R"({"genre":"review"})");
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit small{static_cast<rlim_t>(before.size()), limit.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    const QString failure = failureOf([&] { review->sync().save({}); });
    setrlimit(RLIMIT_FSIZE, &limit);
    VERIFY_CONTAINS(failure, source);
    QCOMPARE(bytesOf(source), before);
    QCOMPARE(QDir(sandbox.path("")).entryList(QDir::Files | QDir::Hidden).size(), 3);
    QCOMPARE(review->sync().save({}), 1U);
}

void ReviewTest::aSymlinkStaysASymlink()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", twoRecords);
    QVERIFY(QFile::link(source, sandbox.path("link.jsonl")));
    const auto review = openReview(sandbox.path("link.jsonl"));
    label(*review, "W1", "ann", R"({"genre":"review"})");
    review->sync().save({});
    QVERIFY(QFileInfo(sandbox.path("link.jsonl")).isSymLink());
    QVERIFY(bytesOf(source).contains("human:ann"));
}

void ReviewTest::thereIsOneWriter()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", twoRecords);
    const auto first = openReview(source);
    const QString process = QString::number(QCoreApplication::applicationPid());
    VERIFY_CONTAINS(failureOf([&] { openReview(source); }), process);
    const auto second = openReview(source, Access::WriteIfFree);
    VERIFY_CONTAINS(failureOf([&] { label(*second, "W1", "ann", R"({"genre":"review"})"); }), process);
}

void ReviewTest::anEmptiedReviewFileComesBackFromTheBackup()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", twoRecords);
    label(*openReview(source), "W1", "ann", R"({"genre":"review"})");
    sandbox.write("r.jsonl.tiebreak", {});
    const auto review = openReview(source);
    VERIFY_CONTAINS(review->state().notes->notices.at(0).text(), "empty");
    label(*review, "W2", "ann", R"({"genre":"other"})");
    QCOMPARE(idsWhere(openReview(source, Access::Read)->snapshot(), "by:ann").size(), 2);
    QVERIFY(QFileInfo::exists(source + ".tiebreak.damaged"));
}

void ReviewTest::aMovedSourceIsOfferedItsBackup()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", twoRecords);
    label(*openReview(source), "W1", "ann", R"({"genre":"review"})");
    QVERIFY(QFile::rename(source, sandbox.path("moved.jsonl")));
    const auto review = openReview(sandbox.path("moved.jsonl"));
    QCOMPARE(review->state().notes->backupOffer.value().source, source);
    restoreOfferedBackup(*review);
    QCOMPARE(idsWhere(review->snapshot(), "by:ann"), QStringList{"W1"});
}

void ReviewTest::anEditedAndMovedSourceIsRecognized()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.csv", "id,title\n1,Moss\n2,Fern\n");
    label(*openReview(source), "2", "ann", R"({"included":true})");
    QVERIFY(QFile::remove(source));
    QVERIFY(!openReview(sandbox.write("other.csv", "id,title\n1,Cats\n2,Dogs\n"))->state().notes->backupOffer);

    const QByteArray edited = "id,title,notes\n0,Lichen,\n2,Fern,read\n";
    openReview(sandbox.write("declined.csv", edited))->dismissBackupOffer(false);
    QVERIFY(!openReview(sandbox.path("declined.csv"))->state().notes->backupOffer);
    const auto review = openReview(sandbox.write("moved.csv", edited));
    restoreOfferedBackup(*review);
    QCOMPARE(idsWhere(review->snapshot(), "by:ann"), QStringList{"2"});
}

void ReviewTest::labelsFollowEditedRecordsThatHaveNoId()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.csv", "title,doi,abstract\nMoss,10.1/a,one\nFern,,two\n"
                                                  "Editorial,,three\nEditorial,,four\nReply,10.1/b,five\n");
    const auto labelRow = [&](Row row, const char* answers) {
        const auto review = openReview(source);
        label(*review, review->snapshot()->index->id(row), "ann", answers);
    };
    for (const Row row : {0U, 1U, 2U, 4U})
        labelRow(row, R"({"included":true})");

    // The first two are edited. Of the others only a namesake is left, which was never labeled.
    sandbox.write("r.csv", "title,doi,abstract,notes\nMosses,10.1/A,one,x\nFern,,2,x\n"
                           "Editorial,,four,x\nReply,10.1/c,five,x\n");
    labelRow(0, R"({"included":false})");
    const auto review = openReview(source);
    const Index& index = *review->snapshot()->index;
    QCOMPARE(idsWhere(review->snapshot(), "included@ann:no"), QStringList{QString::fromStdString(index.id(0))});
    QCOMPARE(idsWhere(review->snapshot(), "included@ann:yes"), QStringList{QString::fromStdString(index.id(1))});
    QCOMPARE(review->state().notes->unplaced.size(), 2U);
    QCOMPARE(review->history(identify(index, 1)).size(), 1U);
}

void ReviewTest::formatVersionOneOpensWhole()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", bytesOf(fixture("v1/records.jsonl")));
    sandbox.write("r.jsonl.tiebreak", bytesOf(fixture("v1/review.sqlite")));
    const auto review = openReview(source);
    const SnapshotPtr snapshot = review->snapshot();
    QCOMPARE(review->state().problemCount(), 0U);
    QCOMPARE(snapshot->codebook().name, "Fixture");
    QCOMPARE(idsWhere(snapshot, "included@coder1:yes topic@coder1:moss"), QStringList{"R1"});
    QCOMPARE(idsWhere(snapshot, "included@coder2:no"), QStringList{"R2"});
    QCOMPARE(idsWhere(snapshot, "is:unlabeled"), QStringList{"R3"});
    QCOMPARE(review->history(identify(*snapshot->index, 2)).size(), 2U);
    QCOMPARE(review->sync().save({}), 1U);
    QCOMPARE(openReview(source, Access::Read, fixture("v1/codebook.json"))->snapshot()->codebook().text,
             snapshot->codebook().text);
}

void ReviewTest::anAuditInFormatVersionOneOpensWhole()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", bytesOf(fixture("v1/audit-records.jsonl")));
    const auto checkLabels = [](const SnapshotPtr& snapshot) {
        QCOMPARE(idsWhere(snapshot, "is:adjudicated included@final:yes"), QStringList{"R1"});
        QCOMPARE(idsWhere(snapshot, "is:unresolved"), QStringList{"R2"});
        QCOMPARE(idsWhere(snapshot, "included@oracle:yes"), QStringList{"R3"});
    };
    checkLabels(openReview(source, Access::Read, fixture("v1/codebook.json"))->snapshot());

    sandbox.write("r.jsonl.tiebreak", bytesOf(fixture("v1/audit-review.sqlite")));
    const auto review = openReview(source);
    const SnapshotPtr snapshot = review->snapshot();
    QCOMPARE(review->state().problemCount(), 0U);
    checkLabels(snapshot);
    const Sample& sample = snapshot->sample("audit");
    COMPARE_JSON(Json::array({sample.seed, sample.coders, sample.strata.at(0).size, sample.strata.at(1).drawn}),
                 "[7,2,2,1]");
    QCOMPARE(idsWhere(snapshot, "sample.audit.stratum:high"), (QStringList{"R1", "R3"}));
    QCOMPARE(snapshot->asked, (Asked{true, false}));
    QCOMPARE(review->submit(UndoMerge{}).restored, 1U);
    QCOMPARE(idsWhere(review->snapshot(), "topic@coder1:fern"), QStringList{"R3"});
}

void ReviewTest::writeBackChangesOnlyDirectLabels()
{
    const std::vector<JsonStyle> styles{{}, {"", "", " ", " "}, {"\n", "  ", " "}, {"\r\n", "\t", " ", "", true}};
    const std::array genres{"review", "methods", "other"};
    Random random(7);
    for (int round = 0; round < 12; ++round) {
        const Sandbox sandbox;
        const JsonStyle& style = styles[round % styles.size()];
        std::vector<std::string> originals;
        std::string bytes = round % 3 == 0 ? "[" : "";
        for (const QByteArray& line : bytesOf(sandbox.demo(6)).trimmed().split('\n')) {
            bytes += originals.empty() || round % 3 != 0 ? "\n" : ",";
            bytes += originals.emplace_back(restyled(line.toStdString(), style));
        }
        const QString source = sandbox.write("r.json", QByteArray::fromStdString(bytes + (round % 3 == 0 ? "]" : "")));
        const auto review = openReview(source);
        for (int step = 0; step < 14; ++step) {
            const std::string id = "DEMO000000" + std::to_string(1 + random.below(6));
            const QString curator = random.chance(0.5) ? QString("ann") : QString("zoé");
            if (random.chance(0.3))
                removeLabel(*review, id, curator);
            else
                label(*review, id, curator,
                      R"({"reason":"é]}\"\n","genre":")" + std::string(random.pick(genres)) + "\"}");
            if (random.chance(0.5))
                review->sync().save({});
        }
        review->sync().save({});

        const auto fresh = openReview(sandbox.write("alone.json", bytesOf(source)), Access::Read);
        for (Row row = 0; row < 6; ++row) {
            const std::string id = fresh->snapshot()->index->id(row);
            QCOMPARE(review->snapshot()->index->read(row), fresh->snapshot()->index->read(row));
            QCOMPARE(withoutLabels(fresh->snapshot()->index->read(row)), withoutLabels(originals[row]));
            QVERIFY(entryOf(*fresh, id, "ann") == entryOf(*review, id, "ann"));
            QVERIFY(entryOf(*fresh, id, "zoé") == entryOf(*review, id, "zoé"));
        }
    }
}

TIEBREAK_TEST_MAIN(ReviewTest)
#include "review_test.moc"
