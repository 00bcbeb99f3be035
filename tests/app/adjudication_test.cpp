#include "tests/support/population.h"

using namespace tiebreak;
using namespace tiebreak::test;

class AdjudicationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void finalNeedsEveryCoderOfTheSample();
    void anAdjudicationGoesStaleAndTheLatestHolds();
};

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

    review->save({});
    const Json entry = jsonLines(bytesOf(review->source()))[1]["direct_labels"][2];
    COMPARE_JSON(Json::array({entry["model"], entry["resolved"], entry["based_on"]}),
                 R"(["adjudicated:zed",true,{"ann":1,"bob":1}])");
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

TIEBREAK_TEST_MAIN(AdjudicationTest)
#include "adjudication_test.moc"
