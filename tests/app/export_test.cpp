#include "app/export/csv_export.h"
#include "app/export/csv_text.h"
#include "app/export/export.h"
#include "tests/support/sandbox.h"

using namespace tiebreak;
using namespace tiebreak::test;

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordsKeepTheirBytesAndGainUnsavedLabels();
    void theTableKeepsRatersApart();
    void spreadsheetsRunNoFormula();
    void theLabelFileLeavesOutIncompleteLabels();
    void theSourceIsNeverOverwritten();
};

namespace {

constexpr const char* complete =
    R"({"categories":[],"study_design":"qualitative","genre":"methods","about_ca_system":false,)"
    R"("about_ca_topic":true,"via":{"genre":"codex"}})";

ExportCounts exportWhere(const Review& review, const QString& query, const ExportRequest& request)
{
    return exportRecords(review.snapshot(), Selection(review.snapshot(), query, {}).rows(), request, {});
}

} // namespace

void ExportTest::recordsKeepTheirBytesAndGainUnsavedLabels()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.realRecords());
    label(*review, "W2121207198", "ann", complete);
    QCOMPARE(exportWhere(*review, "year<2020", {sandbox.path("out.jsonl")}).exported, 2U);
    const QList<QByteArray> lines = bytesOf(sandbox.path("out.jsonl")).split('\n');
    QCOMPARE(lines[0], bytesOf(":/samples/W1966623795.txt"));
    const QByteArray entry = QByteArray::fromStdString(toText(entryOf(*review, "W2121207198", "ann")));
    QCOMPARE(
        lines[1],
        bytesOf(":/samples/W2121207198.txt").replace(R"("direct_labels":[])", R"("direct_labels":[)" + entry + ']'));

    exportWhere(*review, "", {sandbox.path("out.json"), ExportFormat::JsonArray});
    QCOMPARE(Json::parse(bytesOf(sandbox.path("out.json")).toStdString()).size(), 5U);
}

void ExportTest::theTableKeepsRatersApart()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.realRecords());
    label(*review, "W3157856659", "ann", complete);
    std::map<std::string, std::string> cells;
    for (const CsvColumn& column : csvColumns(review->snapshot()))
        QVERIFY(cells.emplace(column.name, column.cell(rowOf(*review, "W3157856659"))).second);
    const std::map<std::string, std::string> expected{{"id", "W3157856659"},
                                                      {"year", "2021"},
                                                      {"final.genre", "methods"},
                                                      {"final.categories", "none"},
                                                      {"ann.about_ca_topic", "yes"},
                                                      {"ann.genre.via", "taken:codex"},
                                                      {"ann.study_design.via", "chosen"},
                                                      {"ann.kind", "human"},
                                                      {"gemma.genre", "software"},
                                                      {"codex.genre.methods", "0.8837371"},
                                                      {"split", "study_design; genre"}};
    for (const auto& [name, value] : expected)
        QCOMPARE(QString::fromStdString(cells.at(name)), QString::fromStdString(value));
}

void ExportTest::spreadsheetsRunNoFormula()
{
    QCOMPARE(QString::fromStdString(csvLine({"=1+1", " @SUM(A1)", "-2.5", "-x", "a,\"b\"\n", "", "+1"})),
             "'=1+1,' @SUM(A1),-2.5,'-x,\"a,\"\"b\"\"\n\",,'+1\r\n");
}

void ExportTest::theLabelFileLeavesOutIncompleteLabels()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.realRecords());
    label(*review, "W3157856659", "ann", complete);
    label(*review, "W2121207198", "ann", R"({"genre":"review"})");
    const ExportCounts counts = exportWhere(*review, "", {sandbox.path("labels.json"), ExportFormat::Labels});
    QCOMPARE(counts.exported, 1U);
    QCOMPARE(counts.incomplete, 1U);
    COMPARE_JSON(parseJson(bytesOf(sandbox.path("labels.json")).toStdString()),
                 R"([{"id":"W3157856659","categories":[],"domain":null,"study_design":"qualitative","genre":"methods",)"
                 R"("about_ca_system":false,"about_ca_topic":true,"confidence":"medium"}])");
}

void ExportTest::theSourceIsNeverOverwritten()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    const auto review = openReview(source);
    QVERIFY(QFile::link(source + "/W3157856659.txt", sandbox.path("link.jsonl")));
    for (const QString& target : QStringList{source + "/W3157856659.txt", sandbox.path("link.jsonl"),
                                             source + "/new.jsonl", source + ".tiebreak"})
        VERIFY_CONTAINS(failureOf([&] { exportWhere(*review, "", {target}); }), "Choose another");
    QCOMPARE(bytesOf(source + "/W3157856659.txt"), bytesOf(":/samples/W3157856659.txt"));
}

TIEBREAK_TEST_MAIN(ExportTest)
#include "export_test.moc"
