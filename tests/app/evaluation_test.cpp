#include "app/analysis/audit/estimate_tables.h"
#include "app/analysis/disagreement/breakdowns.h"
#include "app/analysis/disagreement/queues.h"
#include "app/analysis/evaluation/curve.h"
#include "app/analysis/evaluation/metric_tables.h"
#include "app/base/text.h"
#include "app/query/catalog.h"
#include "tests/support/figures.h"
#include "tests/support/population.h"

#include <QRandomGenerator>

#include <cmath>

using namespace tiebreak;
using namespace tiebreak::test;

class EvaluationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFiguresAreThoseOfScikitLearn();
    void aFlagWorkedOutOnPaper();
    void areasAgreeWithCountingEveryPair();
    void everyFigureLeadsToItsRecords();
    void aCorrectionOverridesTheFile();
    void aLabelThatNoTeacherKnowsCountsOnceItIsAClass();
    void whatIsMissingIsSaidInWords();
    void accuracyIsNotLeftToMislead();
    void aSampleGivesWeightedAccuracy();
    void theWeakSliceLeads();
    void tinyGroupsRestatementsAndAnswersDoNotLead();
    void aSlicesQuerySelectsIt();
};

namespace {

/// Returns the path of the first expected value that is not within 1e-8 of the actual one.
QString firstDifference(const Json& expected, const Json& actual)
{
    const Json found = actual.flatten();
    const Json wanted = expected.flatten();
    for (const auto& item : wanted.items()) {
        const Json value = found.value(item.key(), Json("absent"));
        const bool areNumbers = value.is_number() && item.value().is_number();
        if (areNumbers ? std::abs(value.get<double>() - item.value().get<double>()) > 1e-8 : value != item.value())
            return toQString(item.key() + " is " + toText(value));
    }
    return {};
}

Json evaluated(const QString& source, const QString& question, const QStringList& more = {})
{
    return cli(QStringList{"evaluate", source, "--question", question, "--json"} + more).json();
}

/// Each line has the label, and the scores of the teachers a and b.
QString flagTable(const Sandbox& sandbox, const QStringList& lines)
{
    QByteArray table = "id,title,truth,score_a,score_b\n";
    for (qsizetype at = 0; at < lines.size(); ++at)
        table += QString("r%1,Work,%2\n").arg(at).arg(lines[at]).toUtf8();
    sandbox.write("f.csv.codebook.json", R"({"codebook":1,"teachers":["a","b"],"questions":[
        {"key":"hit","kind":"flag","scores":"score_{teacher}","threshold":0.5,"earlier":"truth"}]})");
    return sandbox.write("f.csv", table);
}

Scoreboard scoreboardOf(const SnapshotPtr& snapshot, const QString& subject)
{
    return {snapshot, {{}, requireSubject(snapshot->codebook(), subject), snapshot->reference()}, {}};
}

} // namespace

void EvaluationTest::theFiguresAreThoseOfScikitLearn()
{
    if (sharedData("learning").isEmpty())
        QSKIP("The reference data is absent.");
    const Sandbox sandbox;
    const Json expected = parseJson(bytesOf(sharedData("learning/evaluation.expected.json")).toStdString());
    const QString notes = sandbox.write("e.csv", bytesOf(sharedData("learning/evaluation.csv")));
    const QString nudging = sandbox.write("n.csv", bytesOf(sharedData("screening/nudging.csv")));
    const Json& ofNotes = expected["evaluation.csv"];
    QCOMPARE(firstDifference(ofNotes["evaluate"], evaluated(notes, "class")), "");
    QCOMPARE(firstDifference(ofNotes["evaluate where lang:cy"], evaluated(notes, "class", {"--where", "lang:cy"})), "");
    for (const auto& [raters, key] :
         {std::pair{"v2,reference", "slices of v2 and the truth"}, {"v1,v2", "slices of v1 and v2"}})
        QCOMPARE(firstDifference(ofNotes[key], cli({"slices", notes, "--question", "class", "--raters",
                                                    QString::fromUtf8(raters), "--json"})
                                                   .json()["slices"]),
                 "");
    Json margins;
    for (const Json& line : jsonLines(cli({"list", notes, "--sort", "margin.class@v2", "--fields", "id,margin.class@v2",
                                           "--limit", "5", "--json"})
                                          .out))
        margins[line["id"].get<std::string>()] = line["margin.class@v2"];
    QCOMPARE(firstDifference(ofNotes["lowest margins of v2"], margins), "");
    QCOMPARE(firstDifference(expected["nudging.csv"]["evaluate"], evaluated(nudging, "included")), "");
    for (const auto& target : expected["nudging.csv"]["threshold_at_recall"].items()) {
        const Json raters = evaluated(nudging, "included", {"--recall", toQString(target.key())})["raters"];
        for (const auto& teacher : target.value().items())
            QCOMPARE(firstDifference(teacher.value(), raters[teacher.key()]["threshold_at_recall"]), "");
    }
}

void EvaluationTest::aFlagWorkedOutOnPaper()
{
    const Sandbox sandbox;
    const QString source = flagTable(
        sandbox, {"yes,0.9,0.999999", "yes,0.4,0.6", "no,0.4,0.999999", "no,0.1,0.2", "yes,0.5,0.3", ",0.7,0.7"});
    const Json result = evaluated(source, "hit", {"--recall", "0.6"});
    const Json onPaper =
        parseJson(R"({"n":5,"comparison":{"fixed":1,"broken":2,"p":1},"raters":{"a":{"accuracy":0.8,"macro_f1":0.8,
        "brier":0.158,"ece":0.18,"threshold_at_recall":0.5,"classes":{"yes":{"precision":1,"f1":0.8,"support":3},"no":{"recall":1,"support":2}}}}})");
    QCOMPARE(firstDifference(onPaper, result), "");
    const Json& first = result["raters"]["a"];
    QCOMPARE(first["classes"]["yes"]["roc_auc"].get<double>(), 5.5 / 6);
    QCOMPARE(first["classes"]["yes"]["average_precision"].get<double>(), (1 + 1 + 0.75) / 3);
    QCOMPARE(first["classes"]["no"]["average_precision"].get<double>(), (1 + 2.0 / 3) / 2);
    QVERIFY(std::abs(result["raters"]["b"]["log_loss"].get<double>() +
                     std::log(0.999999 * 0.6 * 0.000001 * 0.8 * 0.3) / 5) < 1e-9);
    QCOMPARE(cli({"list", source, "--fields", "margin.hit@a,peak.hit@a", "--where", "id:r1,r5", "--json"}).out,
             "{\"margin.hit@a\":-0.2,\"peak.hit@a\":0.6}\n{\"margin.hit@a\":null,\"peak.hit@a\":0.7}\n");
}

void EvaluationTest::areasAgreeWithCountingEveryPair()
{
    QRandomGenerator chance(5);
    for (int round = 0; round < 20; ++round) {
        const Sandbox sandbox;
        std::vector<std::pair<double, bool>> records{{0, true}, {1, false}};
        for (int count = chance.bounded(60); count > 0; --count)
            records.emplace_back(chance.bounded(11) / 10.0, chance.bounded(3) == 0);
        QStringList lines;
        double wins = 0;
        double precisions = 0;
        for (const auto& [score, isYes] : records) {
            lines << QString("%1,%2,0").arg(static_cast<int>(isYes)).arg(score);
            double above = 0;
            double yesAbove = 0;
            for (const auto& [other, isOtherYes] : records) {
                wins += isYes && !isOtherYes
                            ? (static_cast<int>(score > other) + static_cast<int>(score >= other)) / 2.0
                            : 0;
                above += static_cast<int>(other >= score);
                yesAbove += static_cast<int>(other >= score && isOtherYes);
            }
            precisions += isYes ? yesAbove / above : 0;
        }
        const Scoreboard board = scoreboardOf(openReview(flagTable(sandbox, lines))->snapshot(), "hit");
        const ScoreRanking ranking(board.evaluation, 0, flagYes, {});
        QCOMPARE(ranking.rocAuc().value(), wins / ranking.all().found / ranking.all().falseAlarms);
        QCOMPARE(ranking.averagePrecision().value(), precisions / ranking.all().found);
    }
}

void EvaluationTest::everyFigureLeadsToItsRecords()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(900));
    const QStringList ids = idsWhere(review->snapshot(), "", "gap", true).mid(0, 45);
    for (qsizetype at = 0; at < ids.size(); ++at)
        label(*review, ids[at].toStdString(), "Zoé B",
              at % 3 == 0 ? R"({"genre":"methods","categories":["sts","open_science"],"about_ca_topic":true})"
                          : R"({"genre":"empirical","categories":[],"about_ca_topic":false})");
    const SnapshotPtr snapshot = review->snapshot();
    const QString query = "year>2003 OR lang:fr";
    int checked = 0;
    for (const char* truth : {"reference", "gemma"}) {
        for (const QString& subject :
             QStringList{"genre", "genre.methods", "categories", "categories.sts", "about_ca_topic", "domain"}) {
            const Scoreboard board(snapshot,
                                   {query, requireSubject(snapshot->codebook(), subject), snapshot->rater(truth)}, {});
            const Evaluation& evaluation = board.evaluation;
            const Curve curve(evaluation, 0, evaluation.subject().classIndex.value_or(0), {});
            std::vector tables{summaryTable(board), classMetricsTable(board, 0), calibrationTable(board, 0),
                               curve.outcomeTable(curve.ranking.at(0.01F)), curve.pointsTable()};
            tables.back().rows.resize(std::min<std::size_t>(tables.back().rows.size(), 10));
            if (!evaluation.isMulti())
                tables.push_back(confusionTable(evaluation, 0));
            if (board.usualVersions())
                tables.push_back(changesByClassTable(evaluation, {}));
            for (const ReportTable& table : tables)
                QCOMPARE(firstWrongCell(snapshot, query, table, checked), "");
        }
    }
    QVERIFY(checked > 400);
}

void EvaluationTest::aCorrectionOverridesTheFile()
{
    const Sandbox sandbox;
    const auto review = openReview(fieldNotes(sandbox));
    const Count wrong = scoreboardOf(review->snapshot(), "class").answers[1].wrong;
    const ViewSpec queue = withQueue(review->snapshot(), {"has:lang"}, queueFor(review->snapshot(), {{0}, 1, 0}));
    QCOMPARE(queue.query, "has:lang split.class@v2@reference:yes split.class@v1@reference:no");
    QCOMPARE(queueOf(review->snapshot(), queue).value().name, "What V2 broke");
    QCOMPARE(queryBehindMistakes(review->snapshot(), queue), "has:lang");
    QCOMPARE(idsWhere(review->snapshot(), queue.query, queue.sort).first(3), QStringList({"n0", "n15", "n16"}));

    label(*review, "n0", "ann", R"({"class":"fen","via":{"class":"v2"}})");
    label(*review, "n15", "ann", R"({"class":"heath"})");
    label(*review, "n16", "ann", R"({"class":"bog"})");
    label(*review, "n16", "bob", R"({"class":"fen"})");
    QCOMPARE(idsWhere(review->snapshot(), "id:n0,n15,n16 class@reference:heath"), QStringList({"n15", "n16"}));
    const Scoreboard board = scoreboardOf(review->snapshot(), "class");
    QCOMPARE(board.answers[1].wrong, wrong - 1);
    VERIFY_CONTAINS(board.description(), "398 with the file’s label, and 2 with a curator’s answer");
    VERIFY_CONTAINS(board.cautions().join(' '), "changed 1 label");
    VERIFY_CONTAINS(board.cautions().join(' '), "Curators differ on 1 record");
    VERIFY_CONTAINS(board.cautions().join(' '), "took 1 answer from a teacher");
    QCOMPARE(idsWhere(review->snapshot(), withoutTakenTerm(board.evaluation)).size(), 399);

    label(*review, "n1", "Reference", R"({"class":"heath"})");
    QCOMPARE(idsWhere(review->snapshot(), "has:class@reference"), QStringList{"n1"});
    QCOMPARE(scoreboardOf(review->snapshot(), "class").evaluation.size(), 400U);
}

void EvaluationTest::aLabelThatNoTeacherKnowsCountsOnceItIsAClass()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("a.csv", "id,text,label,p_cat,p_dog\n1,A,Eel,0.9,0.1\n2,B,cat,0.8,0.2\n3,C,"
                                                  "dog,0.3,0.7\n4,D,dog,0.3,0.7\n5,E,dog,0.4,0.6\n");
    const CliResult before = cli({"evaluate", source, "--question", "class", "--json"});
    QCOMPARE(before.json()["raters"]["model"]["accuracy"].get<double>(), 1.0);
    VERIFY_CONTAINS(toQString(toText(before.json()["notes"])), "labels that are not a class, such as Eel");
    const auto saysLeftOut = [](const QString& file, const QString& query) {
        return cli({"evaluate", file, "--question", "class", "--where", query, "--json"}).out.contains("not a class");
    };
    QVERIFY(!saysLeftOut(source, "-id:1"));
    const QString corrected = sandbox.write("b.csv", bytesOf(source));
    label(*openReview(corrected), "1", "ann", R"({"class":"cat"})");
    QVERIFY(!saysLeftOut(corrected, "-id:2"));

    QCOMPARE(cli({"codebook", source, "--add", "class.eel"}).exitCode, 0);
    const CliResult after = cli({"evaluate", source, "--question", "class", "--json"});
    QCOMPARE(after.json()["raters"]["model"]["accuracy"].get<double>(), 0.8);
    QVERIFY(!(after.err + QString::fromUtf8(after.out)).contains("not a class"));
}

void EvaluationTest::whatIsMissingIsSaidInWords()
{
    const Sandbox sandbox;
    const CliResult unlabeled = cli({"evaluate", sandbox.realRecords(), "--question", "genre", "--json"});
    QCOMPARE(
        firstDifference(parseJson(R"({"n":0,"raters":{"codex":{"accuracy":null,"ece":null}},"comparison":{"p":1}})"),
                        unlabeled.json()),
        "");
    VERIFY_CONTAINS(unlabeled.err, "There is no reference for “Genre”");

    const QString answers =
        sandbox.write("a.csv", "id,text,label,pred\n1,x,cat,cat\n2,y,dog,cat\n3,z,dog,dog\n4,w,eel,dog\n");
    const QString text = QString::fromUtf8(cli({"evaluate", answers, "--question", "class"}).out);
    VERIFY_CONTAINS(text, "No scores: it gives none");
    VERIFY_CONTAINS(text, "Never chosen");
    QVERIFY(!text.contains(QRegularExpression("undefined|nan", QRegularExpression::CaseInsensitiveOption)));

    // A confidence alone would give the true class's score only where the model is right.
    const Json confident =
        evaluated(sandbox.write("c.csv",
                                "id,text,label,pred,confidence\n1,x,cat,cat,0.9\n2,y,dog,cat,0.7\n3,z,eel,eel,0.6\n"),
                  "class")["raters"]
            .front();
    QCOMPARE(
        firstDifference(parseJson(R"({"log_loss":null,"brier":null,"ece":0.4,"classes":{"cat":{"roc_auc":null}}})"),
                        confident),
        "");
    QCOMPARE(cli({"evaluate", answers, "--question", "class", "--raters", "reference"}).exitCode, 2);
    QCOMPARE(cli({"evaluate", answers, "--question", "class", "--recall", "95"}).exitCode, 2);
}

void EvaluationTest::accuracyIsNotLeftToMislead()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(60));
    for (const QString& id : idsWhere(review->snapshot(), ""))
        label(*review, id.toStdString(), "ann", R"({"categories":[]})");
    const Scoreboard board = scoreboardOf(review->snapshot(), "categories");
    VERIFY_CONTAINS(describeAccuracy(board), "(for 2 of ");
    VERIFY_CONTAINS(verdictOn(board.evaluation, {}, changesBetween(board.evaluation, {})), "decide different classes");
    VERIFY_CONTAINS(board.cautions().front(), "Always answering “No category” would be right on 100%");
}

void EvaluationTest::aSampleGivesWeightedAccuracy()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, 100, highBelowTen));
    draw(*review, twoStrata(10));
    for (const std::string& id : sampledIds(*review))
        label(*review, id, "ann", R"({"hit":false})");
    const Scoreboard board = scoreboardOf(review->snapshot(), "hit");
    QCOMPARE(board.answers[0].accuracy(), 0.5);
    VERIFY_CONTAINS(board.cautions().join(' '), "10 labels from a drawn sample");
    const EstimateTable weighted =
        raterEstimates({review->snapshot(), "s", {}}, board.evaluation.subject(), board.evaluation.raters(), {});
    QCOMPARE(weighted.lines.front().estimate.value.value(), 0.9);
    int checked = 0;
    QCOMPARE(firstWrongCell(review->snapshot(), {}, weighted.table, checked), "");
}

void EvaluationTest::theWeakSliceLeads()
{
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(fieldNotes(sandbox))->snapshot();
    const Scoreboard board = scoreboardOf(snapshot, "class");
    QCOMPARE(headlineOf(slicesOf(board.evaluation.pairWith(1), {0}, {})).text,
             "Records in French and with Source “thesis”: 100% of 27 differ, against 5.6% elsewhere.");
    VERIFY_CONTAINS(headlineOf(slicesOf(board.evaluation.pairWith(0), {0}, {})).text, "No group");
    const SliceChanges worst = changesBySlice(board.evaluation, {}, {}).front();
    QCOMPARE(worst.query, "lang:fr source:thesis");
    QCOMPARE(std::pair(worst.changes.fixed, worst.changes.broken), std::pair(Count{0}, Count{21}));
}

void EvaluationTest::tinyGroupsRestatementsAndAnswersDoNotLead()
{
    const Sandbox sandbox;
    QByteArrayList lines;
    for (int number = 0; number < 600; ++number) {
        const bool isWeak = number % 6 == 0;
        const bool isWrong = number < 5 || (isWeak && number % 12 == 0) || number % 23 == 0;
        lines << QByteArray::fromStdString(toText({{"id", number},
                                                   {"text", "x"},
                                                   {"label", "cat"},
                                                   {"pred", isWrong ? "dog" : "cat"},
                                                   {"country", isWeak ? "Saint Lucia, W.I." : "CA"},
                                                   {"is_island", isWeak},
                                                   {"batch", number < 5 ? "pilot" : "main"},
                                                   {"second_opinion", isWrong ? "dog" : "cat"},
                                                   {"loss", isWrong ? 0.75 : 0.25},
                                                   {"row", number}}));
    }
    const Json slices = cli({"slices", sandbox.write("r.jsonl", lines.join('\n')), "--question", "class", "--raters",
                             "earlier,model", "--json"})
                            .json()["slices"];
    QCOMPARE(slices.size(), 1U);
    const Json island{{"query", "country:\"Saint Lucia, W.I.\""}, {"n", 100}, {"stands_out", true}};
    QCOMPARE(firstDifference(island, slices[0]), "");
}

void EvaluationTest::aSlicesQuerySelectsIt()
{
    int checked = 0;
    for (const std::uint32_t seed : {1, 2, 3}) {
        const Sandbox sandbox;
        QRandomGenerator chance(seed);
        const std::vector<Json> tags{"Été", "été", "a..b", "OR", "", nullptr, "-x", "\"q\"", "1.50"};
        const auto tag = [&] { return tags[chance.bounded(static_cast<int>(tags.size()))]; };
        QByteArrayList lines;
        for (int number = 0; number < 1500; ++number) {
            lines << QByteArray::fromStdString(
                toText({{"id", number},
                        {"title", "t"},
                        {"abstract", number % 4 == 0 ? "" : "x"},
                        {"included", number % 9 == 0 ? Json() : Json(chance.bounded(3) == 0)},
                        {"score_m", chance.bounded(100) / 100.0},
                        {"tags", Json::array({tag(), tag()})},
                        {"the kind", tag()},
                        {"pages", chance.bounded(4) == 0 ? Json() : Json(chance.bounded(900) / 7.0)},
                        {"cites", std::max(0, chance.bounded(-200, 200))},
                        {"year", chance.bounded(2000, 2005)}}));
        }
        const SnapshotPtr snapshot = openReview(sandbox.write("r.jsonl", lines.join('\n')))->snapshot();
        for (const QString& query : QStringList{"", "year>2001", "cites>0", "has:pages"}) {
            const RaterPair pair{snapshot, query, snapshot->rater("m"), snapshot->reference()};
            QCOMPARE(firstWrongCell(snapshot, query, sliceRates(slicesOf(pair, {0}, {})), checked), "");
        }
    }
    QVERIFY(checked > 300);
}

TIEBREAK_TEST_MAIN(EvaluationTest)
#include "evaluation_test.moc"
