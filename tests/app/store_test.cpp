#include "app/base/random.h"
#include "app/labels/entry.h"
#include "app/review/merge/merge_log.h"
#include "app/review/setting_commands.h"
#include "app/review/store/earlier_backups.h"
#include "app/review/store/places.h"
#include "tests/support/population.h"

#include <QDir>

using namespace tiebreak;
using namespace tiebreak::test;

/// The review file: its events, the current state that it keeps ready, and its formats.
class StoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStoredStateIsWhatTheEventsGive();
    void copiesJoinToOneReviewInAnyOrder();
    void aCommandSaysWhatItChanged();
    void aRefusedCommandChangesNothing();
    void theBackupFollowsEveryChange();
    void readingFormatOneChangesNothing();
    void formatOneMigratesOnTheFirstChange();
    void formatOneFilesFromColleaguesMergeOnce();
    void formatTwoOpensWhole();
};

namespace {

constexpr int recordCount = 8;

RecordIdentity identityOf(const Review& review, const std::string& id)
{
    return identify(*review.snapshot()->index, rowOf(review, id));
}

void workAtRandom(Review& review, Random& random, int steps)
{
    for (int step = 0; step < steps; ++step) {
        const std::string id = "r" + std::to_string(random.below(recordCount));
        const QString curator = random.chance(0.5) ? QString("ann") : QString("bob");
        const std::string answers = toText({{"hit", random.chance(0.5)}, {"reason", std::to_string(random.below(3))}});
        const Form form = formFromJson(review.snapshot()->codebook(), answers);
        switch (random.below(8)) {
        case 0: removeLabel(review, id, curator); break;
        case 1: review.submit(SetLater{identityOf(review, id), curator.toStdString(), random.chance(0.7)}); break;
        case 2: review.submit(SetDraft{identityOf(review, id), curator.toStdString(), form}); break;
        case 3: review.submit(SaveView{curator, ViewSpec{"id:" + QString::fromStdString(id)}}); break;
        default: label(review, id, curator, answers);
        }
    }
}

/// Everything that users have made and can see, as text.
QString workIn(const Review& review)
{
    const ReviewState state = review.state();
    const Codebook& codebook = state.snapshot->codebook();
    std::set<std::string> lines;
    state.snapshot->labels.forEach([&](Row row, const RecordLabels& labels) {
        const std::string id = state.snapshot->index->id(row) + ' ';
        for (const LabelSlot& slot : labels.slots) {
            if (slot.current())
                lines.insert(id + slot.current()->json);
            if (slot.hasTwoVersions())
                lines.insert(id + slot.raterId + " has two versions");
        }
        for (const auto& [owner, draft] : labels.drafts)
            lines.insert(std::string(id).append(owner).append(formToJson(codebook, draft)));
        for (const std::string& curator : labels.laterBy)
            lines.insert(std::string(id).append("later for ").append(curator));
    });
    QStringList text;
    for (const std::string& line : lines)
        text << QString::fromStdString(line);
    for (const auto& [name, view] : savedViews(*state.settings))
        text << name + ' ' + view.query;
    return text.join('\n');
}

std::set<EventId> idsOf(const Events& events)
{
    std::set<EventId> ids;
    for (const Event& event : events)
        ids.insert(event.id);
    return ids;
}

QString copyOfReview(const Sandbox& sandbox, const QString& source, const QString& name)
{
    sandbox.write(name + ".tiebreak", bytesOf(source + ".tiebreak"));
    return sandbox.write(name, bytesOf(source));
}

QString oldAudit(const Sandbox& sandbox, const QString& name = "data/r.jsonl")
{
    sandbox.write(name + ".tiebreak", bytesOf(fixture("v1/audit-review.sqlite")));
    return sandbox.write(name, bytesOf(fixture("v1/audit-records.jsonl")));
}

} // namespace

void StoreTest::theStoredStateIsWhatTheEventsGive()
{
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const Sandbox sandbox;
        Random random(seed);
        const QString source = population(sandbox, recordCount, highBelowTen);
        for (int sitting = 0; sitting < 3; ++sitting) {
            const auto review = openReview(source);
            workAtRandom(*review, random, 12);
            if (random.chance(0.5))
                review->sync().save({});
            QCOMPARE(workIn(*openReview(source, Access::Read)), workIn(*review));
        }
        const ReviewFile file(reviewPathOf(source));
        Events events = file.readLog().events;
        for (std::size_t at = events.size() - 1; at > 0; --at)
            std::swap(events[at], events[random.below(at + 1)]);
        QVERIFY(idsOf(CurrentState().with(events).allHeads()) == idsOf(file.readState().second.value().allHeads()));
    }
}

void StoreTest::copiesJoinToOneReviewInAnyOrder()
{
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const Sandbox sandbox;
        Random random(seed);
        const QString first = population(sandbox, recordCount, highBelowTen);
        label(*openReview(first), "r0", "ann", R"({"hit":true})");
        workAtRandom(*openReview(first), random, 6);
        QStringList copies;
        for (const QString& name : QStringList{"a.jsonl", "b.jsonl", "c.jsonl"}) {
            copies << copyOfReview(sandbox, first, name);
            workAtRandom(*openReview(copies.last()), random, 12);
        }

        std::set<QString> results;
        int number = 0;
        do {
            const auto joined = openReview(copyOfReview(sandbox, copies[0], QString("joined%1.jsonl").arg(++number)));
            for (const QString& copy : copies.mid(1))
                mergeInto(*joined, {copy + ".tiebreak"});
            results.insert(workIn(*joined));
            const std::set<EventId> ids = idsOf(ReviewFile(reviewPathOf(joined->source())).readLog().events);
            for (const QString& copy : std::as_const(copies)) {
                QVERIFY(std::ranges::includes(ids, idsOf(ReviewFile(copy + ".tiebreak").readLog().events)));
                QVERIFY(!mergeInto(*joined, {copy + ".tiebreak"}).changesReview);
            }
        } while (std::next_permutation(copies.begin(), copies.end()));
        QCOMPARE(*results.begin(), *results.rbegin());
    }
}

void StoreTest::aCommandSaysWhatItChanged()
{
    using enum Change::Aspect;
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, recordCount, highBelowTen));
    label(*review, "r0", "ann", R"({"hit":true})");
    const std::uint64_t version = review->state().version;
    review->submit(SetLater{identityOf(*review, "r5"), "ann"});
    QVERIFY(review->since(version).second.aspects == Later);
    QVERIFY(!review->since(version).second.movesFigures());

    label(*review, "r2", "ann", R"({"hit":true})");
    const Change both = review->since(version).second;
    QVERIFY(both.touches(Labels) && both.touches(Later) && !both.touches(Views | Samples | Source));
    QCOMPARE(both.rows.value(), (std::vector<Row>{2, 5}));
}

void StoreTest::aRefusedCommandChangesNothing()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, recordCount, highBelowTen));
    label(*review, "r0", "ann", R"({"hit":true})");
    const QByteArray before = bytesOf(reviewPathOf(review->source()));
    const Form good = formFromJson(review->snapshot()->codebook(), R"({"hit":true})");
    Form bad = good;
    bad.reason.fill('x', longestReason + 1);
    const EditLabels edits{
        {{identityOf(*review, "r1"), "human:ann", good}, {identityOf(*review, "r2"), "human:ann", bad}}};
    VERIFY_CONTAINS(failureOf([&] { review->submit(edits); }), "400");
    QCOMPARE(idsWhere(review->snapshot(), "by:ann"), QStringList{"r0"});
    QCOMPARE(bytesOf(reviewPathOf(review->source())), before);
}

void StoreTest::theBackupFollowsEveryChange()
{
    const Sandbox sandbox;
    Random random(1);
    const QString source = population(sandbox, recordCount, highBelowTen);
    workAtRandom(*openReview(source), random, 30);
    const EventLog log = ReviewFile(reviewPathOf(source)).readLog();
    QVERIFY(idsOf(ReviewFile(backupPathOf(source, log.header.reviewId)).readLog().events) == idsOf(log.events));

    QDir(backupFolder()).removeRecursively();
    const QString obstacle = sandbox.write(QDir(sandbox.path({})).relativeFilePath(backupFolder()), {});
    const auto review = openReview(source);
    label(*review, "r1", "cy", R"({"hit":true})");
    review->waitForBackup();
    QVERIFY(!review->state().notes->backupFailure.isEmpty());

    QFile::remove(obstacle);
    label(*review, "r2", "cy", R"({"hit":true})");
    review->waitForBackup();
    QVERIFY(review->state().notes->backupFailure.isEmpty());
    QCOMPARE(ReviewFile(backupPathOf(source, log.header.reviewId)).readHeader().stamp,
             ReviewFile(reviewPathOf(source)).readHeader().stamp);
}

void StoreTest::readingFormatOneChangesNothing()
{
    const Sandbox sandbox;
    const QString source = oldAudit(sandbox);
    QCOMPARE(idsWhere(openReview(source)->snapshot(), "is:adjudicated included@final:yes"), QStringList{"R1"});
    for (const QStringList& command : {QStringList{"info"}, {"list"}, {"sample", "--name", "audit"}, {"flow"}})
        QCOMPARE(cli(QStringList{command[0], source} + command.mid(1)).exitCode, 0);
    QCOMPARE(bytesOf(source + ".tiebreak"), bytesOf(fixture("v1/audit-review.sqlite")));
    QCOMPARE(QDir(sandbox.path("data")).entryList(QDir::Files | QDir::Hidden).size(), 2);
    QVERIFY(!QFileInfo::exists(backupFolder()));
}

void StoreTest::formatOneMigratesOnTheFirstChange()
{
    const Sandbox sandbox;
    const QString source = oldAudit(sandbox);
    const QString before = workIn(*openReview(source));
    const Json progress = cli({"sample", source, "--name", "audit", "--json"}).json()["flow"];
    const std::size_t historySize =
        openReview(source)->history(identityOf(*openReview(source, Access::Read), "R3")).size();
    openReview(source)->submit(SaveView{"new", ViewSpec{"moss"}});

    QCOMPARE(ReviewFile(source + ".tiebreak").readHeader().format, 2);
    const auto review = openReview(source);
    QCOMPARE(workIn(*review), before + "\nnew moss");
    QCOMPARE(review->history(identityOf(*review, "R3")).size(), historySize);
    QVERIFY(cli({"sample", source, "--name", "audit", "--json"}).json()["flow"] == progress);
    QVERIFY(review->snapshot()->sample("audit").roster == (std::set<std::string>{"coder1", "coder2"}));
    QCOMPARE(review->submit(UndoMerge{}).restored, 1U);

    review->waitForBackup();
    const std::vector<EarlierBackup> backups = earlierBackups(source);
    const auto old = std::ranges::find_if(backups, &EarlierBackup::isKeptForGood);
    QVERIFY(old != backups.end());
    QCOMPARE(bytesOf(old->path), bytesOf(fixture("v1/audit-review.sqlite")));
}

void StoreTest::formatOneFilesFromColleaguesMergeOnce()
{
    const Sandbox sandbox;
    const QString theirs = oldAudit(sandbox, "theirs.jsonl") + ".tiebreak";
    const auto migrated = openReview(oldAudit(sandbox));
    label(*migrated, "R3", "coder1", R"({"included":false})");
    QCOMPARE(mergeInto(*migrated, {theirs}).total.imported(), 0U);
    COMPARE_JSON(entryOf(*migrated, "R3", "coder1")["included"], "false");

    QByteArrayList unlabeled;
    for (Json& record : jsonLines(bytesOf(fixture("v1/audit-records.jsonl")))) {
        record.erase("direct_labels");
        unlabeled << QByteArray::fromStdString(toText(record));
    }
    const auto fresh =
        openReview(sandbox.write("fresh.jsonl", unlabeled.join('\n')), Access::Write, fixture("v1/codebook.json"));
    QVERIFY(mergeInto(*fresh, {theirs}).rejected.empty());
    QCOMPARE(idsWhere(fresh->snapshot(), "is:adjudicated included@final:yes"), QStringList{"R1"});
    QCOMPARE(mergeInto(*fresh, {theirs}).total.imported(), 0U);
    QCOMPARE(bytesOf(theirs), bytesOf(fixture("v1/audit-review.sqlite")));
}

void StoreTest::formatTwoOpensWhole()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", bytesOf(fixture("v2/records.jsonl")));
    const auto checkLabels = [](const SnapshotPtr& snapshot) {
        QCOMPARE(idsWhere(snapshot, "is:adjudicated included@final:yes topic@coder1:fern"), QStringList{"R1"});
        QCOMPARE(idsWhere(snapshot, "included@oracle:yes"), QStringList{"R3"});
    };
    checkLabels(openReview(source, Access::Read, fixture("v1/codebook.json"))->snapshot());

    sandbox.write("r.jsonl.tiebreak", bytesOf(fixture("v2/review.sqlite")));
    const auto review = openReview(source);
    const SnapshotPtr snapshot = review->snapshot();
    QCOMPARE(review->state().problemCount(), 0U);
    QVERIFY(review->state().notes->notices.empty());
    checkLabels(snapshot);
    const Sample& sample = snapshot->sample("audit");
    COMPARE_JSON(Json::array({sample.seed, sample.roster, sample.questions}),
                 R"([7,["coder1","coder2"],["included"]])");
    const RecordLabels& second = snapshot->labels.at(rowOf(*review, "R2"));
    QVERIFY(second.isLaterFor("coder1") && !second.isLaterFor("coder2"));
    QCOMPARE(second.drafts.at("coder1").reason, "Read the methods");
    QCOMPARE(savedViews(*review->state().settings).at("Open").query, "is:unlabeled");
    QCOMPARE(review->history(identityOf(*review, "R1")).size(), 4U);
    QCOMPARE(review->submit(UndoMerge{}).restored, 1U);
}

TIEBREAK_TEST_MAIN(StoreTest)
#include "store_test.moc"
