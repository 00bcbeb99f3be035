#include "app/analysis/disagreement/answers.h"
#include "app/analysis/disagreement/breakdowns.h"
#include "app/analysis/disagreement/queues.h"
#include "app/analysis/disagreement/scores.h"
#include "app/base/text.h"
#include "app/query/terms.h"
#include "tests/support/figures.h"
#include "tests/support/sandbox.h"

using namespace tiebreak;
using namespace tiebreak::test;

class DisagreementFiguresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTinyGroupDoesNotTopTheList();
    void everyCountLeadsToThatManyRecords();
    void scoresOnAnEdgeFallWhereTheQueryFindsThem();
    void queuesExplainTheirFirstRecord();
};

void DisagreementFiguresTest::aTinyGroupDoesNotTopTheList()
{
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
        splitRates({snapshot, {}, snapshot->rater("codex"), snapshot->rater("gemma")}, {3}, "lang", {});
    VERIFY_CONTAINS(QString::fromStdString(table.toCsv()), "to\r\nen,40,20,0.5,");
}

void DisagreementFiguresTest::everyCountLeadsToThatManyRecords()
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
        QCOMPARE(firstWrongCell(snapshot, pair.query, overview.table, checked), "");
        for (const QuestionIndex question : overview.questions) {
            QCOMPARE(firstWrongCell(snapshot, pair.query, overview.confusions[question].asTable(pair), checked), "");
            QCOMPARE(firstWrongCell(snapshot, pair.query, sidings(pair, question, {}), checked), "");
        }
        for (const QString& field : QStringList{"year", "cited_by", "funders", "ca_institutions", "routes.ca_fund",
                                                "is", "gap", "categories@gemma"})
            QCOMPARE(firstWrongCell(snapshot, pair.query, splitRates(pair, {3}, field, {}), checked), "");
    }
    QVERIFY(checked > 500);
}

void DisagreementFiguresTest::scoresOnAnEdgeFallWhereTheQueryFindsThem()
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
        QCOMPARE(firstWrongCell(snapshot, pair.query, table, checked), "");
        QCOMPARE(spread.describe({0, 39, 0, spread.y ? 39U : 0U}).raw, "1601");
    }
}

void DisagreementFiguresTest::queuesExplainTheirFirstRecord()
{
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(sandbox.realRecords())->snapshot();
    ViewSpec spec{"lang:en"};
    QStringList reasons;
    for (const Queue& queue : queuesFor(snapshot, {})) {
        spec = withQueue(snapshot, spec, queue);
        reasons << reasonFor(snapshot, View(snapshot, spec, {}).rows.front(), queue);
    }
    QCOMPARE(reasons.first(4),
             QStringList({"Here the gap is 0.640, on Genre.", "Here they differ on Study design, Genre.",
                          "Here Codex scores 0.002 on Canada’s research system, against 0.138.",
                          "Here Gemma answers Not applicable (0.004), and scores Simulation or modeling at 0.907."}));
    QCOMPARE(spec.query, "lang:en");
    QVERIFY(idsWhere(snapshot, "", "random.1") != idsWhere(snapshot, "", "random.2"));
}

TIEBREAK_TEST_MAIN(DisagreementFiguresTest)
#include "disagreement_test.moc"
