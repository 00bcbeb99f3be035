#include "app/base/duckdb.h"
#include "app/base/text.h"
#include "app/output/export/export.h"
#include "app/output/export/table_columns.h"
#include "tests/support/sandbox.h"

#include <QRandomGenerator>

using namespace tiebreak;
using namespace tiebreak::test;

class RoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data();
    void init();
    void metacansRecordsComeBackWithTheirTeachers();
    void anyCellAndNoteComesBack();
    void labelsMergeIntoAFreshCopy();
    void aLabelRemovedFromAnExportStaysRemoved();
};

namespace {

const QByteArray awkwardCodebook = R"({"codebook":1,"questions":[
    {"key":"included","kind":"flag"},
    {"key":"risk","kind":"single","classes":["NA","+ve","1, or more"]},
    {"key":"sites","kind":"multi","classes":["bog","fen","bog|fen","rock;bare"]}]})";

QString exported(const Sandbox& sandbox, const SnapshotPtr& snapshot)
{
    QFETCH_GLOBAL(QString, format);
    const std::vector<ExportFormatInfo> formats = exportFormats();
    const ExportFormatInfo& info = *std::ranges::find(formats, format, &ExportFormatInfo::key);
    QString path = sandbox.path("out." + info.extension);
    exportRecords(snapshot, Selection(snapshot, "", {}).rows(), {path, info.format}, {});
    return path;
}

/// Every cell of the table that the snapshot would export, except that 2.0 counts as 2.
QMap<QString, QStringList> cellsOf(const SnapshotPtr& snapshot)
{
    QMap<QString, QStringList> cells;
    for (const TableColumn& column : tableColumns(snapshot)) {
        for (Row row = 0; row < snapshot->index->rowCount(); ++row) {
            const QString cell = toQString(column.cell(row));
            cells[toQString(column.name)] << (cell.endsWith(".0") ? cell.chopped(2) : cell);
        }
    }
    return cells;
}

void compareCells(const SnapshotPtr& actual, const SnapshotPtr& expected)
{
    const auto actualCells = cellsOf(actual);
    const auto expectedCells = cellsOf(expected);
    QCOMPARE(actualCells.keys(), expectedCells.keys());
    for (const auto [name, cells] : expectedCells.asKeyValueRange())
        QCOMPARE(QStringList{name} + actualCells[name], QStringList{name} + cells);
}

std::unique_ptr<Review> awkwardReview(const Sandbox& sandbox, const QString& name, bool withLabels)
{
    const QStringList pieces{"=1+1", "'=x", "-",   "@",     "_x0041_", "\"", ";", ",",
                             "é",    "東",  "<b>", "&amp;", "\n",      "\t", "a"};
    const QStringList notes{"NA", "2.10", "3,5", "TRUE", "[12, 14]", "=SUM(A1)", "'-x", "two\nlines"};
    const QStringList answers{R"("included":true,"risk":"NA","sites":["bog|fen","rock;bare"])",
                              R"("included":false,"risk":"+ve","sites":[])",
                              R"("risk":"1, or more","sites":["bog","fen"])"};
    QRandomGenerator random(7);
    QByteArray lines;
    for (int number = 0; number < 40; ++number) {
        QString title;
        for (int count = random.bounded(1, 5); count > 0; --count)
            title += pieces[random.bounded(pieces.size())];
        const Json record{{"id", "00" + std::to_string(number)},
                          {"title", title.trimmed().toStdString() + 'z'},
                          {"count", number - 5},
                          {"share", number % 3 == 0 ? 0.07 : -0.125},
                          {"long", 9007199254740993 + number},
                          {"open", number % 2 == 0},
                          {"keywords", {"peat", "a, b"}}};
        lines += QByteArray::fromStdString(toText(record)).chopped(1) + ",\"dose\":1.10}\n";
    }
    sandbox.write(name + ".codebook.json", awkwardCodebook);
    std::unique_ptr<Review> review = openReview(sandbox.write(name, lines));
    for (qsizetype at = 0; withLabels && at < notes.size(); ++at) {
        const std::string note = toText(notes[at].toStdString());
        label(*review, "00" + std::to_string(at), "ann",
              '{' + answers[at % answers.size()].toStdString() + R"(,"reason":)" + note + '}');
    }
    return review;
}

} // namespace

void RoundTripTest::initTestCase_data()
{
    QTest::addColumn<QString>("format");
    for (const char* format : {"csv", "csv-fr", "xlsx", "parquet", "jsonl", "json"})
        QTest::newRow(format) << QString::fromLatin1(format);
}

void RoundTripTest::init()
{
    QFETCH_GLOBAL(QString, format);
    if (format == "parquet" && duckdb::program().isEmpty())
        QSKIP("Parquet needs DuckDB, which tests/run installs where micromamba is present.");
}

void RoundTripTest::metacansRecordsComeBackWithTheirTeachers()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(60));
    label(*review, "DEMO0000002", "ann",
          R"({"categories":["metaresearch","sts"],"domain":"methods","genre":"review"})");
    label(*review, "DEMO0000003", "bob", R"({"categories":[],"about_ca_topic":true})");
    const auto again = openReview(exported(sandbox, review->snapshot()));
    QCOMPARE(again->state().problemCount(), 0);
    compareCells(again->snapshot(), review->snapshot());
}

void RoundTripTest::anyCellAndNoteComesBack()
{
    const Sandbox sandbox;
    const auto review = awkwardReview(sandbox, "a.jsonl", true);
    const auto again = openReview(exported(sandbox, review->snapshot()));
    QCOMPARE(again->state().problemCount(), 0);
    compareCells(again->snapshot(), review->snapshot());
}

void RoundTripTest::labelsMergeIntoAFreshCopy()
{
    const Sandbox sandbox;
    const auto review = awkwardReview(sandbox, "a.jsonl", true);
    const auto copy = awkwardReview(sandbox, "b.jsonl", false);
    QVERIFY(mergeInto(*copy, {exported(sandbox, review->snapshot())}).rejected.empty());
    compareCells(copy->snapshot(), review->snapshot());
}

void RoundTripTest::aLabelRemovedFromAnExportStaysRemoved()
{
    const Sandbox sandbox;
    const QString first = exported(sandbox, awkwardReview(sandbox, "a.jsonl", true)->snapshot());
    QCOMPARE(cli({"label", first, "000", "--curator", "ann", "--remove"}).exitCode, 0);
    const QString second = sandbox.path("second.jsonl");
    QCOMPARE(cli({"export", first, "-o", second}).exitCode, 0);
    QCOMPARE(idsWhere(openReview(second)->snapshot(), "by:ann id:000,001"), QStringList{"001"});
}

TIEBREAK_TEST_MAIN(RoundTripTest)
#include "round_trip_test.moc"
