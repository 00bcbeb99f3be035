#include "app/analysis/audit/progress_tables.h"
#include "app/base/text.h"
#include "app/output/report/html.h"
#include "app/output/report/methods.h"
#include "app/output/report/report.h"
#include "tests/support/population.h"

using namespace tiebreak;
using namespace tiebreak::test;

class ReportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReportSaysWhatWasDone();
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
    const QString methods = methodsOf(study, studyProgress);
    for (const char* fact : {"8 of 100 records", "2 strata (seed 5)", "allocated equally", "2 coders gave 13 labels",
                             "No coder had been shown", "(adjudicated: 1; unresolved: 1; not yet adjudicated: 1)",
                             "also one of the coders", "incomplete for 2 records"})
        VERIFY_CONTAINS(methods, QString::fromUtf8(fact));

    const QString html = toQString(toHtml(makeReport(review->snapshot(), {}, {})));
    VERIFY_CONTAINS(html, "<svg");
    VERIFY_CONTAINS(html, "&lt;img src=x&gt;");
    QVERIFY(!html.contains(QRegularExpression("<(img|script|link)|href|\\bnan\\b")));
}

TIEBREAK_TEST_MAIN(ReportTest)
#include "report_test.moc"
