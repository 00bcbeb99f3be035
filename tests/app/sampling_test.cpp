#include "app/analysis/audit/adoption.h"
#include "app/analysis/audit/allocation.h"
#include "app/analysis/audit/progress_tables.h"
#include "app/base/random.h"
#include "tests/support/population.h"

using namespace tiebreak;
using namespace tiebreak::test;

class SamplingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void strataCoverTheFrameAndTheFirstMatchWins();
    void allocationsKeepTheirLimits();
    void aSeedGivesOneSampleInAnyOrderOfTheSource();
    void aWrongDesignIsRefused();
    void aSampleOutlivesItsReviewAndItsRecords();
    void anAdoptedSampleIsChecked();
    void anAdoptedSampleMaySpellIdsAsLinks();
};

void SamplingTest::strataCoverTheFrameAndTheFirstMatchWins()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, 100, highBelowTen));
    SampleRequest request{
        {.name = "s", .frame = "-id:r1", .strata = {{"fr", "lang:fr"}, {"high", "hit@m:yes"}, {"rest"}}}, 30};
    draw(*review, request);
    const Sample sample = review->snapshot()->sample("S");
    QCOMPARE(QString::fromStdString(designTable(sample).toCsv()).section('\n', 1),
             "fr,lang:fr,34,10,3.4\r\nhigh,hit@m:yes,5,2,2.5\r\nrest,all other records,60,18,3.3333333333333335\r\n");
    QCOMPARE(sampledIds(*review).size(), 30U);
    QCOMPARE(sampledIds(*review, "sample.s.stratum:fr"), sampledIds(*review, "lang:fr"));
    VERIFY_CONTAINS(failureOf([&] { idsWhere(review->snapshot(), "sample:t"); }), "no sample");
}

void SamplingTest::allocationsKeepTheirLimits()
{
    QCOMPARE(apportion({1000, 100, 3}, {1, 1, 1}, 63, 2), (std::vector<Count>{30, 30, 3}));
    QCOMPARE(apportion({9000, 900, 100}, {9000, 900, 100}, 100, 1), (std::vector<Count>{90, 9, 1}));
    Random random(6);
    for (int round = 0; round < 300; ++round) {
        std::vector<Count> sizes;
        std::vector<double> weights;
        const Count minimum = 1 + random.below(5);
        Count least = 0;
        for (std::size_t count = 1 + random.below(6); count > 0; --count) {
            least += std::min(minimum, sizes.emplace_back(random.below(50)));
            weights.push_back(random.unit());
        }
        const Count total = least + random.below(std::reduce(sizes.begin(), sizes.end()) - least + 1);
        const std::vector<Count> drawn = apportion(sizes, weights, total, minimum);
        QCOMPARE(std::reduce(drawn.begin(), drawn.end()), total);
        for (std::size_t at = 0; at < sizes.size(); ++at)
            QVERIFY(drawn[at] <= sizes[at] && drawn[at] >= std::min(minimum, sizes[at]));
    }

    // 100 × √(0.5 × 0.5) = 50 against 500 × √(0.01 × 0.99) ≈ 49.7.
    const Sandbox sandbox;
    SampleRequest request = twoStrata(40);
    request.design.allocation = Allocation::Neyman;
    request.design.target = "hit";
    const auto review = openReview(population(sandbox, 600, [](int number) { return number < 100 ? 0.5 : 0.01; }));
    QCOMPARE(planSample(review->snapshot(), request, {}).sample.strata[0].drawn, 20U);
}

void SamplingTest::aSeedGivesOneSampleInAnyOrderOfTheSource()
{
    const Sandbox sandbox;
    for (const bool isReversed : {false, true}) {
        const auto review = openReview(population(sandbox, 100, highBelowTen, isReversed));
        draw(*review, twoStrata(6, 42));
        // Published samples rest on this never changing.
        QCOMPARE(idsWhere(review->snapshot(), "sample:s", "sample.s").join(' '), "r82 r2 r12 r5 r83 r8");
    }
}

void SamplingTest::aWrongDesignIsRefused()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, 20, highBelowTen));
    const auto refusal = [&](Count size, const std::function<void(Sample&)>& change) {
        SampleRequest request = twoStrata(size);
        change(request.design);
        return failureOf([&] { draw(*review, request); });
    };
    VERIFY_CONTAINS(refusal(21, [](Sample&) {}), "too few records");
    VERIFY_CONTAINS(refusal(0, [](Sample&) {}), "at least 2");
    VERIFY_CONTAINS(refusal(5, [](Sample& sample) { sample.minimum = 3; }), "at least 6");
    VERIFY_CONTAINS(refusal(5, [](Sample& sample) { sample.strata[0].query = "yaer:1"; }), "Stratum “high”");
    VERIFY_CONTAINS(refusal(5, [](Sample& sample) { sample.strata[0].name = "Rest"; }), "Two strata");
    VERIFY_CONTAINS(refusal(5, [](Sample& sample) { sample.allocation = Allocation::Manual; }), "from 1 to 10");
    VERIFY_CONTAINS(refusal(5, [](Sample& sample) { sample.allocation = Allocation::Neyman; }), "Neyman");
    VERIFY_CONTAINS(refusal(5, [](Sample& sample) { sample.name = "a:b"; }), "needs a name");
    QVERIFY(!QFileInfo::exists(review->state().notes->reviewPath));
    QCOMPARE(refusal(5, [](Sample&) {}), "");
    VERIFY_CONTAINS(refusal(5, [](Sample&) {}), "already");
}

void SamplingTest::aSampleOutlivesItsReviewAndItsRecords()
{
    const Sandbox sandbox;
    const QString source = population(sandbox, 20, highBelowTen);
    draw(*openReview(source), twoStrata(20));
    population(sandbox, 18, highBelowTen);
    {
        const auto review = openReview(source);
        const Study study(review->snapshot(), "s", {});
        QCOMPARE(progressOf(study).missing, 2U);
        QVERIFY(!study.seesFrame());
        label(*review, "r0", "ann", R"({"hit":true})");
        review->submit(RemoveSample{"s"});
        draw(*review, twoStrata(2));
    }
    population(sandbox, 20, highBelowTen);
    const auto review = openReview(source);
    QCOMPARE(sampledIds(*review).size(), 2U);
    QCOMPARE(idsWhere(review->snapshot(), "is:labeled"), QStringList{"r0"});
}

void SamplingTest::anAdoptedSampleIsChecked()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, 20, highBelowTen));
    const auto adopt = [&](const QByteArray& table) {
        return failureOf([&] {
            const IndexPtr index = review->snapshot()->index;
            review->submit(StoreSample{index, adoptSample(*index, sandbox.write("s.csv", table), {"s"}, {})});
        });
    };
    const QByteArray head = "id,stratum,stratum_size\nr1,a,5\n";
    VERIFY_CONTAINS(adopt(head + "r99,a,5\n"), "s.csv:3: No record has the id “r99”");
    VERIFY_CONTAINS(adopt(head + "r1,a,5\n"), "s.csv:3: The id “r1” is listed twice");
    VERIFY_CONTAINS(adopt(head + "r2,a,6\n"), "6 here, and 5 above");
    VERIFY_CONTAINS(adopt(head + "r2,b,1\nr3,b,1\n"), "s.csv:4: The stratum “b” has more rows");
    VERIFY_CONTAINS(adopt(head + "r2,b,many\n"), "whole number");
    VERIFY_CONTAINS(adopt("id,stratum\nr1,a\n"), "no column “stratum_size”");
    QCOMPARE(adopt("\xef\xbb\xbfID;Stratum;stratum_size;order\r\nr1;1;5;2\r\nr2;2;3000000;1\r\n"), "");
    QCOMPARE(sampledIds(*review), (std::vector<std::string>{"r2", "r1"}));
    QCOMPARE(review->snapshot()->sample("s").frameSize(), 3000005U);
}

void SamplingTest::anAdoptedSampleMaySpellIdsAsLinks()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.realRecords());
    const QString table = sandbox.write("s.csv", "id,stratum,stratum_size\nhttps://openalex.org/W2121207198,a,5\n");
    QCOMPARE(adoptSample(*review->snapshot()->index, table, {"s"}, {}).records.front().row,
             rowOf(*review, "W2121207198"));
}

TIEBREAK_TEST_MAIN(SamplingTest)
#include "sampling_test.moc"
