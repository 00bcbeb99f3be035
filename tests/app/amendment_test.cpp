#include "app/base/random.h"
#include "app/base/text.h"
#include "app/labels/prompt.h"
#include "app/labels/taking.h"
#include "app/query/catalog.h"
#include "app/review/amend_commands.h"
#include "app/review/merge/plain_table.h"
#include "tests/support/habitats.h"

using namespace tiebreak;
using namespace tiebreak::test;

class AmendmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRenameReachesLabelsScoresAndTheSource();
    void aMergeAddsScoresAndCanBeUndoneAfterWriteBack();
    void aClassForPeopleLeavesTheTeachersAlone();
    void aSplitOrANewMeaningQueuesItsLabels();
    void questionsAreRenamedMergedSplitAndRetired();
    void packsOnTheOlderCodebookComeBack();
    void exportsOpenWithTheSameScores();
    void metacansTeachersFollowToo();
    void aNameIsNeverGivenASecondMeaning();
    void oldAdjudicationsOutliveARename();
    void theStoredFormatsStillOpen();
    void undoingEverythingGivesEveryLabelBack();
};

namespace {

using Kind = Amendment::Kind;

/// Both the fields' names and their values are separated by spaces.
QString valuesOf(const Review& review, const QString& fields, Row row = 0)
{
    QStringList values;
    for (const QString& name : fields.split(' '))
        values << toQString(findField(review.snapshot(), name).text(row));
    return values.join(' ');
}

} // namespace

void AmendmentTest::aRenameReachesLabelsScoresAndTheSource()
{
    const Sandbox sandbox;
    const QString source = habitats(sandbox);
    auto review = openReview(source);
    label(*review, "r0", "ann", R"({"habitat":"fen","traits":["wet"]})");
    review->sync().save({});
    rename(*review, "habitat.fen=marsh");
    rename(*review, "traits.wet=damp");
    QCOMPARE(valuesOf(*review, "habitat@ann traits@ann habitat@b habitat.marsh@b traits.damp@a"),
             "marsh damp marsh 0.7 0.9");
    QCOMPARE(idsWhere(review->snapshot(), "habitat@ann:fen"), QStringList{"r0"});
    QCOMPARE(review->state().notes->vanishedCount, 0U);
    QCOMPARE(review->sync().save({}), 1U);
    QVERIFY(!bytesOf(source).contains("fen"));
    QCOMPARE(jsonLines(bytesOf(source))[0]["direct_labels"][0]["revision"], 1);

    review.reset();
    review = openReview(source);
    QCOMPARE(review->state().problemCount(), 0U);
    QCOMPARE(review->sync().save({}), 0U);
    label(*review, "r1", "ann", R"({"habitat":"marsh"})");
    setUndone(*review, 1);
    QCOMPARE(idsWhere(review->snapshot(), "habitat@ann:fen"), QStringList({"r0", "r1"}));
    QVERIFY(review->snapshot()->labels.rowsWithTwoVersions().empty());
    review->sync().save({});
    QVERIFY(!bytesOf(source).contains("marsh"));
}

void AmendmentTest::aMergeAddsScoresAndCanBeUndoneAfterWriteBack()
{
    const Sandbox sandbox;
    const QString source = habitats(sandbox);
    const auto review = openReview(source);
    label(*review, "r0", "ann", R"({"habitat":"bog","traits":["wet","green"]})");
    label(*review, "r0", "bob", R"({"habitat":"fen","traits":["green"]})");
    QCOMPARE(valuesOf(*review, "habitat@a gap.habitat split.traits"), "rock 0.4 true");
    rename(*review, "habitat.bog=fen");
    rename(*review, "traits.wet=green");
    QCOMPARE(
        valuesOf(*review, "habitat.fen@a habitat.rock@a habitat@a gap.habitat traits.green@a traits@a split.traits"),
        "0.6 0.4 fen 0.2 0.9 green false");
    QCOMPARE(valuesOf(*review, "habitat@final traits@final"), "fen green");
    label(*review, "r0", "ann", R"({"reason":"A later note."})");
    review->sync().save({});
    QCOMPARE(jsonLines(bytesOf(source))[0]["direct_labels"][0]["habitat"], "fen");

    setUndone(*review, 1);
    setUndone(*review, 2);
    QCOMPARE(valuesOf(*review, "habitat@ann traits@ann habitat@a"), "bog wet; green rock");
    QCOMPARE(idsWhere(review->snapshot(), "is:conflict"), QStringList{"r0"});
    QVERIFY(review->snapshot()->labels.rowsWithTwoVersions().empty());
    review->sync().save({});
    QVERIFY(!bytesOf(source).contains("before_merge"));
}

void AmendmentTest::aClassForPeopleLeavesTheTeachersAlone()
{
    const Sandbox sandbox;
    const QString source = habitats(sandbox);
    {
        const auto review = openReview(source);
        const QString fields = "habitat@a habitat.rock@a gap split traits@b peak_distance";
        const QString before = valuesOf(*review, fields);
        amend(*review, {.kind = Kind::Add, .question = "habitat", .names = {{"cave"}}});
        amend(*review, {.kind = Kind::Add, .question = "traits", .names = {{"rare"}}});
        QCOMPARE(valuesOf(*review, fields), before);
        QCOMPARE(review->snapshot()->index->scores(0, 0, 0).size(), 3U);
        QCOMPARE(review->state().problemCount(), 0U);
        label(*review, "r0", "ann", R"({"habitat":"cave","traits":["rare"]})");
        label(*review, "r1", "ann", R"({"habitat":"rock","traits":[]})");
        QCOMPARE(valuesOf(*review, "split.habitat@a@ann"), "true");
    }
    for (const QString& question : QStringList{"habitat", "habitat.cave", "traits", "traits.rare"}) {
        const CliResult result = cli({"evaluate", source, "--question", question, "--json"});
        QVERIFY2(result.exitCode == 0, qPrintable(result.err));
        VERIFY_CONTAINS(toQString(toText(result.json()["notes"])), "The teachers never answer");
    }
    QCOMPARE(cli({"evaluate", source, "--question", "habitat", "--json"}).json()["raters"]["a"]["accuracy"], 0.5);
    QCOMPARE(cli({"report", source, "-o", sandbox.path("r.html")}).exitCode, 0);
    QCOMPARE(cli({"rank", source, "--question", "habitat.cave", "--limit", "1"}).exitCode, 0);
}

void AmendmentTest::aSplitOrANewMeaningQueuesItsLabels()
{
    const Sandbox sandbox;
    const auto review = openReview(habitats(sandbox));
    label(*review, "r0", "ann", R"({"habitat":"rock"})");
    label(*review, "r1", "ann", R"({"habitat":"bog"})");
    label(*review, "r2", "bob", R"({"habitat":"fen","keep":true})");
    const Amendment split{
        .kind = Kind::Split, .question = "habitat", .answerClass = "rock", .names = {{"cliff"}, {"scree"}}};
    const AmendmentDraft draft(review->state().unamended, {});
    const AmendmentImpact impact = impactOf(review->snapshot()->labels, *draft.amended().codebook,
                                            *draft.with(draft.amended().prepared(split)).amended().codebook, split, {});
    QCOMPARE(impact.touched, 1U);
    QCOMPARE(impact.toRecheck, 1U);

    amend(*review, split);
    amend(
        *review,
        {.kind = Kind::Define, .question = "habitat", .answerClass = "bog", .text = "Fed by rain.", .rechecks = true});
    amend(*review, {.kind = Kind::Define, .question = "habitat", .answerClass = "fen", .text = "A typo less."});
    QCOMPARE(idsWhere(review->snapshot(), "is:recheck"), QStringList({"r0", "r1"}));
    QCOMPARE(optionsOf(review->snapshot()->codebook().questions[0]).size(), 4U);
    QVERIFY(!takeableAnswer(*review->snapshot()->index, 0, 0, 0).isAnswered());

    // Saving confirms an answer whose meaning changed, but not one that is no longer offered.
    label(*review, "r0", "ann", "{}");
    label(*review, "r1", "ann", "{}");
    QCOMPARE(idsWhere(review->snapshot(), "recheck:ann"), QStringList{"r0"});
    label(*review, "r0", "ann", R"({"habitat":"scree"})");
    amend(*review,
          {.kind = Kind::Define, .question = "keep", .answerClass = "yes", .text = "Stricter.", .rechecks = true});
    QCOMPARE(idsWhere(review->snapshot(), "is:recheck"), QStringList{"r2"});
    QCOMPARE(review->snapshot()->definitionOf(2, flagYes), "Stricter.");
    setUndone(*review, 1);
    QCOMPARE(valuesOf(*review, "habitat@ann"), "rock");
}

void AmendmentTest::questionsAreRenamedMergedSplitAndRetired()
{
    const Sandbox sandbox;
    const auto review = openReview(habitats(sandbox));
    amend(*review, {.kind = Kind::Add, .names = {{"looks"}, {"green"}, {"soft"}}, .newKind = QuestionKind::Multi});
    label(*review, "r0", "ann",
          R"({"habitat":"bog","traits":["wet"],"looks":["soft"],"keep":true,"via":{"habitat":"a"}})");
    rename(*review, "habitat=place");
    QCOMPARE(valuesOf(*review, "place@ann via.place@ann place.fen@b habitat@ann"), "bog a 0.7 bog");
    VERIFY_CONTAINS(failureOf([&] { rename(*review, "traits=looks"); }), "The records hold answers");
    rename(*review, "looks=traits");
    QCOMPARE(valuesOf(*review, "traits@ann traits@a"), "wet; soft wet");
    review->sync().save({});
    setUndone(*review, 3);
    QCOMPARE(valuesOf(*review, "traits@ann looks@ann"), "wet soft");

    amend(*review, {.kind = Kind::Split, .question = "looks", .names = {{"color"}, {"touch"}}});
    QCOMPARE(idsWhere(review->snapshot(), "is:partial is:recheck"), QStringList{"r0"});
    amend(*review, {.kind = Kind::Retire, .question = "keep"});
    QCOMPARE(keysOf(review->snapshot()->codebook(), review->snapshot()->asked),
             (std::vector<std::string>{"place", "traits", "color", "touch"}));
    QCOMPARE(valuesOf(*review, "keep@ann"), "yes");
}

void AmendmentTest::packsOnTheOlderCodebookComeBack()
{
    const Sandbox sandbox;
    const QString source = habitats(sandbox);
    const QString workbook = sandbox.path("cy.xlsx");
    const QString pack = sandbox.path("bob.jsonl");
    cli({"export", source, "-o", workbook, "--blind", "--rater", "cy"});
    cli({"export", source, "-o", pack, "--blind"});
    fillWorkbook(workbook, [](const std::string& id) {
        return id == "r0" ? Json{{"habitat", "Bare rock"}, {"traits", "Wet; Tall"}} : Json::object();
    });
    cli({"label", pack, "r0", "--curator", "bob", "--set", "habitat=rock", "--set", "traits=tall"});

    const auto review = openReview(source);
    rename(*review, "habitat.rock=stone");
    rename(*review, "habitat=place");
    rename(*review, "traits.tall=green");
    amend(*review,
          {.kind = Kind::Define, .question = "traits", .answerClass = "wet", .text = "Dripping.", .rechecks = true});
    for (const QString& path : {workbook, pack + ".tiebreak", pack})
        QVERIFY(mergeInto(*review, {path}).rejected.empty());
    QCOMPARE(valuesOf(*review, "place@cy traits@cy place@bob traits@bob recheck"), "stone wet; green stone green cy");

    // A new workbook with the same answers confirms them, and the old one does not undo that.
    const QString second = sandbox.path("again.xlsx");
    cli({"export", source, "-o", second, "--blind", "--where", "recheck:cy", "--rater", "cy"});
    mergeInto(*review, {second});
    QCOMPARE(idsWhere(review->snapshot(), "is:recheck").size(), 1);
    QCOMPARE(readPlainTable(second, 10, {}).rows.at(0).text("place"), "Stone");
    fillWorkbook(second, [](const std::string&) { return Json{{"traits", "Wet; Green"}}; });
    for (const QString& path : {second, workbook})
        QVERIFY(mergeInto(*review, {path}).rejected.empty());
    QVERIFY(idsWhere(review->snapshot(), "is:recheck").isEmpty());
}

void AmendmentTest::exportsOpenWithTheSameScores()
{
    const Sandbox sandbox;
    const QString source = habitats(sandbox);
    {
        const auto review = openReview(source);
        label(*review, "r0", "ann", R"({"habitat":"bog"})");
        rename(*review, "habitat.bog=fen");
        rename(*review, "traits.wet=damp");
        amend(*review, {.kind = Kind::Add, .question = "habitat", .names = {{"cave"}}});
    }
    const QString fields = "habitat@a habitat.fen@a habitat.rock@b traits@a traits.damp@a gap";
    for (const QString& name : QStringList{"e.jsonl", "e.csv"}) {
        QCOMPARE(cli({"export", source, "-o", sandbox.path(name)}).exitCode, 0);
        const auto exported = openReview(sandbox.path(name));
        QCOMPARE(exported->state().problemCount(), 0U);
        QCOMPARE(valuesOf(*exported, fields), valuesOf(*openReview(source), fields));
    }
    const QString printed = sandbox.write("printed.json", cli({"codebook", source}).out);
    QCOMPARE(valuesOf(*openReview(source, Access::Read, printed), "habitat@ann habitat.fen@a"), "fen 0.6");
}

void AmendmentTest::metacansTeachersFollowToo()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(400));
    const auto count = [&](const QString& query) { return idsWhere(review->snapshot(), query).size(); };
    const qsizetype categories = count("categories@gemma:sts,metaresearch");
    const qsizetype genres = count("genre@codex:methods,review");
    const qsizetype topics = count("about_ca_topic@gemma:yes");
    QVERIFY(categories > 0 && genres > 0 && topics > 0);
    rename(*review, "categories.sts=metaresearch");
    rename(*review, "categories.metaresearch=research_on_research");
    rename(*review, "genre.methods=review");
    rename(*review, "about_ca_topic=canada");
    QCOMPARE(count("categories@gemma:research_on_research"), categories);
    QCOMPARE(count("genre@codex:review"), genres);
    QCOMPARE(count("canada@gemma:yes"), topics);
    VERIFY_CONTAINS(failureOf([&] {
                        amend(*review, {.kind = Kind::Retire, .question = "categories", .answerClass = "metaresearch"});
                    }),
                    "part of a rule");
}

void AmendmentTest::aNameIsNeverGivenASecondMeaning()
{
    const Sandbox sandbox;
    const auto review = openReview(habitats(sandbox));
    rename(*review, "habitat.bog=mire");
    VERIFY_CONTAINS(failureOf([&] { rename(*review, "habitat.fen=bog"); }), "an earlier name of “Mire”");
    VERIFY_CONTAINS(
        failureOf([&] {
            amend(*review, {.kind = Kind::Add, .question = "habitat", .names = {Amendment::Name::typed("bare ROCK")}});
        }),
        "is taken");
    VERIFY_CONTAINS(failureOf([&] { rename(*review, "keep.yes=sure"); }), "yes or no");
    VERIFY_CONTAINS(failureOf([&] { rename(*review, "keep=revision"); }), "reserved");
    rename(*review, "habitat.mire=bog");
    QCOMPARE(review->snapshot()->codebook().questions[0].classKeys(), QStringList({"bog", "fen", "rock"}));
}

void AmendmentTest::oldAdjudicationsOutliveARename()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", bytesOf(fixture("v1/audit-records.jsonl")));
    sandbox.write("r.jsonl.tiebreak", bytesOf(fixture("v1/audit-review.sqlite")));
    auto review = openReview(source);
    const QStringList adjudicated = idsWhere(review->snapshot(), "is:adjudicated");
    QVERIFY(!adjudicated.isEmpty());
    rename(*review, "included=wanted");
    rename(*review, "topic.moss=bryophyte");
    review->sync().save({});
    review.reset();
    QCOMPARE(idsWhere(openReview(source)->snapshot(), "is:adjudicated"), adjudicated);
}

void AmendmentTest::theStoredFormatsStillOpen()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", bytesOf(fixture("amended/records.jsonl")));
    const QString fields = "place@ann place.fen@a place@bob recheck";
    QCOMPARE(valuesOf(*openReview(source, Access::Read, fixture("amended/codebook.json")), fields), "fen 0.6 rock bob");
    sandbox.write("r.jsonl.tiebreak", bytesOf(fixture("amended/review.sqlite")));
    const auto review = openReview(source);
    QCOMPARE(valuesOf(*review, fields + " assigned"), "fen 0.6 rock bob ann; bob");
    setUndone(*review, 1);
    QCOMPARE(valuesOf(*review, "place@ann"), "bog");
}

void AmendmentTest::undoingEverythingGivesEveryLabelBack()
{
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const Sandbox sandbox;
        Random random(seed);
        const QString source = habitats(sandbox);
        auto review = openReview(source);
        const auto everyLabel = [&] {
            QStringList all;
            for (int number = 0; number < 6; ++number)
                all << valuesOf(*review, "habitat@ann traits@ann habitat@a traits.wet@b", number);
            return all;
        };
        for (int number = 0; number < 6; ++number) {
            label(*review, "r" + std::to_string(number), "ann",
                  toText({{"habitat", random.pick(std::array{"bog", "fen", "rock"})},
                          {"traits", Json::array({"wet", random.pick(std::array{"green", "tall"})})}}));
        }
        const QStringList before = everyLabel();
        std::size_t made = 0;
        for (int step = 0; step < 8; ++step) {
            const SnapshotPtr snapshot = review->snapshot();
            const Question& question = snapshot->codebook().questions[random.below(2)];
            const std::string fresh = "n" + std::to_string(step);
            Amendment amendment{
                random.pick(std::array{Kind::Rename, Kind::Merge, Kind::Split, Kind::Retire, Kind::Add}),
                question.key,
                random.pick(question.classes).key,
                {{fresh}}};
            if (amendment.kind == Kind::Merge)
                amendment.names = {{random.pick(question.classes).key}};
            if (amendment.kind == Kind::Split)
                amendment.names.push_back({fresh + "b"});
            if (amendment.kind == Kind::Add || (amendment.kind == Kind::Rename && random.chance(0.3)))
                amendment.answerClass.clear();
            made += failureOf([&] { amend(*review, amendment); }).isEmpty() ? 1 : 0;
            if (random.chance(0.5))
                review->sync().save({});
            QCOMPARE(review->state().problemCount(), 0U);
        }
        review.reset();
        review = openReview(source);
        for (; made > 0; --made)
            setUndone(*review, made);
        QCOMPARE(everyLabel(), before);
        QVERIFY(review->snapshot()->labels.rowsWithTwoVersions().empty());
    }
}

TIEBREAK_TEST_MAIN(AmendmentTest)
#include "amendment_test.moc"
