#include "app/base/text.h"
#include "app/disagreement/answers.h"
#include "app/disagreement/breakdowns.h"
#include "app/disagreement/queues.h"
#include "app/disagreement/scores.h"
#include "app/present/completion.h"
#include "app/query/terms.h"
#include "app/stats/answer_counts.h"
#include "tests/support/sandbox.h"

using namespace tiebreak;
using namespace tiebreak::test;

class AgreementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void krippendorffsFourCoders();
    void threeModelsOnStudyDesign();
    void missingAnswersAreNoClass();
    void undefinedFiguresSayWhy();
    void aTinyGroupDoesNotTopTheList();
    void everyCountLeadsToThatManyRecords();
    void scoresOnAnEdgeFallWhereTheQueryFindsThem();
    void queuesExplainTheirFirstRecord();
    void completionOffersFieldsAndValues();
};

namespace {

/// One text a rater, one letter a record; "-" is no answer.
Agreement agreementOf(const QStringList& raters, const QString& classes)
{
    Ratings ratings{classes.split("", Qt::SkipEmptyParts), static_cast<std::size_t>(raters.size())};
    for (qsizetype record = 0; record < raters.front().size(); ++record) {
        std::vector<int> pattern;
        for (const QString& answers : raters)
            pattern.push_back(static_cast<int>(classes.indexOf(answers[record])));
        ++ratings.patterns[pattern];
    }
    return measureAgreement(ratings);
}

QString sixDigits(const std::vector<std::optional<double>>& values)
{
    QStringList texts;
    for (const std::optional<double> value : values)
        texts << (value ? QString::number(*value, 'f', 6) : QString("undefined"));
    return texts.join(' ');
}

/// The first cell whose query does not match as many records as it shows.
QString firstWrongCell(const RaterPair& pair, const ReportTable& table, int& checked)
{
    for (const std::vector<ReportCell>& row : table.rows) {
        for (const ReportCell& cell : row) {
            if (cell.query.isEmpty() || cell.text != formatCount(toQString(cell.raw).toULongLong()))
                continue;
            ++checked;
            if (std::to_string(pair.select(cell.query, {}).count()) != cell.raw)
                return cell.query;
        }
    }
    return {};
}

} // namespace

void AgreementTest::krippendorffsFourCoders()
{
    const QStringList coders{"123321412---", "1233224125--", "-3332342251-", "12332441251-"};
    QStringList withLoneAnswer = coders;
    withLoneAnswer[2][11] = u'3';
    const Agreement all = agreementOf(withLoneAnswer, "12345");
    QCOMPARE(sixDigits({all.observed, all.cohenKappa, all.fleissKappa, all.krippendorffAlpha, all.gwetAc1}),
             "0.818182 undefined 0.761169 0.743421 0.775444");
    const Agreement two = agreementOf(coders.first(2), "12345");
    QCOMPARE(two.n, 9U);
    QCOMPARE(
        sixDigits({two.observed, two.cohenKappa, two.cohenError, two.fleissKappa, two.krippendorffAlpha, two.gwetAc1}),
        "0.888889 0.844828 0.146542 0.843478 0.852174 0.864916");
}

void AgreementTest::threeModelsOnStudyDesign()
{
    if (sharedData("metacan/round1").isEmpty())
        QSKIP("The reference data is not beside the project.");
    const Sandbox sandbox;
    std::map<std::string, Json> records;
    for (const char* model : {"codex", "opus", "grok"}) {
        for (Json entry :
             parseJson(bytesOf(sharedData(QString("metacan/round1/labels_%1.json").arg(QString::fromLatin1(model))))
                           .toStdString())) {
            entry["model"] = model;
            records[entry["id"]]["direct_labels"].push_back(entry);
            records[entry["id"]]["id"] = entry["id"];
        }
    }
    QByteArray lines;
    for (const auto& [id, record] : records)
        lines += QByteArray::fromStdString(toText(record)) + '\n';
    const QStringList command{"agreement", sandbox.write("r.jsonl", lines), "--question", "study_design", "--json",
                              "--raters"};
    const Json three = cli(command + QStringList{"direct-codex,opus,grok"}).json();
    QCOMPARE(sixDigits({three["observed"], three["fleiss_kappa"], three["krippendorff_alpha"]}),
             "0.840000 0.741972 0.745413");
    const Json two = cli(command + QStringList{"direct-codex,opus"}).json();
    QCOMPARE(sixDigits(
                 {two["n"], two["cohen_kappa"], two["cohen_kappa_se"], two["fleiss_kappa"], two["krippendorff_alpha"]}),
             "25.000000 0.618321 0.119786 0.609883 0.617685");
}

void AgreementTest::missingAnswersAreNoClass()
{
    const Agreement agreement = agreementOf({"xxy-xy", "x-yyxx"}, "xy");
    QCOMPARE(agreement.n, 4U);
    QCOMPARE(sixDigits({agreement.observed, agreement.cohenKappa}), "0.750000 0.500000");
    QVERIFY(agreement.matrix == (std::vector<std::vector<Count>>{{2, 0}, {1, 1}}));
}

void AgreementTest::undefinedFiguresSayWhy()
{
    VERIFY_CONTAINS(agreementOf({"x-", "-x"}, "xy").undefinedReason, "no record");
    const Sandbox sandbox;
    const Json json = cli({"agreement", sandbox.realRecords(), "--question", "categories.metaresearch", "--raters",
                           "codex,gemma", "--json"})
                          .json();
    COMPARE_JSON(
        json,
        R"({"n":5,"observed":1.0,"cohen_kappa":null,"cohen_kappa_se":null,"fleiss_kappa":null,"krippendorff_alpha":null,)"
        R"("gwet_ac1":1.0,"classes":["yes","no"],"matrix":[[0,0],[0,5]],"undefined_reason":"only one class was ever chosen"})");
}

void AgreementTest::aTinyGroupDoesNotTopTheList()
{
    QCOMPARE(sixDigits({wilsonInterval(1, 1).low, wilsonInterval(81, 263).low, wilsonInterval(81, 263).high}),
             "0.206549 0.255289 0.366210");
    const Sandbox sandbox;
    QByteArray lines;
    for (int number = 0; number < 41; ++number) {
        lines += QString(R"({"id":"W%1","lang":"%2","prediction":{"genre_codex":"review","genre_gemma":"%3"}})")
                     .arg(number)
                     .arg(number == 0 ? QString("de") : QString("en"),
                          number % 2 == 0 ? QString("other") : QString("review"))
                     .toUtf8();
    }
    const SnapshotPtr snapshot = openReview(sandbox.write("r.jsonl", lines))->snapshot();
    const ReportTable table =
        splitRates({snapshot, {}, snapshot->rater("codex"), snapshot->rater("gemma")}, 3, "lang", {});
    VERIFY_CONTAINS(QString::fromStdString(table.toCsv()), "to\r\nen,40,20,0.5,");
}

void AgreementTest::everyCountLeadsToThatManyRecords()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(1500));
    const QStringList splits = idsWhere(review->snapshot(), "split:categories").mid(0, 12) +
                               idsWhere(review->snapshot(), "split:genre").mid(0, 30);
    for (qsizetype at = 0; at < splits.size(); ++at)
        label(*review, splits[at].toStdString(), "Zoé B",
              at % 3 == 0 ? R"({"genre":"methods","categories":["insufficient_payload"]})"
                          : R"({"genre":"empirical","categories":[]})");
    const SnapshotPtr snapshot = review->snapshot();
    int checked = 0;
    for (const char* second : {"gemma", "Zoé B", "demo-model"}) {
        const RaterPair pair{snapshot, "year>2003 OR lang:fr", snapshot->rater("codex"), snapshot->rater(second)};
        const Overview overview = compareAnswers(pair, {});
        QCOMPARE(firstWrongCell(pair, overview.table, checked), "");
        for (const QuestionIndex question : overview.questions) {
            QCOMPARE(firstWrongCell(pair, overview.confusions[question].asTable(pair), checked), "");
            QCOMPARE(firstWrongCell(pair, sidings(pair, question, {}), checked), "");
        }
        for (const QString& field : QStringList{"year", "cited_by", "funders", "ca_institutions", "routes.ca_fund",
                                                "is", "gap", "categories@gemma"})
            QCOMPARE(firstWrongCell(pair, splitRates(pair, 3, field, {}), checked), "");
    }
    QVERIFY(checked > 500);
}

void AgreementTest::scoresOnAnEdgeFallWhereTheQueryFindsThem()
{
    const Sandbox sandbox;
    QByteArray lines;
    for (int step = 0; step <= 1600; ++step) {
        lines +=
            QString(
                R"({"id":"W%1","prediction":{"about_ca_topic_score_codex":%2,"about_ca_topic_score_gemma":%3,"teacher_disagreement_score":%2}})")
                .arg(step)
                .arg(step / 1600.0)
                .arg((step * 7 % 1601) / 1600.0)
                .toUtf8();
    }
    const SnapshotPtr snapshot = openReview(sandbox.write("r.jsonl", lines))->snapshot();
    const RaterPair pair{snapshot, {}, snapshot->rater("codex"), snapshot->rater("gemma")};
    ScoreSpreads spreads = spreadScores(pair, 5, flagYes, {});
    spreads.distributions.push_back(spreads.scoreAgainstScore.value());
    for (const Spread& spread : spreads.distributions) {
        ReportTable table{{}, {{}}};
        for (std::size_t cell = 0; cell < spread.counts.size(); ++cell)
            table.rows.front().push_back(spread.describe({cell % 40, cell % 40, cell / 40, cell / 40}));
        int checked = 0;
        QCOMPARE(firstWrongCell(pair, table, checked), "");
        QCOMPARE(spread.describe({0, 39, 0, spread.y ? 39U : 0U}).raw, "1601");
    }
}

void AgreementTest::queuesExplainTheirFirstRecord()
{
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(sandbox.realRecords())->snapshot();
    ViewSpec spec{"lang:en"};
    QStringList reasons;
    for (const Queue& queue : queuesFor(snapshot->codebook(), 1)) {
        spec = withQueue(snapshot->codebook(), spec, queue);
        reasons << reasonFor(*snapshot->index, View(snapshot, spec, {}).rows.front(), queue.kind);
    }
    QCOMPARE(reasons.first(4),
             QStringList({"Here the gap is 0.640, on Genre.", "Here they differ on Study design, Genre.",
                          "Here Codex scores 0.002 on Canada’s research system, against 0.138.",
                          "Here Gemma answers Not applicable (0.004), and scores Simulation or modeling at 0.907."}));
    QCOMPARE(spec.query, "lang:en");
    QVERIFY(idsWhere(snapshot, "", "random.1") != idsWhere(snapshot, "", "random.2"));
}

void AgreementTest::completionOffersFieldsAndValues()
{
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(sandbox.realRecords())->snapshot();
    const auto first = [&](const QString& typed) {
        const Completions completions = completeQuery(snapshot, typed, {});
        return completions.items.empty() ? QString()
                                         : typed.left(completions.span.start) + completions.items.front().text;
    };
    QCOMPARE(first("moss -(genre@co"), "moss -(genre@codex:");
    QCOMPARE(first("genre@codex:review,me"), "genre@codex:review,methods");
    QCOMPARE(first("ca_institutions:\"y of tor"), "ca_institutions:\"University of Toronto\"");
    QCOMPARE(first("has:do"), "has:doi");
    QCOMPARE(first("peer rev"), "");
}

TIEBREAK_TEST_MAIN(AgreementTest)
#include "agreement_test.moc"
