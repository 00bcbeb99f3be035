#include "app/analysis/audit/progress_tables.h"
#include "app/base/text.h"
#include "app/output/report/html.h"
#include "app/output/report/methods.h"
#include "app/output/report/report.h"
#include "tests/support/figures.h"
#include "tests/support/population.h"

#include <ranges>

using namespace tiebreak;
using namespace tiebreak::test;

class ReportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReportSaysWhatWasDone();
    void itOpensWithFindingsAndExplainsEveryGap();
    void theChosenIntervalLeads();
    void theExpectedIntervalIsThatOfATypicalSample();
    void aCommandPrintsTheEvaluationAsPdf();
};

void ReportTest::theReportSaysWhatWasDone()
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
    const StudyProgress studyProgress = progressOf(study);
    QStringList counts;
    for (const auto& row : flowTable(study, studyProgress).rows)
        counts << row[1].text;
    QCOMPARE(counts.join(' '), "100 92 8 1 1 3 3 1 1 1");
    VERIFY_CONTAINS(asLines(cautionsOn(study, studyProgress)).text(), "2 records passed over");
    const QString methods = methodsOf(study, studyProgress, {0, flagYes});
    for (const char* fact : {"8 of 100 records", "2 strata (seed 5)", "allocated equally", "2 coders gave 13 labels",
                             "No coder had been shown", "(adjudicated: 1; unresolved: 1; not yet adjudicated: 1)",
                             "also one of the coders", "incomplete for 2 records"})
        VERIFY_CONTAINS(methods, QString::fromUtf8(fact));

    const QString html = toQString(toHtml(makeReport(review->snapshot(), {}, {})));
    VERIFY_CONTAINS(html, "<svg");
    VERIFY_CONTAINS(html, "&lt;img src=x&gt;");
    QVERIFY(!html.contains(QRegularExpression("<(img|script|link)|href|\\bnan\\b")));
}

void ReportTest::itOpensWithFindingsAndExplainsEveryGap()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, 100, highBelowTen));
    draw(*review, twoStrata(10));
    for (const std::string& id : sampledIds(*review, "hit@m:yes"))
        label(*review, id, "ann", R"({"hit":true})");
    for (const std::string& id : sampledIds(*review, "hit@m:no") | std::views::drop(1))
        label(*review, id, "ann", R"({"hit":false})");
    const QString html = toQString(toHtml(makeReport(review->snapshot(), {}, {})));
    const QString findings = html.section("<h2>Findings</h2>", 1).section("<h2>", 0, 0);
    VERIFY_CONTAINS(findings, "“Hit” applies to an estimated 10.0% (");
    VERIFY_CONTAINS(findings, "M finds 100% (");
    VERIFY_CONTAINS(findings, "Coding is unfinished on 1 record");
    VERIFY_CONTAINS(html, ">22.50<");
    VERIFY_CONTAINS(html, ">no variation<");
    QVERIFY(!html.contains(QRegularExpression(R"(undefined|0\.0000|>0%</td></tr>)")));

    SampleRequest single{{.name = "one", .strata = {{"rest"}}}, 1};
    draw(*review, single);
    const Study study(review->snapshot(), "one", {});
    const ReportTable groups = prevalenceByGroup(study, {0, flagYes}, subgroupsOf(study, "lang", {}), {}).table;
    QCOMPARE(groups.rows.size(), 2U);
    VERIFY_CONTAINS(groups.rows[1][0].text, "in the frame");
    QCOMPARE(groups.rows[1][2].text, "none drawn");
}

void ReportTest::theChosenIntervalLeads()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, 100, highBelowTen));
    draw(*review, twoStrata(16));
    for (int turn = 0; const std::string& id : sampledIds(*review))
        label(*review, id, "ann", toText({{"hit", ++turn % 3 == 0}}));
    const Study melded(review->snapshot(), "s", {});
    const Study beta(review->snapshot(), "s", {}, IntervalKind::KornGraubard);
    const ReportTable first = prevalenceByClass(melded, {{0, flagYes}}, {}, {}).table;
    const ReportTable second = prevalenceByClass(beta, {{0, flagYes}}, {}, {}).table;
    QCOMPARE(QStringList({first.columns[6], second.columns[6]}), QStringList({"Korn–Graubard", "Melded gamma"}));
    QCOMPARE(second.rows[0][3].text, first.rows[0][6].text);
    QCOMPARE(second.rows[0][6].text, first.rows[0][3].text);
    VERIFY_CONTAINS(methodsOf(beta, progressOf(beta), {0, flagYes}),
                    "“high” (8 drawn of 10); all other records (8 drawn of 90)");
    VERIFY_CONTAINS(methodsOf(beta, progressOf(beta), {0, flagYes}), "those of Korn and Graubard");
}

void ReportTest::theExpectedIntervalIsThatOfATypicalSample()
{
    const Sandbox sandbox;
    const QString source = population(sandbox, 1000, [](int number) { return number < 100 ? 0.9 : 0.1; });
    const Json plan = cli({"sample", source, "--name", "s", "--size", "100", "--stratum", "high=hit@m:yes",
                           "--question", "hit", "--allocation", "equal", "--dry-run", "--json"})
                          .json();
    const std::vector<StratumCounts> typical{{"high", 100, 50, 45, 5}, {"rest", 900, 50, 5, 45}};
    const ShareInterval interval = estimateShare(typical, {}).interval.value();
    QVERIFY(std::abs(plan["expected_by_scores"]["low"].get<double>() - interval.low) < 1e-5);
    QVERIFY(std::abs(plan["expected_by_scores"]["high"].get<double>() - interval.high) < 1e-5);
    QVERIFY(openReview(source)->snapshot()->samples.empty());
}

void ReportTest::aCommandPrintsTheEvaluationAsPdf()
{
    const Sandbox sandbox;
    const QString source = fieldNotes(sandbox);
    for (const QString& name : QStringList{"r.html", "r.pdf"})
        QCOMPARE(cli({"report", source, "-o", sandbox.path(name)}).exitCode, 0);
    QVERIFY(bytesOf(sandbox.path("r.pdf")).startsWith("%PDF") && bytesOf(sandbox.path("r.pdf")).contains("/Font"));
    const QString findings = QString::fromUtf8(bytesOf(sandbox.path("r.html"))).section("</ul>", 0, 0);
    VERIFY_CONTAINS(findings, "V2 is right on 88.0% of the records, V1 on 75.0%.");
    VERIFY_CONTAINS(findings, "V2 beats V1");
    VERIFY_CONTAINS(findings, "Records in French and with Source “thesis”");
}

TIEBREAK_TEST_MAIN(ReportTest)
#include "report_test.moc"
