#include "tests/support/population.h"

using namespace tiebreak;
using namespace tiebreak::test;

class AdjudicationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void finalNeedsEveryCoderOfTheSample();
    void anAdjudicationGoesStaleAndTheLatestHolds();
    void anAdjudicationLapsesOnlyForAQuestionWhoseAnswerChanged();
    void aMergedAdjudicationOfOtherAnswersDoesNotCount();
    void adjudicatorsWhoDidNotKnowOfEachOtherClash();
};

namespace {

constexpr const char* record = R"({"id":"r1","title":"Moss"})";
constexpr const char* oneQuestion = R"({"codebook":1,"questions":[{"key":"included","kind":"flag"}]})";
constexpr const char* twoQuestions = R"({"codebook":1,"questions":[{"key":"included","kind":"flag"},
    {"key":"habitat","kind":"single","classes":["bog","rock"]}]})";

bool matches(const Review& review, const QString& query)
{
    return !idsWhere(review.snapshot(), query).isEmpty();
}

void code(Review& review, bool annSays, bool bobSays)
{
    label(review, "r1", "ann", toText({{"included", annSays}}));
    label(review, "r1", "bob", toText({{"included", bobSays}}));
}

} // namespace

void AdjudicationTest::finalNeedsEveryCoderOfTheSample()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, 20, highBelowTen));
    draw(*review, twoStrata(4, 1, 2));
    const std::string inside = sampledIds(*review).front();
    const QString outside = idsWhere(review->snapshot(), "-sample:s").front();
    label(*review, inside, "ann", R"({"hit":true})");
    label(*review, outside.toStdString(), "ann", R"({"hit":true})");
    QCOMPARE(idsWhere(review->snapshot(), "hit@final:yes OR is:conflict"), QStringList{outside});
    label(*review, inside, "bob", R"({"hit":true})");
    QCOMPARE(idsWhere(review->snapshot(), "hit@final:yes").size(), 2);
}

void AdjudicationTest::anAdjudicationGoesStaleAndTheLatestHolds()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, 5, highBelowTen));
    const auto holds = [&](const QString& query) { return idsWhere(review->snapshot(), query) == QStringList{"r1"}; };
    label(*review, "r1", "ann", R"({"hit":true})");
    label(*review, "r1", "bob", R"({"hit":false})");
    QVERIFY(holds("is:conflict -has:hit@final"));
    adjudicate(*review, "r1", "zed", R"({"hit":true})");
    QVERIFY(holds("is:adjudicated -is:conflict hit@final:yes hit@bob:no"));
    adjudicate(*review, "r1", "cat", "{}", false);
    QVERIFY(holds("is:unresolved -is:conflict -has:hit@final"));
    adjudicate(*review, "r1", "zed", R"({"hit":true})");
    QVERIFY(holds("hit@final:yes"));

    review->sync().save({});
    const Json entry = jsonLines(bytesOf(review->source()))[1]["direct_labels"].back();
    COMPARE_JSON(Json::array({entry["model"], entry["resolved"], entry["based_on"], entry["overrules"]}),
                 R"(["adjudicated:zed",true,{"ann":1,"bob":1},{"cat":2}])");
    label(*review, "r1", "bob", R"({"reason":"a typo is mended"})");
    QVERIFY(holds("is:adjudicated hit@final:yes"));
    removeLabel(*review, "r1", "bob");
    QVERIFY(!holds("is:adjudicated"));
    label(*review, "r1", "bob", R"({"hit":false})");
    QVERIFY(holds("is:adjudicated hit@final:yes"));
    label(*review, "r1", "ann", R"({"hit":false})");
    label(*review, "r1", "bob", R"({"hit":true})");
    QVERIFY(holds("is:conflict -has:hit@final"));
}

void AdjudicationTest::anAdjudicationLapsesOnlyForAQuestionWhoseAnswerChanged()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("s.jsonl", record);
    auto review = openReview(source, Access::Write, sandbox.write("first.json", oneQuestion));
    code(*review, true, false);
    adjudicate(*review, "r1", "cy", R"({"included":true})");
    review.reset();

    const QString second = sandbox.write("second.json", twoQuestions);
    review = openReview(source, Access::Write, second);
    label(*review, "r1", "ann", R"({"habitat":"bog"})");
    QVERIFY(matches(*review, "included@final:yes habitat@final:bog -is:conflict"));
    label(*review, "r1", "bob", R"({"habitat":"rock"})");
    QVERIFY(matches(*review, "included@final:yes -has:habitat@final is:conflict"));
    adjudicate(*review, "r1", "cy", R"({"included":true,"habitat":"rock"})");
    code(*review, false, true);
    const QString onlyHabitatHolds = "-has:included@final habitat@final:rock is:conflict";
    QVERIFY(matches(*review, onlyHabitatHolds));

    review->sync().save({});
    QVERIFY(
        matches(*openReview(sandbox.write("alone.jsonl", bytesOf(source)), Access::Read, second), onlyHabitatHolds));
}

void AdjudicationTest::aMergedAdjudicationOfOtherAnswersDoesNotCount()
{
    const Sandbox sandbox;
    const auto ours = openReview(sandbox.write("ours.jsonl", record));
    const auto theirs = openReview(sandbox.write("theirs.jsonl", record));
    code(*ours, true, true);
    code(*theirs, true, false);
    adjudicate(*theirs, "r1", "cy", R"({"included":false})");
    theirs->sync().save({});
    mergeInto(*ours, {theirs->source()});
    QVERIFY(matches(*ours, "included@bob:yes included@final:yes -is:adjudicated"));
}

void AdjudicationTest::adjudicatorsWhoDidNotKnowOfEachOtherClash()
{
    const Sandbox sandbox;
    const auto ours = openReview(sandbox.write("ours.jsonl", record));
    code(*ours, true, false);
    ours->sync().save({});
    const auto theirs = openReview(sandbox.write("theirs.jsonl", bytesOf(ours->source())));
    adjudicate(*theirs, "r1", "lead", R"({"included":false})");
    theirs->sync().save({});
    adjudicate(*ours, "r1", "cy", R"({"included":true})");
    QCOMPARE(mergeInto(*ours, {theirs->source()}).cautions.size(), 1U);
    QVERIFY(matches(*ours, "is:conflict -has:included@final"));

    adjudicate(*ours, "r1", "cy", R"({"included":true})");
    QVERIFY(matches(*ours, "-is:conflict included@final:yes"));
}

TIEBREAK_TEST_MAIN(AdjudicationTest)
#include "adjudication_test.moc"
