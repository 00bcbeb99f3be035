#include "app/analysis/hunt/hunt_order.h"
#include "app/analysis/hunt/simulation.h"
#include "app/base/random.h"
#include "app/labels/blinder.h"
#include "app/labels/entry.h"
#include "app/output/report/html.h"
#include "app/output/report/report.h"
#include "app/review/label_commands.h"
#include "tests/support/made_up_review.h"

#include <boost/math/distributions/hypergeometric.hpp>

using namespace tiebreak;
using namespace tiebreak::test;

/// The queue "Most likely next", its stopping rule, and its two commands.
class HuntTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pIsTheLeastOfAllWindows();
    void pMatchesSciPy();
    void theFirstStopIsTheFirstSmallP();
    void textFindsThePositivesInEitherLanguage();
    void goodScoresHelpAndOthersDoLittleHarm();
    void theTruthOfUnreadRecordsHasNoEffect();
    void rankingLearnsFromLabelsAndMakesNone();
    void aSearchOrScoresComeBeforeTheFirstPositive();
    void aBlindRankingUsesNothingHidden();
    void onlyTheQueuesOrderCountsTowardStopping();
    void badRequestsAreExplained_data();
    void badRequestsAreExplained();
};

namespace {

ReadingRecord readingOf(std::string_view sequence, Count total)
{
    ReadingRecord record{.read = sequence.size(), .unread = total - sequence.size()};
    for (std::size_t at = 0; at < sequence.size(); ++at) {
        if (sequence[at] == '1')
            record.finds.push_back(at + 1);
    }
    return record;
}

std::string thinningSequence(Random& random)
{
    std::string sequence(20 + random.below(140), '0');
    for (std::size_t at = 0; at < sequence.size(); ++at)
        sequence[at] = random.chance(std::exp(-static_cast<double>(at) / 25)) ? '1' : '0';
    return sequence;
}

Simulation replay(const MadeUpReview& review, SimulationRequest request = {})
{
    const Sandbox sandbox;
    request.truth = "truth";
    return simulate(openReview(review.writeInto(sandbox))->snapshot(), request, {});
}

QStringList rankedIds(const QString& source, const QStringList& options = {})
{
    QStringList ids;
    for (const Json& line :
         jsonLines(cli(QStringList{"rank", source, "--question", "included", "--json"} + options).out))
        ids << QString::fromStdString(line["id"]);
    return ids;
}

void readInQueue(Review& review, const Hunt& hunt, int number)
{
    const SnapshotPtr snapshot = review.snapshot();
    const Form form = formFromJson(snapshot->codebook(), toText({{"included", number % 10 == 0}}));
    review.submit(EditLabels{
        .edits = {{identify(*snapshot->index, rowOf(review, "r" + std::to_string(number))), curatorId("ann"), form}},
        .hunt = hunt});
}

} // namespace

void HuntTest::pIsTheLeastOfAllWindows()
{
    Random random(5);
    for (int round = 0; round < 200; ++round) {
        const std::string sequence = thinningSequence(random);
        const auto unread = static_cast<unsigned>(random.below(200));
        const auto percent = static_cast<unsigned>(70 + random.below(30));
        const auto found = static_cast<unsigned>(std::ranges::count(sequence, '1'));
        const unsigned misses = found * 100 / percent + 1 - found;
        double least = misses > unread ? 0 : 1;
        for (unsigned window = 1, inWindow = 0; misses <= unread && window <= sequence.size(); ++window) {
            inWindow += sequence[sequence.size() - window] == '1' ? 1 : 0;
            least =
                std::min(least, cdf(boost::math::hypergeometric(misses + inWindow, window, unread + window), inWindow));
        }
        QVERIFY2(std::abs(stoppingP(readingOf(sequence, sequence.size() + unread), percent / 100.0) - least) < 1e-9,
                 sequence.c_str());
    }
    QCOMPARE(stoppingP({.unread = 10}, 0.95), 1);
    QCOMPARE(missesThatFail(18, 0.95), 1);
    QCOMPARE(missesThatFail(19, 0.95), 2);
}

void HuntTest::pMatchesSciPy()
{
    const QString path = sharedData("learning/stopping.json");
    if (path.isEmpty())
        QSKIP("The reference data is not here.");
    const Json cases = parseJson(bytesOf(path).toStdString())["cases"];
    QCOMPARE(cases.size(), 16);
    for (const Json& one : cases) {
        const double p = stoppingP(readingOf(one["sequence"].get<std::string>(), one["total"]), one["recall_target"]);
        QVERIFY2(std::abs(p - one["p"].get<double>()) < 1e-9, toText(one["case"]).c_str());
    }
}

void HuntTest::theFirstStopIsTheFirstSmallP()
{
    Random random(6);
    for (int round = 0; round < 40; ++round) {
        const std::string whole = thinningSequence(random);
        Count stop = 1;
        while (stoppingP(readingOf(whole.substr(0, stop), whole.size()), 0.9) >= 0.05 - 1e-9)
            ++stop;
        QCOMPARE(firstStop(readingOf(whole, whole.size()), 0.9, 0.95).value_or(whole.size()), stop);
    }
    // After 95 of 100 with no find, p is exactly 0.05, which is not enough.
    QCOMPARE(readsUntilStop({.unread = 100}, 0.95, 0.95), 96);
}

void HuntTest::textFindsThePositivesInEitherLanguage()
{
    for (const bool isFrench : {false, true}) {
        Simulation result = replay({.isFrench = isFrench});
        QCOMPARE_LT(result.readTo95, 45U);
        QCOMPARE_LT(result.stopAt.value(), 280U);
        QCOMPARE(result.recallAtStop, 1.0);
        QCOMPARE(result.order[0] % 10, 0);
        QVERIFY(result.order[1] % 10 != 0);
        std::ranges::sort(result.order);
        QVERIFY(std::ranges::equal(result.order, std::views::iota(0U, 300U)));
    }
}

void HuntTest::goodScoresHelpAndOthersDoLittleHarm()
{
    using enum MadeUpReview::Scores;
    const auto readTo95 = [](MadeUpReview::Scores scores, bool withScores) {
        Count sum = 0;
        for (const std::uint64_t seed : {1, 2, 3})
            sum += replay({.scores = scores, .signal = 0.15}, {.seed = seed, .withScores = withScores}).readTo95;
        return static_cast<double>(sum);
    };
    const double byText = readTo95(None, false);
    QCOMPARE(readTo95(Good, false), byText);
    QCOMPARE_LT(readTo95(Good, true), 0.8 * byText);
    QCOMPARE_LT(readTo95(Useless, true), 1.15 * byText);
    QCOMPARE_LT(readTo95(Backward, true), 1.15 * byText);
}

void HuntTest::theTruthOfUnreadRecordsHasNoEffect()
{
    const Sandbox sandbox;
    const QString source = MadeUpReview().writeInto(sandbox);
    const auto order = [&] {
        return cli({"simulate", source, "--truth", "truth", "--start", "r0,r1", "--json"}).json()["order"];
    };
    const Json before = order();
    QCOMPARE(before.size(), 300);
    QByteArrayList lines;
    for (Json record : jsonLines(bytesOf(source))) {
        if (std::find(before.begin() + 20, before.end(), record["id"]) != before.end())
            record["truth"] = record["truth"] == "yes" ? "no" : "yes";
        lines << QByteArray::fromStdString(toText(record));
    }
    sandbox.write("t.jsonl", lines.join('\n'));
    const Json after = order();
    QVERIFY(std::equal(before.begin(), before.begin() + 21, after.begin()));
    QVERIFY(before != after);
}

void HuntTest::rankingLearnsFromLabelsAndMakesNone()
{
    const Sandbox sandbox;
    const QString source = MadeUpReview{.isFrench = true}.writeInto(sandbox);
    {
        const auto review = openReview(source);
        for (const int number : {0, 10, 20, 1, 2, 3})
            label(*review, "r" + std::to_string(number), "ann", toText({{"included", number % 10 == 0}}));
        const SnapshotPtr snapshot = review->snapshot();
        const Hunt hunt{"included"};
        View view(snapshot, {}, {});
        const HuntOrder order = putInOrder(view, snapshot, hunt, makeRanker(*snapshot, hunt, view.selection, {}), {});
        QCOMPARE(order.readCount, 6);
        VERIFY_CONTAINS(order.explain(*snapshot, view.rows[6]),
                        QRegularExpression("^Raised by: .*(rétro|mémoire|décision)"));
        QCOMPARE(rankedIds(source).first().toStdString(), snapshot->index->id(view.rows[6]));
    }
    const QStringList ids = rankedIds(source);
    QCOMPARE(ids.size(), 294);
    QCOMPARE_GE(std::ranges::count_if(ids.first(10), MadeUpReview::isPositive), 9);
    QCOMPARE(rankedIds(source, {"--limit", "3"}), ids.first(3));
    QCOMPARE(rankedIds(source, {"--where", "id:r31 OR id:r30"}), QStringList({"r30", "r31"}));
    QCOMPARE(idsWhere(openReview(source)->snapshot(), "is:labeled").size(), 6);
}

void HuntTest::aSearchOrScoresComeBeforeTheFirstPositive()
{
    const Sandbox sandbox;
    QCOMPARE(rankedIds(MadeUpReview().writeInto(sandbox), {"--start-search", "id:r77"}).first(), "r77");
    const QString scored = MadeUpReview{.scores = MadeUpReview::Scores::Good}.writeInto(sandbox, "scored.jsonl");
    QVERIFY(std::ranges::all_of(rankedIds(scored).first(15), MadeUpReview::isPositive));
}

void HuntTest::aBlindRankingUsesNothingHidden()
{
    const auto blindOrder = [](MadeUpReview::Scores scores, const std::string& othersFind) {
        const Sandbox sandbox;
        const auto review = openReview(MadeUpReview{.scores = scores}.writeInto(sandbox));
        label(*review, "r1", "ann", R"({"included":false})");
        label(*review, othersFind, "bob", R"({"included":true})");
        const SnapshotPtr snapshot = Blinder(curatorId("ann")).blind(review->snapshot());
        const Hunt hunt{.subject = "included", .startingSearch = "included@m>0.9"};
        return rankUnread(snapshot, hunt, *makeRanker(*snapshot, hunt, Selection(snapshot, {}, {}), {}), {}).rows;
    };
    const Rows order = blindOrder(MadeUpReview::Scores::Good, "r10");
    QCOMPARE(order.size(), 299);
    QCOMPARE(order, blindOrder(MadeUpReview::Scores::Backward, "r33"));
}

void HuntTest::onlyTheQueuesOrderCountsTowardStopping()
{
    const Sandbox sandbox;
    const QString source = MadeUpReview{.size = 100}.writeInto(sandbox);
    auto review = openReview(source);
    const Hunt hunt{.subject = "included", .recall = 0.8, .confidence = 0.9};
    const auto progress = [&] {
        const SnapshotPtr snapshot = review->snapshot();
        return progressOf(*snapshot, snapshot->hunts.at(0), Selection(snapshot, {}, {}));
    };
    label(*review, "r90", "ann", R"({"included":true})");
    readInQueue(*review, hunt, 99);
    VERIFY_CONTAINS(progress().advice.text(), "cannot tell yet");
    readInQueue(*review, hunt, 80);
    VERIFY_CONTAINS(progress().advice.text(), "With so few positives");
    for (int number = 70; number >= 0; number -= 10)
        readInQueue(*review, hunt, number);
    VERIFY_CONTAINS(progress().advice.text(), "Too early to stop at 80% recall");

    int number = 0;
    for (Count more = readsUntilStop(progress().reading, 0.8, 0.9); more > 0; --more) {
        QVERIFY(!progress().mayStop);
        number += number % 10 == 9 ? 2 : 1;
        readInQueue(*review, hunt, number);
    }
    review.reset();
    review = openReview(source);
    QCOMPARE(progress().reading.finds, std::vector<Count>({2, 3, 4, 5, 6, 7, 8, 9, 10}));
    VERIFY_CONTAINS(progress().describeCounts(), "(outside this queue, 1 in 1)");
    const QString advice = "You can stop: with 90% confidence, at least 80% of the positives have been found.";
    QCOMPARE(progress().advice.text(), advice);
    VERIFY_CONTAINS(QString::fromStdString(toHtml(makeReport(review->snapshot(), {}, {}))), advice);

    review->submit(NoteHuntTurn{identify(*review->snapshot()->index, 98), curatorId("ann"), hunt});
    VERIFY_CONTAINS(progress().advice.text(), "read the 1 record that you skipped");
    const SnapshotPtr blind = Blinder(curatorId("bob")).blind(review->snapshot());
    QVERIFY(progressOf(*blind, hunt, Selection(blind, {}, {})).setAside.empty());
    label(*review, "r98", "ann", R"({"included":false})");
    QCOMPARE(progress().inOrder.back(), 98);
    QVERIFY(progress().mayStop);
}

void HuntTest::badRequestsAreExplained_data()
{
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<QString>("cause");
    QTest::newRow("field") << "simulate t.jsonl --truth nonesuch" << "nonesuch";
    QTest::newRow("one class") << "simulate t.jsonl --truth truth --where truth:no" << "only one class";
    QTest::newRow("no verdict") << "simulate t.jsonl --truth title" << "neither yes nor no in 300 records";
    QTest::newRow("start") << "simulate t.jsonl --truth truth --start r0,gone" << "no record “gone”";
    QTest::newRow("scores") << "simulate t.jsonl --truth truth --with-scores" << "No teacher scores";
    QTest::newRow("recall") << "simulate t.jsonl --truth truth --recall 95" << "such as 0.95";
    QTest::newRow("no text") << "simulate bare.jsonl --truth truth" << "no text to learn from";
    QTest::newRow("no text to rank") << "rank bare.jsonl --question included" << "no text to learn from";
    QTest::newRow("question") << "rank t.jsonl --question nonesuch" << "nonesuch";
    QTest::newRow("no start") << "rank t.jsonl --question included" << "--start-search";
}

void HuntTest::badRequestsAreExplained()
{
    QFETCH(QString, arguments);
    QFETCH(QString, cause);
    const Sandbox sandbox;
    MadeUpReview().writeInto(sandbox);
    MadeUpReview().writeInto(sandbox, "bare.jsonl");
    sandbox.write("bare.jsonl", "{\"id\":\"a\",\"truth\":1}\n{\"id\":\"b\",\"truth\":0}\n");
    QStringList words = arguments.split(' ');
    words[1] = sandbox.path(words[1]);
    const CliResult result = cli(words);
    QVERIFY(result.exitCode != 0 && result.out.isEmpty());
    VERIFY_CONTAINS(result.err, cause);
}

TIEBREAK_TEST_MAIN(HuntTest)
#include "hunt_test.moc"
