#include "app/audit/adoption.h"
#include "app/audit/allocation.h"
#include "app/audit/estimate_tables.h"
#include "app/audit/progress_tables.h"
#include "app/base/random.h"
#include "app/base/text.h"
#include "app/labels/adjudication.h"
#include "app/report/html.h"
#include "app/report/methods.h"
#include "app/report/report.h"
#include "tests/support/sandbox.h"

using namespace tiebreak;
using namespace tiebreak::test;

class AuditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void strataCoverTheFrameAndTheFirstMatchWins();
    void allocationsKeepTheirLimits();
    void aSeedGivesOneSampleInAnyOrderOfTheSource();
    void aWrongDesignIsRefused();
    void aSampleOutlivesItsReviewAndItsRecords();
    void anAdoptedSampleIsChecked();
    void finalNeedsEveryCoderOfTheSample();
    void anAdjudicationGoesStaleAndTheLatestHolds();
    void estimatesMatchTheReference();
    void aSmallStudyByHand();
    void undefinedEstimatesSayWhy();
    void intervalsCoverAKnownPopulation();
    void theReportSaysWhatWasDone();
};

namespace {

constexpr const char* flagCodebook = R"({"codebook":1,"teachers":["m"],"questions":[
    {"key":"hit","kind":"flag","scores":"score_{teacher}","threshold":0.5},
    {"key":"why","kind":"single","classes":["a","b"],"only_with":{"question":"hit","class":"yes"},"optional":true}]})";

/// Record N has the score that `scoreOf` gives, and every third is in French.
QString population(const Sandbox& sandbox, int size, const std::function<double(int)>& scoreOf, bool isReversed = false)
{
    QByteArrayList lines;
    for (int number = 0; number < size; ++number) {
        lines << QByteArray::fromStdString(toText({{"id", "r" + std::to_string(number)},
                                                   {"title", "Work " + std::to_string(number)},
                                                   {"lang", number % 3 == 0 ? "fr" : "en"},
                                                   {"score_m", scoreOf(number)}}));
    }
    if (isReversed)
        std::reverse(lines.begin(), lines.end());
    const QString name = isReversed ? QString("reversed.jsonl") : QString("p.jsonl");
    sandbox.write(name + ".codebook.json", flagCodebook);
    return sandbox.write(name, lines.join('\n'));
}

double highBelowTen(int number)
{
    return number < 10 ? 0.9 : 0.1;
}

SampleRequest twoStrata(Count size, std::uint64_t seed = 1, unsigned coders = 1)
{
    return {{.name = "s",
             .strata = {{"high", "hit@m:yes"}, {"rest"}},
             .seed = seed,
             .coders = coders,
             .allocation = Allocation::Equal},
            size};
}

void draw(Review& review, const SampleRequest& request)
{
    storeSample(review, *review.snapshot()->index, drawSample(review.snapshot(), request, {}));
}

std::vector<std::string> sampledIds(const Review& review, const QString& more = {})
{
    std::vector<std::string> ids;
    for (const QString& id : idsWhere(review.snapshot(), "sample:s " + more, "sample.s"))
        ids.push_back(id.toStdString());
    return ids;
}

void adjudicate(Review& review, const std::string& id, const QString& name, std::string_view answers,
                bool isResolved = true)
{
    const SnapshotPtr snapshot = review.snapshot();
    const Row row = rowOf(review, id);
    review.commit({{identify(*snapshot->index, row), adjudicatorModel(name),
                    formFromJson(snapshot->codebook(), answers), false, snapshot->labels.at(row).ruling(isResolved)}},
                  cause::edit);
}

bool isNear(double actual, const Json& expected)
{
    return std::abs(actual - expected.get<double>()) < 1e-8;
}

bool isNear(std::optional<ShareInterval> actual, const Json& expected)
{
    return actual && isNear(actual->low, expected[0]) && isNear(actual->high, expected[1]);
}

/// For the prevalence, and for the sensitivity of a teacher who says yes to the first stratum.
std::array<std::vector<StratumCounts>, 2> countTruths(const DrawnSample& drawn, const std::vector<bool>& truths)
{
    std::vector<StratumCounts> prevalence;
    prevalence.reserve(drawn.sample.strata.size());
    for (const Stratum& stratum : drawn.sample.strata)
        prevalence.push_back({stratum.name, stratum.size, stratum.drawn});
    std::vector<StratumCounts> sensitivity = prevalence;
    for (std::size_t at = 0; at < sensitivity.size(); ++at)
        (at == 0 ? sensitivity[at].yCanExist : sensitivity[at].xCanExist) = false;
    for (const auto& [row, stratum] : drawn.records) {
        ++(truths[row] ? prevalence[stratum].x : prevalence[stratum].y);
        (stratum == 0 ? sensitivity[stratum].x : sensitivity[stratum].y) += truths[row] ? 1 : 0;
    }
    return {prevalence, sensitivity};
}

} // namespace

void AuditTest::strataCoverTheFrameAndTheFirstMatchWins()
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

void AuditTest::allocationsKeepTheirLimits()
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

void AuditTest::aSeedGivesOneSampleInAnyOrderOfTheSource()
{
    const Sandbox sandbox;
    for (const bool isReversed : {false, true}) {
        const auto review = openReview(population(sandbox, 100, highBelowTen, isReversed));
        draw(*review, twoStrata(6, 42));
        // Published samples rest on this never changing.
        QCOMPARE(idsWhere(review->snapshot(), "sample:s", "sample.s").join(' '), "r82 r2 r12 r5 r83 r8");
    }
}

void AuditTest::aWrongDesignIsRefused()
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

void AuditTest::aSampleOutlivesItsReviewAndItsRecords()
{
    const Sandbox sandbox;
    const QString source = population(sandbox, 20, highBelowTen);
    draw(*openReview(source), twoStrata(20));
    population(sandbox, 18, highBelowTen);
    {
        const auto review = openReview(source);
        const Study study(review->snapshot(), "s", {});
        QCOMPARE(standingOf(study).missing, 2U);
        QVERIFY(!study.seesFrame());
        label(*review, "r0", "ann", R"({"hit":true})");
        removeSample(*review, "s");
        draw(*review, twoStrata(2));
    }
    population(sandbox, 20, highBelowTen);
    const auto review = openReview(source);
    QCOMPARE(sampledIds(*review).size(), 2U);
    QCOMPARE(idsWhere(review->snapshot(), "is:labeled"), QStringList{"r0"});
}

void AuditTest::anAdoptedSampleIsChecked()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, 20, highBelowTen));
    const auto adopt = [&](const QByteArray& table) {
        return failureOf([&] {
            const Index& index = *review->snapshot()->index;
            storeSample(*review, index, adoptSample(index, sandbox.write("s.csv", table), {"s"}, {}));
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

void AuditTest::finalNeedsEveryCoderOfTheSample()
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

void AuditTest::anAdjudicationGoesStaleAndTheLatestHolds()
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

void AuditTest::estimatesMatchTheReference()
{
    const QString path = sharedData("statistics/stratified-sample.csv");
    if (path.isEmpty())
        QSKIP("The reference data is not beside the project.");
    const Json expected = parseJson(bytesOf(sharedData("statistics/stratified-sample.expected.json")).toStdString());
    const QStringList lines = QString::fromUtf8(bytesOf(path)).trimmed().split('\n').mid(1);

    // Each measure's x and y, as the truth and the model's answer; * is either.
    const std::map<std::string, std::pair<QStringList, QStringList>> measures{
        {"prevalence", {{"yes", "*"}, {"no", "*"}}},
        {"sensitivity", {{"yes", "yes"}, {"yes", "no"}}},
        {"specificity", {{"no", "no"}, {"no", "yes"}}},
        {"precision", {{"yes", "yes"}, {"no", "yes"}}}};
    for (const auto& [measure, sides] : measures) {
        std::vector<StratumCounts> strata;
        for (const QString& line : lines) {
            const QStringList cells = line.trimmed().split(',');
            auto stratum = std::ranges::find(strata, cells[1], &StratumCounts::name);
            if (stratum == strata.end())
                stratum = strata.insert(strata.end(), {cells[1], cells[2].toULongLong()});
            const auto is = [&](const QStringList& side) {
                return cells[3] == side[0] && (side[1] == "*" || cells[4] == side[1]);
            };
            const auto canExist = [&](const QStringList& side) {
                const Json& answers = expected["teacher_answers_in_frame"][cells[1].toStdString()];
                return side[1] == "*" || std::count(answers.begin(), answers.end(), side[1].toStdString()) > 0;
            };
            stratum->resolved += cells[3] == "yes" || cells[3] == "no" ? 1 : 0;
            stratum->x += is(sides.first) ? 1 : 0;
            stratum->y += is(sides.second) ? 1 : 0;
            stratum->xCanExist = canExist(sides.first);
            stratum->yCanExist = canExist(sides.second);
        }
        const Estimate estimate = estimateShare(strata, {});
        QVERIFY2(isNear(estimate.value.value(), expected[measure]["estimate"]), measure.c_str());
        QVERIFY2(isNear(estimate.standardError.value(), expected[measure]["se"]), measure.c_str());
        QVERIFY2(isNear(estimate.kornGraubard, expected[measure]["korn_graubard"]), measure.c_str());
        QVERIFY2(isNear(estimate.interval, expected[measure]["melded_gamma"]), measure.c_str());
    }
}

void AuditTest::aSmallStudyByHand()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, 100, highBelowTen));
    draw(*review, twoStrata(10));
    const auto high = sampledIds(*review, "hit@m:yes");
    const auto rest = sampledIds(*review, "hit@m:no");
    for (std::size_t at = 0; at < 5; ++at) {
        label(*review, high[at], "ann", at < 4 ? R"({"hit":true,"why":"a"})" : R"({"hit":false})");
        label(*review, rest[at], "ann", at < 1 ? R"({"hit":true,"why":"b"})" : R"({"hit":false})");
    }
    for (const QString& id : idsWhere(review->snapshot(), "-sample:s").mid(0, 5))
        label(*review, id.toStdString(), "ann", R"({"hit":true})");

    // With weights of 2 and 18: 8 true positives, 2 false ones, 18 misses and 72 true negatives.
    const Study study(review->snapshot(), "s", {});
    const Subject hit{0, flagYes};
    const Estimate prevalence = study.prevalence(hit, {}, {});
    QCOMPARE(prevalence.value.value(), 0.26);
    QCOMPARE(prevalence.standardError.value(), std::sqrt(10 * 5 * 0.2 / 5 + 90 * 85 * 0.2 / 5) / 100);
    const Predictor teacher = teachersOf(study.snapshot(), hit).front();
    const Accuracy accuracy = study.accuracy(hit, teacher, {}, {});
    QCOMPARE(accuracy.sensitivity.value.value(), 8.0 / 26);
    QCOMPARE(accuracy.specificity.value.value(), 72.0 / 74);
    QCOMPARE(accuracy.precision.value.value(), 0.8);
    // No false positive can hide in the heavy stratum, where the teacher never says yes.
    const std::vector<StratumCounts> known{{"high", 10, 5, 4, 1}, {"rest", 90, 5, 0, 0, false, false}};
    QCOMPARE(accuracy.precision.interval->low, estimateShare(known, {}).interval->low);

    const Predictor lax = atThreshold(study.snapshot(), hit, study.snapshot()->rater("m"), 0.1);
    QCOMPARE(study.accuracy(hit, lax, {}, {}).sensitivity.value.value(), 1.0);
    QCOMPARE(study.prevalence(hit, "hit@m:yes", {}).value.value(), 0.8);
    QCOMPARE(study.population("lang:fr", {}).value(), 34U);
    QCOMPARE(study.prevalence({1, 0}, {}, {}).value.value(), 0.08);
}

void AuditTest::undefinedEstimatesSayWhy()
{
    const auto estimateOf = [](const std::vector<StratumCounts>& strata) { return estimateShare(strata, "empty"); };
    VERIFY_CONTAINS(estimateOf({{"a", 10, 2, 1, 1}, {"b", 10, 0}}).undefinedReason, "“b”");
    QCOMPARE(estimateOf({{"a", 10, 2}}).undefinedReason, "empty");

    const Estimate lone = estimateOf({{"a", 10, 2, 1, 1}, {"b", 10, 1, 0, 1}});
    QVERIFY(lone.isProvisional && lone.interval && !lone.standardError && !lone.kornGraubard);
    const Estimate none = estimateOf({{"a", 1000, 10, 0, 10}});
    QVERIFY(none.value == 0.0 && none.interval->low == 0 && none.interval->high > 0.2 && !none.kornGraubard);
    const Estimate census = estimateOf({{"a", 4, 4, 1, 3}, {"b", 1, 1, 1, 0}, {"empty", 0}});
    QVERIFY(census.standardError == 0.0 && census.interval->low == 0.4 && census.interval->high == 0.4);
}

void AuditTest::intervalsCoverAKnownPopulation()
{
    constexpr int size = 20000;
    constexpr int draws = 400;
    Random random(7);
    std::vector<double> scores(size);
    std::vector<bool> truths(size);
    double positives = 0;
    double found = 0;
    for (int number = 0; number < size; ++number) {
        scores[number] = random.chance(0.02) ? random.between(0.2, 1) : random.between(0, 0.012);
        truths[number] = random.chance(scores[number]);
        positives += truths[number] ? 1 : 0;
        found += truths[number] && scores[number] >= 0.5 ? 1 : 0;
    }
    const Sandbox sandbox;
    const SnapshotPtr snapshot =
        openReview(population(sandbox, size, [&](int number) { return scores[number]; }))->snapshot();

    for (const Allocation allocation : {Allocation::Proportional, Allocation::Equal, Allocation::Neyman}) {
        SampleRequest request{
            {.strata = suggestStrata(snapshot, {0, flagYes}), .allocation = allocation, .minimum = 5, .target = "hit"},
            400};
        request.design.strata.push_back({"rest"});
        std::array<int, 2> covered{};
        double sum = 0;
        for (request.design.seed = 1; request.design.seed <= draws; ++request.design.seed) {
            const auto [prevalence, sensitivity] = countTruths(drawSample(snapshot, request, {}), truths);
            const auto covers = [](const Estimate& estimate, double truth) {
                return !estimate.value || (estimate.interval->low <= truth && truth <= estimate.interval->high) ? 1 : 0;
            };
            covered[0] += covers(estimateShare(prevalence, {}), positives / size);
            covered[1] += covers(estimateShare(sensitivity, {}), found / positives);
            sum += estimateShare(prevalence, {}).value.value();
        }
        qInfo("%s: covered %d and %d of %d; mean %.5f, truth %.5f", qPrintable(keyOf(allocation)), covered[0],
              covered[1], draws, sum / draws, positives / size);
        QVERIFY(std::ranges::min(covered) >= 0.95 * draws);
        QVERIFY(std::abs(sum / draws - positives / size) < 0.001);
    }
}

void AuditTest::theReportSaysWhatWasDone()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, 100, highBelowTen));
    VERIFY_CONTAINS(toQString(toHtml(makeReport(review->snapshot(), {}, {}))), "No sample has been drawn");
    SampleRequest request = twoStrata(8, 5, 2);
    request.design.strata[0].name = "<img src=x>";
    draw(*review, request);
    const auto ids = sampledIds(*review);
    for (std::size_t at = 1; at < ids.size(); ++at) {
        label(*review, ids[at], "ann", R"({"hit":true})");
        if (at > 1)
            label(*review, ids[at], "<script>", at < 5 ? R"({"hit":false})" : R"({"hit":true})");
    }
    adjudicate(*review, ids[2], "ann", R"({"hit":true})");
    adjudicate(*review, ids[3], "ann", "{}", false);

    const Study study(review->snapshot(), "s", {});
    const Standing standing = standingOf(study);
    QStringList counts;
    for (const auto& row : flowTable(study, standing).rows)
        counts << row[1].text;
    QCOMPARE(counts.join(' '), "100 92 8 1 1 3 3 1 1 1");
    VERIFY_CONTAINS(cautionsOn(study, standing).join(' '), "2 records passed over");
    const QString methods = methodsOf(study, standing);
    for (const char* fact : {"8 of 100 records", "2 strata (seed 5)", "allocated equally", "2 coders gave 13 labels",
                             "No coder had been shown", "(adjudicated: 1; unresolved: 1; not yet adjudicated: 1)",
                             "also one of the coders", "incomplete for 2 records"})
        VERIFY_CONTAINS(methods, QString::fromUtf8(fact));

    const QString html = toQString(toHtml(makeReport(review->snapshot(), {}, {})));
    VERIFY_CONTAINS(html, "<svg");
    VERIFY_CONTAINS(html, "&lt;img src=x&gt;");
    QVERIFY(!html.contains(QRegularExpression("<(img|script|link)|href|\\bnan\\b")));
}

TIEBREAK_TEST_MAIN(AuditTest)
#include "audit_test.moc"
