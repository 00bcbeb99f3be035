#include "app/analysis/audit/estimate_tables.h"
#include "app/base/messages.h"
#include "app/base/random.h"
#include "tests/support/population.h"

using namespace tiebreak;
using namespace tiebreak::test;

class EstimateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void estimatesMatchTheReference_data();
    void estimatesMatchTheReference();
    void aSmallStudyByHand();
    void aPredictorDecidesAsItsQueriesDo();
    void undefinedEstimatesSayWhy();
    void intervalsCoverAKnownPopulation();
};

namespace {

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

void EstimateTest::estimatesMatchTheReference_data()
{
    QTest::addColumn<QString>("folder");
    QTest::newRow("fixture") << fixture("statistics");
    QTest::newRow("reference data") << sharedData("statistics");
}

void EstimateTest::estimatesMatchTheReference()
{
    QFETCH(QString, folder);
    if (folder.isEmpty())
        QSKIP("The reference data is not beside the project.");
    const QString path = folder + "/stratified-sample.csv";
    const Json expected = parseJson(bytesOf(folder + "/stratified-sample.expected.json").toStdString());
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

void EstimateTest::aSmallStudyByHand()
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

void EstimateTest::aPredictorDecidesAsItsQueriesDo()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(600));
    SampleRequest request{{.name = "s", .frame = "year>2002", .minimum = 2}, 60};
    request.design.strata = {{"split", "split:genre"}, {"topic", "about_ca_topic@gemma:yes"}, {"rest"}};
    draw(*review, request);
    for (int number = 0; const std::string& id : sampledIds(*review)) {
        label(*review, id, "ann",
              ++number % 3 == 0 ? R"({"genre":"review","categories":["sts"],"about_ca_topic":true})"
                                : R"({"genre":"empirical","categories":[],"about_ca_topic":false})");
    }
    const Study study(review->snapshot(), "s", {});
    QVERIFY(study.seesFrame());
    const auto figuresOf = [&](Subject subject, const Predictor& predictor) {
        const auto [sensitivity, specificity, precision] = study.accuracy(subject, predictor, {}, {});
        return QStringList{inWords(sensitivity), inWords(specificity), inWords(precision)};
    };
    for (const QString& question : QStringList{"genre", "categories", "about_ca_topic"}) {
        for (const Subject subject : classesOf(study.codebook(), requireQuestion(study.codebook(), question))) {
            for (const Predictor& predictor : allPredictors(study.snapshot(), subject))
                QCOMPARE(figuresOf(subject, predictor), figuresOf(subject, {.yes = predictor.yes, .no = predictor.no}));
        }
    }
}

void EstimateTest::undefinedEstimatesSayWhy()
{
    const auto estimateOf = [](const std::vector<StratumCounts>& strata) {
        return estimateShare(strata, msg::verbatim(QString("empty")));
    };
    VERIFY_CONTAINS(estimateOf({{"a", 10, 2, 1, 1}, {"b", 10, 0}}).undefinedReason.text(), "“b”");
    QCOMPARE(estimateOf({{"a", 10, 2}}).undefinedReason.text(), "empty");

    const Estimate lone = estimateOf({{"a", 10, 2, 1, 1}, {"b", 10, 1, 0, 1}});
    QVERIFY(lone.isProvisional && lone.interval && !lone.standardError && !lone.kornGraubard);
    const Estimate none = estimateOf({{"a", 1000, 10, 0, 10}});
    QVERIFY(none.value == 0.0 && none.interval->low == 0 && none.interval->high > 0.2 && !none.kornGraubard);
    const Estimate census = estimateOf({{"a", 4, 4, 1, 3}, {"b", 1, 1, 1, 0}, {"empty", 0}});
    QVERIFY(census.standardError == 0.0 && census.interval->low == 0.4 && census.interval->high == 0.4);
}

void EstimateTest::intervalsCoverAKnownPopulation()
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

TIEBREAK_TEST_MAIN(EstimateTest)
#include "estimate_test.moc"
