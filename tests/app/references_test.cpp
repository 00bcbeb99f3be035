#include "app/base/duckdb.h"
#include "app/base/random.h"
#include "app/base/text.h"
#include "app/output/export/export.h"
#include "app/query/catalog.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QProcess>
#include <QStringEncoder>

using namespace tiebreak;
using namespace tiebreak::test;

/// The exports of databases and reference managers, workbooks and Parquet. The fixtures all hold the same two records.
class ReferencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyExportGivesTheSameFields_data();
    void everyExportGivesTheSameFields();
    void aMixedFolderIsOneTable();
    void damageAnywhereIsRefusedOrRead();
    void brokenFilesNameTheirCause_data();
    void brokenFilesNameTheirCause();
    void aWorkbookGivesItsValuesAndItsOtherSheets();
    void choicesOfReadingAreRemembered();
    void aReviewFromBeforeKeepsItsIds();
    void cellsGoOutAsTheyCameIn();
    void risCarriesWhatZoteroReads();
    void decisionsInRisMergeBack();
    void untidyAuthorsAndDoisAreRead();
    void parquetIsReadWholeOrNotAtAll();
};

namespace {

const QStringList exportFiles{
    "medline.txt",     "web-of-science.txt", "web-of-science-tabs.txt", "endnote.enw", "bibtex.bib", "pubmed.xml",
    "endnote.xml",     "csl.json",           "openalex.json",           "ebsco.ris",   "scopus.csv", "cochrane.csv",
    "other-names.csv", "two-sheets.xlsx"};
const QString wholeRecord = "Bog water & rain|It is wet.|Synthétique, A.; Synthetic, B.|2019|10.5555/b_1|Mire Letters";

QString valuesOf(const SnapshotPtr& snapshot, Row row, const QString& names = "title,abstract,authors,year,doi,venue")
{
    QStringList values;
    for (const QString& name : names.split(','))
        values << toQString(findField(snapshot, name).text(row));
    return values.join('|');
}

SnapshotPtr snapshotOf(const QString& source)
{
    return openReview(source, Access::Read)->snapshot();
}

QString exportedText(const QString& source, const QString& path, ExportFormat format)
{
    const SnapshotPtr snapshot = snapshotOf(source);
    exportRecords(snapshot, Selection(snapshot, {}, {}).rows(), {path, format}, {});
    return QString::fromUtf8(bytesOf(path));
}

} // namespace

void ReferencesTest::everyExportGivesTheSameFields_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<bool>("hasIds");
    for (const QString& name : exportFiles) {
        const QByteArray bytes = bytesOf(fixture("formats/" + name));
        const bool hasIds = name != "endnote.enw";
        QTest::newRow(qPrintable(name)) << bytes << hasIds;
        if (name.endsWith(".xlsx"))
            continue;
        const QString windows = QString::fromUtf8(bytes).replace("\n", "\r\n");
        QTest::newRow(qPrintable(name + " as UTF-16"))
            << QByteArray(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(windows))
            << hasIds;
        if (!name.endsWith(".xml"))
            QTest::newRow(qPrintable(name + " as Windows-1252")) << windows.toLatin1() << hasIds;
    }
}

void ReferencesTest::everyExportGivesTheSameFields()
{
    QFETCH(QByteArray, bytes);
    QFETCH(bool, hasIds);
    const Sandbox sandbox;
    const SnapshotPtr snapshot = snapshotOf(sandbox.write("export", bytes));
    QCOMPARE(snapshot->index->rowCount(), 2U);
    QCOMPARE(valuesOf(snapshot, 0), wholeRecord);
    QCOMPARE(valuesOf(snapshot, 1, "title,authors,venue"), "Dry heath||");
    QCOMPARE(idsWhere(snapshot, {}) == QStringList({"b1", "b2"}), hasIds);
    QVERIFY(snapshot->codebook().teachers.empty() && !snapshot->index->hasSkipped());
}

void ReferencesTest::aMixedFolderIsOneTable()
{
    const Sandbox sandbox;
    for (const QString& name : exportFiles)
        sandbox.write("search/" + name, bytesOf(fixture("formats/" + name)));
    const SnapshotPtr snapshot = snapshotOf(sandbox.path("search"));
    QStringList files = exportFiles;
    files.sort();
    QCOMPARE(snapshot->index->rowCount(), 2 * files.size());
    for (Row file = 0; file < files.size(); ++file)
        QCOMPARE(valuesOf(snapshot, 2 * file, "source_file") + valuesOf(snapshot, 2 * file), files[file] + wholeRecord);
}

void ReferencesTest::damageAnywhereIsRefusedOrRead()
{
    const Sandbox sandbox;
    Random random(13);
    for (const QString& name : exportFiles) {
        for (int round = 0; round < 20; ++round) {
            QByteArray bytes = bytesOf(fixture("formats/" + name));
            const auto at = static_cast<qsizetype>(random.below(bytes.size()));
            const bool isCut = random.chance(0.5);
            bytes = isCut ? bytes.left(at) : bytes.replace(at, 1, QByteArray(1, static_cast<char>(random.below(256))));
            SnapshotPtr snapshot;
            if (!failureOf([&] { snapshot = snapshotOf(sandbox.write("damaged", bytes)); }).isEmpty())
                continue;
            for (Row row = 0; row < snapshot->index->rowCount(); ++row)
                QVERIFY2(parseJson(snapshot->index->read(row)).is_object(), qPrintable(name));
            // These formats mark their end, so a file that has lost a record must say so.
            if (isCut && (name.endsWith(".xml") || name.endsWith(".xlsx")) && snapshot->index->rowCount() < 2)
                QVERIFY2(snapshot->index->hasSkipped(), qPrintable(name));
        }
    }
}

void ReferencesTest::brokenFilesNameTheirCause_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("message");
    QTest::newRow("an entity") << QByteArray(
                                      R"(<!DOCTYPE a [<!ENTITY x "y">]><PubmedArticleSet>&x;</PubmedArticleSet>)")
                               << "declares entities";
    QTest::newRow("deep XML") << "<PubmedArticleSet>" + QByteArray("<a>").repeated(100) << "64 levels";
    QTest::newRow("a lost brace") << QByteArray("@book{a, title={A}}\n\n@book{b, title={B\n@book{c, title={C}}\n")
                                  << ":3: Skipped a BibTeX entry";
    QTest::newRow("a cut workbook") << bytesOf(fixture("formats/two-sheets.xlsx")).left(900) << "damaged or cut short";
    QTest::newRow("a password") << QByteArray("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1") << "password";
    QTest::newRow("cut RIS") << QByteArray("TY  - JOUR\nTI  - Moss\nER  -\nTY  - JOUR\nTI  - Fe")
                             << ":4: The last record has no end mark";
    QTest::newRow("a cut export") << QByteArray("PT J\nTI Moss\nER\n\nPT J\nTI Fe")
                                  << ":5: The last record has no end mark";
}

void ReferencesTest::brokenFilesNameTheirCause()
{
    QFETCH(QByteArray, bytes);
    QFETCH(QString, message);
    const Sandbox sandbox;
    VERIFY_CONTAINS(cli({"list", sandbox.write("file", bytes)}).err, message);
}

void ReferencesTest::aWorkbookGivesItsValuesAndItsOtherSheets()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("w.xlsx", bytesOf(fixture("formats/two-sheets.xlsx")));
    QCOMPARE(valuesOf(snapshotOf(source), 0, "Added,Open"), "2024-03-05|true");
    QCOMPARE(snapshotOf(source)->index->locate(1).line, 6U);
    VERIFY_CONTAINS(cli({"list", source}).err, "“Later search” has a table too");
    QCOMPARE(cli({"list", source, "--sheet", "later search", "--fields", "id", "--json"}).out, "{\"id\":\"c1\"}\n");
    VERIFY_CONTAINS(cli({"list", source, "--sheet", "Serch"}).err, "no sheet “Serch”");
    // These are Excel's days 1, 59, 61 and 45000.5.
    QCOMPARE(cli({"list", sandbox.write("d.xlsx", bytesOf(fixture("dates.xlsx"))), "--fields", "day", "--json"}).out,
             "{\"day\":\"1900-01-01\"}\n{\"day\":\"1900-02-28\"}\n{\"day\":\"1900-03-01\"}\n"
             "{\"day\":\"2023-03-15 12:00:00\"}\n");
}

void ReferencesTest::choicesOfReadingAreRemembered()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.csv", "id:title\nr1:\x8et\x8e, hiver\n");
    QCOMPARE(cli({"list", source, "--encoding", "klingon"}).exitCode, 2);
    QCOMPARE(cli({"label", source, "r1", "--curator", "ann", "--set", "included=yes", "--delimiter", ":", "--encoding",
                  "macintosh"})
                 .exitCode,
             0);
    QCOMPARE(valuesOf(snapshotOf(source), 0, "title,included@ann"), "été, hiver|yes");
    COMPARE_JSON(cli({"info", source, "--json"}).json()["read_as"]["delimiter"], R"(":")");
}

void ReferencesTest::aReviewFromBeforeKeepsItsIds()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.csv", bytesOf(fixture("v1/table.csv")));
    QCOMPARE(idsWhere(snapshotOf(source), {}), QStringList({"#1", "#2"}));
    sandbox.write("r.csv.tiebreak", bytesOf(fixture("v1/table-review.sqlite")));
    const QStringList before = QString::fromUtf8(bytesOf(fixture("v1/table-ids.txt"))).trimmed().split('\n');
    for (int round = 0; round < 2; ++round) {
        const auto review = openReview(source);
        QCOMPARE(idsWhere(review->snapshot(), {}), before);
        QCOMPARE(idsWhere(review->snapshot(), "included@coder1:yes"), before.mid(1));
        label(*review, before[0].toStdString(), "coder2", R"({"included":false})");
    }
}

void ReferencesTest::cellsGoOutAsTheyCameIn()
{
    const Sandbox sandbox;
    const QStringList rows{"r1,'-omics,1.10,\"1,2\",2310009E13,NA", "r2,Fern,2.0,3,1700012E04,EU",
                           "r3,Peat,1.1,\"2,3\",4E11,SA"};
    sandbox.write(
        "r.csv.codebook.json",
        R"({"codebook":1,"questions":[{"key":"place","kind":"single","classes":["EU","NA","SA"],"earlier":"region"}]})");
    const QString source = sandbox.write("r.csv", ("id,title,version,arms,clone,region\n" + rows.join('\n')).toUtf8());
    QCOMPARE(valuesOf(snapshotOf(source), 0, "title,place@earlier"), "-omics|NA");
    const QString table = exportedText(source, sandbox.path("out.csv"), ExportFormat::Csv);
    for (const QString& row : rows)
        VERIFY_CONTAINS(table, row + ',');
    const QString lists = sandbox.write("l.jsonl", R"({"id":"r1","title":"Moss","doses":[0,0.25,0,2.50]})");
    VERIFY_CONTAINS(exportedText(lists, sandbox.path("l.csv"), ExportFormat::Csv), "\"0; 0.25; 0; 2.50\"");
    QCOMPARE(snapshotOf(sandbox.write("p.csv", ",title\n0,Moss\n1,Fern\n"))->index->rowCount(), 2U);
}

void ReferencesTest::risCarriesWhatZoteroReads()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.json", bytesOf(fixture("formats/csl.json")));
    const QString ris = exportedText(source, sandbox.path("out.ris"), ExportFormat::Ris);
    for (const char* line :
         {"TY  - CPAPER", "TY  - CHAP", "AN  - b1", "AU  - Synthetic, B.", "VL  - 4", "SP  - 10", "EP  - 18"})
        VERIFY_CONTAINS(ris, QString::fromLatin1(line) + "\r\n");
    QCOMPARE(valuesOf(snapshotOf(sandbox.path("out.ris")), 0), wholeRecord);
}

void ReferencesTest::decisionsInRisMergeBack()
{
    const Sandbox sandbox;
    const QByteArray works = "id,title\na,Bog\nb,Heath\nc,Shore\n";
    const QString source = sandbox.write("s.csv", works);
    const QString copy = sandbox.write("copy.csv", works);
    const QString ris = sandbox.path("out.ris");
    exportedText(source, ris, ExportFormat::Ris);
    QCOMPARE(cli({"import-labels", copy, ris, "--rater", "bob"}).exitCode, 1);

    label(*openReview(source), "b", "ann", R"({"included":false,"exclusion_reason":"off_topic"})");
    exportedText(source, ris, ExportFormat::Ris);
    QCOMPARE(cli({"import-labels", copy, ris, "--rater", "bob"}).exitCode, 0);
    QCOMPARE(idsWhere(snapshotOf(copy), "is:labeled"), QStringList{"b"});
    QCOMPARE(valuesOf(snapshotOf(copy), 1, "included@bob,exclusion_reason@bob"), "no|off_topic");
}

void ReferencesTest::untidyAuthorsAndDoisAreRead()
{
    const Sandbox sandbox;
    const QString bibtex =
        sandbox.write("a.bib", "@article{a, title={pH $<$ 4}, author={One, A. AND Two, B. and others}}");
    QCOMPARE(valuesOf(snapshotOf(bibtex), 0, "title,authors"), "pH < 4|One, A.; Two, B.");
    const QString table = sandbox.write("a.csv", "id,title,doi\na,Bog,10.5555/b_1  WE  - Index\n");
    QCOMPARE(valuesOf(snapshotOf(table), 0, "doi"), "10.5555/b_1");
}

void ReferencesTest::parquetIsReadWholeOrNotAtAll()
{
    const Sandbox sandbox;
    const QString program = duckdb::program();
    const QString stub = sandbox.write("stub.parquet", "PAR1");
    QProcess without;
    without.start("env", {"TIEBREAK_DUCKDB=" + sandbox.path("none"), TIEBREAK_BIN_DIR "/tiebreak-cli", "list", stub});
    QVERIFY(without.waitForFinished());
    VERIFY_CONTAINS(QString::fromUtf8(without.readAllStandardError()), "duckdb-cli");
    if (program.isEmpty())
        QSKIP("The rest needs DuckDB, which tests/run installs where micromamba is present.");

    const QString made = sandbox.path("made.parquet");
    QCOMPARE(
        QProcess::execute(
            program, {"-no-init", "-c",
                      "COPY (SELECT 'W' || i AS id, md5(i::VARCHAR) AS title, 0.3::FLOAT AS \"a \"\"b\", "
                      "[0.1, 0.9, 0, 0, 0, 0, 0, 0, 0]::FLOAT[] AS genre_scores_codex FROM range(9000) t(i)) TO '" +
                          made + "' (ROW_GROUP_SIZE 2048, COMPRESSION zstd)"}),
        0);
    const SnapshotPtr snapshot = snapshotOf(sandbox.write("p[2]*.parquet", bytesOf(made)));
    QCOMPARE(snapshot->codebook().policy, "metacan");
    QCOMPARE(idsWhere(snapshot, "genre.review@codex>0.8").size(), 9000);
    VERIFY_CONTAINS(toQString(snapshot->index->read(8999)), R"("a \"b":0.3,)");

    QByteArray damaged = bytesOf(made);
    damaged.replace(damaged.size() / 2, 30000, QByteArray(30000, '\xff'));
    VERIFY_CONTAINS(failureOf([&] { snapshotOf(sandbox.write("damaged.parquet", damaged)); }), "damaged");
}

TIEBREAK_TEST_MAIN(ReferencesTest)
#include "references_test.moc"
