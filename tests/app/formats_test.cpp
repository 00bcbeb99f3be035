#include "app/base/csv_text.h"
#include "app/base/random.h"
#include "app/base/text.h"
#include "app/output/export/export.h"
#include "app/output/export/join.h"
#include "app/session/views/record_sheet.h"
#include "tests/support/sandbox.h"
#include "tests/support/sanitizers.h"

#include <QDir>
#include <QProcess>
#include <QStringEncoder>

#include <zlib.h>
#include <zstd.h>

using namespace tiebreak;
using namespace tiebreak::test;

class FormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyWayOfSavingATableGivesTheSameRecords_data();
    void everyWayOfSavingATableGivesTheSameRecords();
    void badQuotesAreNamedAndDropNothing();
    void anyCellSurvivesATable();
    void untidyRisIsReadWholeAndWrittenBack();
    void risFromAWordProcessorKeepsItsTags();
    void realExportsGiveTheirCounts();
    void anOpenAlexAbstractIsRebuilt();
    void metacansOtherShapes();
    void duplicatesAreFlaggedAndKept();
    void aCutArchiveKeepsWhatItHas();
    void limitsAndForeignFilesAreRefusedPlainly_data();
    void limitsAndForeignFilesAreRefusedPlainly();
    void theHabitsOfEachDatabaseAreRead_data();
    void theHabitsOfEachDatabaseAreRead();
};

namespace {

QByteArray gzipped(const QByteArray& bytes)
{
    const QByteArray zlib = qCompress(bytes, 1);
    const auto little = [](uLong value) { return QByteArray(reinterpret_cast<const char*>(&value), 4); };
    return QByteArray("\x1f\x8b\x08\0\0\0\0\0\0\x03", 10) + zlib.mid(6, zlib.size() - 10) +
           little(crc32(0, reinterpret_cast<const Bytef*>(bytes.constData()), static_cast<uInt>(bytes.size()))) +
           little(bytes.size());
}

QByteArray zstdPacked(const QByteArray& bytes)
{
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), '\0');
    return packed.left(
        static_cast<qsizetype>(ZSTD_compress(packed.data(), packed.size(), bytes.constData(), bytes.size(), 1)));
}

QString recordsOf(const Review& review)
{
    QStringList records;
    for (Row row = 0; row < review.snapshot()->index->rowCount(); ++row)
        records << toQString(review.snapshot()->index->read(row));
    return records.join('\n');
}

QString exported(const Review& review, const ExportRequest& request)
{
    exportRecords(review.snapshot(), Selection(review.snapshot(), {}, {}).rows(), request, {});
    return request.path;
}

} // namespace

void FormatsTest::everyWayOfSavingATableGivesTheSameRecords_data()
{
    QTest::addColumn<QByteArray>("bytes");
    const QByteArray clean = "id,title,score\nW1,\"Salt, sand\",0.75\nW2,Été,\n";
    QTest::newRow("clean") << clean;
    QTest::newRow("semicolons") << QByteArray("id;title;score\r\nW1;Salt, sand;0,75\r\nW2;Été;");
    QTest::newRow("tabs, CR") << QByteArray("id\ttitle\tscore\rW1\tSalt, sand\t0.75\rW2\tÉté\tNA\r");
    QTest::newRow("sep") << QByteArray("\xef\xbb\xbfsep=;\nid;title;score\nW1;Salt, sand;0,75\nW2;Été;\n");
    QTest::newRow("title and empty rows") << "My export, June\n\n" + clean + ",,\n\n";
    QTest::newRow("padded title") << "My export,,\n,,\n" + clean;
    QTest::newRow("headings") << QByteArray("ID, TITLE ,score\nW1,\"Salt, sand\",0.75\nW2,Été,\n");
    QTest::newRow("Windows-1252") << QString::fromUtf8(clean).toLatin1();
    QTest::newRow("UTF-16") << QByteArray(
        QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString::fromUtf8(clean)));
    QTest::newRow("gzip, in two parts") << gzipped(clean.left(20)) + gzipped(clean.mid(20));
    QTest::newRow("zstd") << zstdPacked(clean);
}

void FormatsTest::everyWayOfSavingATableGivesTheSameRecords()
{
    QFETCH(QByteArray, bytes);
    const Sandbox sandbox;
    const QString source = sandbox.write("records", bytes);
    const auto review = openReview(source);
    QCOMPARE(
        recordsOf(*review),
        "{\"id\":\"W1\",\"title\":\"Salt, sand\",\"score\":0.75}\n{\"id\":\"W2\",\"title\":\"Été\",\"score\":null}");
    QCOMPARE(review->state().problemCount(), 0U);
    label(*review, "W2", "ann", R"({"included":true})");
    QCOMPARE(review->sync().save({}), 0U);
    QCOMPARE(bytesOf(source), bytes);
    COMPARE_JSON(jsonLines(bytesOf(exported(*review, {sandbox.path("copy.jsonl")})))[1]["direct_labels"][0]["included"],
                 "true");
}

void FormatsTest::badQuotesAreNamedAndDropNothing()
{
    const Sandbox sandbox;
    const auto review =
        openReview(sandbox.write("r.csv", "id,title\nW1,\"The \"wet\" season\"\nW2,\"The \"\"dry\"\" season\"\n"
                                          "W3,\"Left open\nW4,\"Two\nlines\"\nW5,a,b\n"));
    QStringList seen;
    for (Row row = 0; row < review->snapshot()->index->rowCount(); ++row)
        seen << toQString(review->snapshot()->index->title(row));
    QCOMPARE(seen, QStringList({"The \"wet\" season", "The \"dry\" season", "Left open", "Two\nlines", "a"}));
    seen.clear();
    for (const Problem& problem : review->state().problems())
        seen << QString::number(problem.line);
    QCOMPARE(seen, QStringList({"2", "4", "7"}));
}

void FormatsTest::anyCellSurvivesATable()
{
    const Sandbox sandbox;
    const std::array pieces{"a", ",", ";", "\"", "\n", " é", "\t", "\"\""};
    Random random(11);
    for (int round = 0; round < 60; ++round) {
        std::vector<std::string> titles(6, "t");
        std::string csv = csvLine({"id", "title", "year"});
        for (std::string& title : titles) {
            for (std::size_t length = random.below(7); length > 0; --length)
                title += random.pick(pieces);
            csv += csvLine({"W" + std::to_string(csv.size()), title += "z", "2020"});
        }
        const ReviewState state =
            openReview(sandbox.write("r.csv", QByteArray::fromStdString(csv)), Access::Read)->state();
        QCOMPARE(state.problemCount(), 0U);
        for (Row row = 0; row < titles.size(); ++row)
            QCOMPARE(state.snapshot->index->title(row), titles[row]);
    }
}

void FormatsTest::risFromAWordProcessorKeepsItsTags()
{
    const Sandbox sandbox;
    const auto recordsIn = [&](const QString& name, const QByteArray& text) {
        return recordsOf(*openReview(sandbox.write(name, text)));
    };
    QCOMPARE(
        recordsIn("typeset.ris", "TY\u00a0\u00a0-\u00a0JOUR\nID  – a\nTI\u00a0\u00a0—\u00a0Moss\nUK – based\nER  –\n"),
        recordsIn("plain.ris", "TY  - JOUR\nID  - a\nTI  - Moss UK – based\nER  -\n"));
}

void FormatsTest::untidyRisIsReadWholeAndWrittenBack()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.write(
        "r.txt",
        "1.\nTY  - BOOK\nID  - a\nT1  - Moss\n  and fern\nA1  - One\nA1  - Two\nLB  - 1\nY1  - 2019/03/01\nER  - \n"
        "Link to the database\nNL  - Tail\n\n2.\nTY  - JOUR\nID  - b\nTI  - Peat\nN2  - Wet\nKW  - bog\nfen"));
    const QString records = recordsOf(*review);
    QCOMPARE(
        records,
        R"({"id":"a","title":"Moss and fern","authors":["One","Two"],"year":2019,"ris":{"LB":"1","NL":"Tail","TY":"BOOK","Y1":"2019/03/01"}})"
        "\n"
        R"({"id":"b","title":"Peat","abstract":"Wet","keywords":["bog","fen"],"ris":{"TY":"JOUR"}})");
    QCOMPARE(review->snapshot()->raters().size(), 1U);
    QCOMPARE(recordsOf(*openReview(exported(*review, {sandbox.path("out.ris"), ExportFormat::Ris}))), records);
    label(*review, "b", "ann", R"({"included":false,"exclusion_reason":"off_topic"})");
    const QByteArray ris = bytesOf(exported(*review, {sandbox.path("out.ris"), ExportFormat::Ris}));
    QVERIFY(ris.contains("AU  - One\r\nAU  - Two\r\n"));
    QVERIFY(ris.contains("KW  - fen\r\nKW  - Tiebreak: included=no\r\nKW  - Tiebreak: exclusion_reason=off_topic\r\n"));
}

void FormatsTest::realExportsGiveTheirCounts()
{
    if (sharedData("references").isEmpty())
        QSKIP("The reference data is not beside the project.");
    const Sandbox sandbox;
    const QHash<QString, int> counts{{"endnote-bom-crlf.ris", 100},
                                     {"odd-19.txt", 19},
                                     {"odd-7.txt", 7},
                                     {"web_of_science.txt", 10},
                                     {"works.json", 2}};
    const QFileInfoList files = QDir(sharedData("references")).entryInfoList(QDir::Files)
                                << QFileInfo(sharedData("openalex/works.json"));
    for (const QFileInfo& file : files) {
        const auto review = openReview(file.filePath(), Access::Read);
        QVERIFY2(idsWhere(review->snapshot(), "has:title").size() == counts.value(file.fileName(), 6),
                 qPrintable(file.fileName()));
        QVERIFY2(idsWhere(review->snapshot(), "-has:title").isEmpty(), qPrintable(file.fileName()));
        QVERIFY2(!idsWhere(review->snapshot(), "has:abstract").isEmpty() && !review->snapshot()->index->hasSkipped(),
                 qPrintable(file.fileName()));
    }
}

void FormatsTest::anOpenAlexAbstractIsRebuilt()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.write(
        "w.json",
        R"({"results":[{"id":"https://openalex.org/W1","title":"T","abstract_inverted_index":{"moss":[0,2],"on":[1]}}]})"));
    QCOMPARE(makeRecordSheet(*review->snapshot(), 0, {}).text, "moss on moss");
    QVERIFY(!review->snapshot()->index->files().front().takesLabels);
}

void FormatsTest::metacansOtherShapes()
{
    const Sandbox sandbox;
    const auto works =
        openReview(sandbox.write("works.csv", "id,title,route_ca_aff,score_opus,labels_json\n"
                                              "W1,One,true,0.5,\"[{\"\"model\"\":\"\"opus\"\",\"\"genre\"\":"
                                              "\"\"review\"\"}]\"\nW2,Two,false,0.1,[]\n# TRUNCATED: 2 of 9\n"));
    QCOMPARE(idsWhere(works->snapshot(), "routes.ca_aff:true machine_scores.score_opus>0.2 genre@opus:review"),
             QStringList{"W1"});
    VERIFY_CONTAINS(works->state().problems().at(0).message.text(), "truncated");
    const auto cohort = openReview(sandbox.write(
        "c.json",
        R"({"meta":{"truncated":true},"results":[{"id":"W1","score":{"opus":0.5},"labels":[{"model":"gpt","genre":"other"}]}]})"));
    QCOMPARE(idsWhere(cohort->snapshot(), "machine_scores.score_opus:0.5 genre@gpt:other").size(), 1);
    VERIFY_CONTAINS(cohort->state().problems().at(0).message.text(), "truncated");

    const QString dump =
        sandbox.write("p.csv", "id,genre_codex,genre_gemma,genre_scores_codex,candidate_categories,about_ca_topic_"
                               "candidate,about_ca_topic_consensus\n"
                               "W2,review,other,\"{0,0.9,0,0,0,0,0,0,0.1}\",{},t,t\nW9,review,review,,{sts},f,f\n");
    label(*works, "W2", "ann", R"({"genre":"review"})");
    const AddCounts counts = joinInto(sandbox.path("joined.jsonl"), *works, {dump}, {}).counts;
    QCOMPARE(QList({counts.matched, counts.unmatched, counts.unused}), QList<std::size_t>({1, 1, 1}));
    QCOMPARE(idsWhere(openReview(sandbox.path("joined.jsonl"))->snapshot(),
                      "two split:genre genre.review@codex:0.9 about_ca_topic@gemma:yes by:ann"),
             QStringList{"W2"});
}

void FormatsTest::duplicatesAreFlaggedAndKept()
{
    const Sandbox sandbox;
    const SnapshotPtr snapshot =
        openReview(sandbox.write("r.csv", "id,doi,title,year\nW1,,,\nW2,,,\nW3,10.5555/Zz1,Ete "
                                          "sec,2002\nW4,https://doi.org/10.5555/zz1,Été sec!,2002\n"
                                          "W5,,ete sec,2002\nW6,,ete sec,2013\nW7,,Editorial,\nW8,,Editorial,\n"))
            ->snapshot();
    QCOMPARE(idsWhere(snapshot, "is:duplicate"), QStringList({"W3", "W4", "W5"}));
    QCOMPARE(idsWhere(snapshot, "duplicate:W3 later_copy:yes"), QStringList({"W4", "W5"}));
    VERIFY_CONTAINS(makeRecordSheet(*snapshot, 4, {}).alerts.at(0).text, "duplicate:W3");
}

void FormatsTest::aCutArchiveKeepsWhatItHas()
{
    const Sandbox sandbox;
    const QByteArray packed = gzipped(bytesOf(sandbox.demo(4000)));
    QCOMPARE(openReview(sandbox.write("whole.gz", packed))->snapshot()->index->read(3999),
             openReview(sandbox.path("demo.jsonl"))->snapshot()->index->read(3999));
    QCOMPARE(idsWhere(openReview(sandbox.path("whole.gz"))->snapshot(), "").size(), 4000);
    const ReviewState state = openReview(sandbox.write("cut.gz", packed.left(packed.size() / 2)))->state();
    QVERIFY(state.snapshot->index->rowCount() > 1500);
    VERIFY_CONTAINS(state.problems().back().message.text(), "cut short");
}

void FormatsTest::limitsAndForeignFilesAreRefusedPlainly_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("message");
    QTest::newRow("Parquet") << QByteArray("PAR1\x15\x04") << "DuckDB";
    QTest::newRow("a delimiter of two bytes") << QByteArray("sep=§\na§b\n1§2") << "delimiter";
    QTest::newRow("Excel") << QByteArray("PK\x03\x04xl/") << "damaged or cut short";
    QTest::newRow("columns") << QByteArray("a,").repeated(3000) + "\n" + QByteArray("1,").repeated(3000) << "2000";
    QTest::newRow("line") << "a,b\n1," + QByteArray(18 << 20, 'x') << "16 MiB";
    QTest::newRow("unpacked") << zstdPacked("{\"id\":1}") + zstdPacked(QByteArray(1 << 24, ' ')).repeated(100)
                              << "200 times";
}

void FormatsTest::limitsAndForeignFilesAreRefusedPlainly()
{
    QFETCH(QByteArray, bytes);
    QFETCH(QString, message);
    const Sandbox sandbox;
#if defined(TIEBREAK_ADDRESS_SANITIZER) || defined(TIEBREAK_THREAD_SANITIZER)
    QSKIP("The sanitizer's own memory is past the cap.");
#endif
    QProcess capped;
    capped.start("sh", {"-c", R"(ulimit -d 500000; exec "$0" info "$1")", TIEBREAK_BIN_DIR "/tiebreak-cli",
                        sandbox.write("r.csv", bytes)});
    QVERIFY(capped.waitForFinished(120000));
    VERIFY_CONTAINS(QString::fromUtf8(capped.readAllStandardError()), message);
    QCOMPARE(capped.exitCode(), 1);
}

void FormatsTest::theHabitsOfEachDatabaseAreRead_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::newRow("Embase's table") << QByteArray(
        "Title,Original Title,Author Names,Source,Abstract,Original Abstract\n"
        "\"Moss, and fern\",,\"Roe A., Doe B.\",Bogs (2020) 1:2,Both are wet.,\nPeat,Tourbe,Roe A.,Bogs (2021),,\n");
    QTest::newRow("Embase: a byte order mark, and repeated tags") << QByteArray(
        "\ufeffTY  - JOUR\nY1  - 2020\nSN  - 1\nSN  - 1\nJF  - Bogs\nJO  - Bogs\nA1  - Roe A.\nT1  - Moss, and fern\n"
        "N2  - Both are wet.\nER  -\n\nTY  - JOUR\nT1  - Peat\nER  -\n");
    QTest::newRow("EndNote: a byte order mark, and CRLF")
        << QByteArray("\ufeffTY  - JOUR\r\nAB  - Both\r\nare wet.\r\nTI  - Moss, and fern\r\nER  -\r\n\r\n"
                      "TY  - JOUR\r\nTI  - Peat\r\nER  -\r\n");
    QTest::newRow("PubMed: an empty first line")
        << QByteArray("\nTY  - JOUR\nAB  - Both are wet.\nTI  - Moss, and fern\nID  - 1\nER  -\n\n\nTY  - JOUR\nTI  - "
                      "Peat\nID  - 2\nER  -\n");
    QTest::newRow("Ovid: numbers, and text after the end")
        << QByteArray("1.\nTY  - JOUR\nT1  - Moss, and fern\nY1  - 2020//\nN2  - Both are wet.\nER  -\nNL  - "
                      "Bogs\n\nLink to the text\n\n"
                      "2.\nTY  - JOUR\nT1  - Peat\nER  -\nNL  - Bogs\n\nLink to the text\n");
    QTest::newRow("Citavi and Scopus: paragraphs in a field") << QByteArray(
        "TY  - JOUR\nT1  - Moss, and fern\nU3  - Cited By :1\n\nExport Date: today\n\nArticle\nAB  - Both are wet.\n"
        "N1  - References: Roe, A. (1999);\nDoe, B. (2001)\nER  -\nTY  - JOUR\nT1  - Peat\nER  -\n");
    QTest::newRow("Web of Science and Rayyan: lines without a tag")
        << QByteArray("TY  - JOUR\nTI  - Moss, and fern\nKW  - bog\nFen\nAB  - Both are wet.\nN1  - Times Cited:  "
                      "1\nTotal Times Cited:  2\n"
                      "ER  -\n\nTY  - JOUR\nTI  - Peat\nER  -\n");
    QTest::newRow("a page of OpenAlex") << QByteArray(
        R"({"meta":{"count":2},"results":[{"id":"https://openalex.org/W1","title":"Moss, and fern",)"
        R"("abstract_inverted_index":{"Both":[0],"wet.":[2],"are":[1]}},)"
        R"({"id":"https://openalex.org/W2","title":"Peat","abstract_inverted_index":null}],"group_by":[]})");
}

void FormatsTest::theHabitsOfEachDatabaseAreRead()
{
    QFETCH(QByteArray, bytes);
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(sandbox.write("export.txt", bytes), Access::Read)->snapshot();
    QCOMPARE(snapshot->index->rowCount(), 2U);
    QVERIFY(!snapshot->index->hasSkipped());
    QCOMPARE(snapshot->index->title(0), "Moss, and fern");
    QCOMPARE(snapshot->index->title(1), "Peat");
    QCOMPARE(idsWhere(snapshot, "abstract:wet").size(), 1);
}

TIEBREAK_TEST_MAIN(FormatsTest)
#include "formats_test.moc"
