#include "app/base/csv_text.h"
#include "app/output/export/export.h"
#include "app/output/export/table_columns.h"
#include "app/screening/flow.h"
#include "tests/support/sandbox.h"

#include <QCryptographicHash>

using namespace tiebreak;
using namespace tiebreak::test;

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordsKeepTheirBytesAndGainUnsavedLabels();
    void anExportAndAWriteBackDoNotWaitForEachOther();
    void theTableKeepsRatersApart();
    void spreadsheetsRunNoFormula();
    void theLabelFileLeavesOutIncompleteLabels();
    void theSourceIsNeverOverwritten();
    void oddRecordsBlockNoExport();
    void eachKindOfRaterHasItsOwnColumns();
    void onlyTheExportedRecordsAreRead();
    void splitsAreSeededStratifiedAndKeepDuplicatesTogether();
    void anImpliedAnswerWasNotChosen();
    void aFrenchTableHasDecimalCommas();
    void aCellThatExcelCannotHoldIsRefused();
    void risBringsItsDecisionsBack();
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

void ExportTest::anExportAndAWriteBackDoNotWaitForEachOther()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.realRecords());
    label(*review, "W2121207198", "ann", complete);
    label(*review, "W3157856659", "ann", complete);
    const SnapshotPtr shown = review->snapshot();
    const auto exportAll = [&](const Progress& progress) {
        exportFromReview(*review, *shown, Selection(shown, {}, {}).rows(), {sandbox.path("out.jsonl")}, progress);
        return bytesOf(sandbox.path("out.jsonl"));
    };
    const QByteArray expected = exportAll({});

    std::mutex mutex;
    std::set<QByteArray> duringWriteBack;
    review->sync().save({{}, [&](double) {
                             const std::scoped_lock lock(mutex);
                             duringWriteBack.insert(exportAll({}));
                         }});
    QVERIFY(duringWriteBack == std::set{expected});

    label(*review, "W1966623795", "ann", complete);
    const QByteArray withThird = exportAll({});
    std::size_t written = 0;
    QCOMPARE(exportAll({{}, [&](double) { written += review->sync().save({}); }}), withThird);
    QCOMPARE(written, 1U);
}

void ExportTest::theTableKeepsRatersApart()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.realRecords());
    label(*review, "W3157856659", "ann", complete);
    std::map<std::string, std::string> cells;
    for (const TableColumn& column : tableColumns(review->snapshot()))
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

void ExportTest::oddRecordsBlockNoExport()
{
    const Sandbox sandbox;
    const QByteArray second =
        R"({"id":9007199254740993,"title":"cut \ud83e","year":2020.0,"x":NaN,"funders":"F","ca_institutions":""})";
    const auto review =
        openReview(sandbox.write("r.jsonl", "{\"id\":9007199254740992}\n" + second + "\n{\"title\":\"=1+1\"}"));
    label(*review, "9007199254740992", "ann", complete);
    for (const ExportFormatInfo& info : exportFormats())
        QCOMPARE(exportWhere(*review, "", {sandbox.path("out." + info.key), info.format}).exported,
                 info.key == "labels" ? 1U : 3U);
    QCOMPARE(bytesOf(sandbox.path("out.jsonl")).split('\n')[1], second);
    QVERIFY(bytesOf(sandbox.path("out.csv")).contains(",'=1+1,"));
}

void ExportTest::eachKindOfRaterHasItsOwnColumns()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.write(
        "r.json", R"({"id":"W1","prediction":{"genre_codex":"review"},"direct_labels":[)"
                  R"({"model":"codex","genre":"other","categories":["open_science","sts"],"labeled_at":"2026"}]})"));
    label(*review, "W1", "ann", R"({"genre":"methods","categories":["sts","open_science"]})");
    QCOMPARE(idsWhere(review->snapshot(), "split.categories@ann@direct-codex:no"), QStringList{"W1"});
    exportWhere(*review, "",
                {.path = sandbox.path("out.csv"),
                 .format = ExportFormat::Csv,
                 .columns = {"codex.genre", "direct-codex.genre", "direct-codex.kind", "direct-codex.labeled_at",
                             "direct-codex.categories", "ann.genre", "ann.categories"}});
    QCOMPARE(bytesOf(sandbox.path("out.csv")).split('\n')[1],
             "review,other,model,2026,\"sts; open_science\",methods,\"sts; open_science\"\r");
}

void ExportTest::onlyTheExportedRecordsAreRead()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    const auto review = openReview(source);
    for (const char* id : {"W3157856659", "W4210863326"})
        label(*review, id, "ann", complete);
    QVERIFY(QFile::remove(source + "/W1966623795.txt") && QFile::remove(source + "/W3189640247.txt"));
    QCOMPARE(exportWhere(*review, "is:labeled", {sandbox.path("out.jsonl")}).exported, 2U);
}

void ExportTest::splitsAreSeededStratifiedAndKeepDuplicatesTogether()
{
    const Sandbox sandbox;
    QByteArray csv = "id,title,year\n";
    for (int number = 0; number < 110; ++number)
        csv += QString("%1,Work %2,2020\n").arg(number).arg(number / 2).toUtf8();
    const QString source = sandbox.write("r.csv", csv);
    {
        const auto review = openReview(source);
        for (int number = 0; number < 100; ++number)
            label(*review, std::to_string(number), "ann",
                  number < 20 ? R"({"included":true})" : R"({"included":false,"exclusion_reason":"off_topic"})");
        VERIFY_CONTAINS(QString::fromStdString(Flow(review->snapshot()).table().toCsv()).remove('\r'),
                        "Identified,110\nDuplicates,55\nAwaiting a decision,5\nScreened,50\nExcluded,40\nExcluded: Off "
                        "topic,40\nIncluded,10");
        label(*review, "100", "ann", R"({"included":true})");
        label(*review, "101", "ann", R"({"included":false})");
        VERIFY_CONTAINS(QString::fromStdString(Flow(review->snapshot()).table().toCsv()),
                        "differently,1\r\nScreened,50");
        for (const char* id : {"100", "101"})
            removeLabel(*review, id, "ann");
    }
    const QStringList command{"export",  source,     "-o",        sandbox.path("out.csv"),
                              "--split", "80,10,10", "--columns", "title,final.included",
                              "--card",  "--seed"};
    QCOMPARE(cli(command + QStringList{"1"}).exitCode, 0);
    const QByteArray test = bytesOf(sandbox.path("out-test.csv"));
    QCOMPARE(QList({test.count(",yes"), test.count(",no"), bytesOf(sandbox.path("out-train.csv")).count(",yes")}),
             QList<qsizetype>({2, 8, 16}));
    for (const QByteArray& line : test.trimmed().split('\n').mid(1))
        QCOMPARE(test.count(line.trimmed()), 2);
    QVERIFY(bytesOf(sandbox.path("out.csv.card.md"))
                .contains(QCryptographicHash::hash(test, QCryptographicHash::Sha256).toHex()));
    cli(command + QStringList{"1"});
    QCOMPARE(bytesOf(sandbox.path("out-test.csv")), test);
    cli(command + QStringList{"2"});
    QVERIFY(bytesOf(sandbox.path("out-test.csv")) != test);
}

void ExportTest::anImpliedAnswerWasNotChosen()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    label(*openReview(source), "W2121207198", "ann", R"({"categories":[]})");
    cli({"export", source, "-o", sandbox.path("x.csv"), "--where", "is:labeled", "--columns",
         "ann.categories.via,ann.domain.via"});
    QVERIFY(bytesOf(sandbox.path("x.csv")).endsWith("\r\nchosen,implied\r\n"));
}

void ExportTest::aFrenchTableHasDecimalCommas()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("s.csv", "id,title,dose\n1.5,\"Moss, 2.5\",-1.50\n");
    const QString out = sandbox.path("out.csv");
    QCOMPARE(cli({"export", source, "-o", out, "--format", "csv-fr", "--columns", "id,title,dose"}).exitCode, 0);
    QCOMPARE(bytesOf(out), "\xef\xbb\xbfid;title;dose\r\n1.5;\"Moss, 2.5\";-1,50\r\n");
}

void ExportTest::aCellThatExcelCannotHoldIsRefused()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("s.csv", "id,title,abstract\nr1,Moss," + QByteArray(40000, 'a') + '\n');
    VERIFY_CONTAINS(cli({"export", source, "-o", sandbox.path("out.xlsx")}).err, "In record r1, “abstract” is longer");
    QCOMPARE(QDir(sandbox.path("")).entryList({"*out*"}, QDir::Files | QDir::Hidden), QStringList());
}

void ExportTest::risBringsItsDecisionsBack()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(5);
    label(*openReview(source), "DEMO0000002", "ann", R"({"categories":[],"genre":"review","about_ca_topic":true})");
    QCOMPARE(cli({"export", source, "-o", sandbox.path("out.ris")}).exitCode, 0);
    QCOMPARE(idsWhere(openReview(sandbox.path("out.ris"))->snapshot(),
                      "genre@earlier:review categories@earlier:none about_ca_topic@earlier:yes"),
             QStringList{"DEMO0000002"});
}

TIEBREAK_TEST_MAIN(ExportTest)
#include "export_test.moc"
