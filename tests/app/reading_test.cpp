#include "app/base/json/structure.h"
#include "app/base/random.h"
#include "app/base/text.h"
#include "app/session/views/record_sheet.h"
#include "tests/support/sandbox.h"

#include <QStringEncoder>

using namespace tiebreak;
using namespace tiebreak::test;

class ReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyWayOfSavingGivesTheSameRecords_data();
    void everyWayOfSavingGivesTheSameRecords();
    void brokenLinesAreListedAndKept();
    void oddRecordsOpenWithAWarning_data();
    void oddRecordsOpenWithAWarning();
    void idsAreExactText();
    void foreignFilesAreNamed_data();
    void foreignFilesAreNamed();
    void aCutLineNeverTakesItsNeighbors();
    void manySegmentsKeepTheirOrder();
    void aBadCodebookNamesItsFault();
};

void ReadingTest::everyWayOfSavingGivesTheSameRecords_data()
{
    QTest::addColumn<QByteArray>("bytes");
    const QByteArray a = R"({"id":"W1","title":"Été {1}","year":2020})";
    const QByteArray b = R"({"year":"2021","title":"Two \"}\"","id":"W2","score":NaN})";
    const auto pretty = [](const QByteArray& json) {
        return QByteArray::fromStdString(restyled(json.toStdString(), {"\r\n", "\t", " "}));
    };
    QTest::newRow("lines") << a + '\n' + b + '\n';
    QTest::newRow("BOM, CRLF, blank lines") << "\xef\xbb\xbf\r\n" + a + "\r\n\r\n" + b;
    QTest::newRow("CR") << a + '\r' + b + '\r';
    QTest::newRow("array") << '[' + a + ',' + b + ']';
    QTest::newRow("pretty array") << pretty('[' + a + ',' + b + ']');
    QTest::newRow("one after another") << a + b;
    QTest::newRow("pretty, one after another") << pretty(a) + "\n" + pretty(b);
    QTest::newRow("results") << R"({"meta":{"count":2},"results":[)" + a + ',' + b + "]}";
    QTest::newRow("UTF-16") << QByteArray(
        QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString::fromUtf8(a + "\r\n" + b)));
}

void ReadingTest::everyWayOfSavingGivesTheSameRecords()
{
    QFETCH(QByteArray, bytes);
    const Sandbox sandbox;
    const QString source = sandbox.write("records", bytes);
    for (const bool isLabeled : {false, true}) {
        const auto review = openReview(source);
        const SnapshotPtr snapshot = review->snapshot();
        QCOMPARE(review->state().problemCount(), 0U);
        QCOMPARE(snapshot->codebook().name, "MétaCan");
        QCOMPARE(idsWhere(snapshot, ""), QStringList({"W1", "W2"}));
        QCOMPARE(toQString(snapshot->index->title(0)), "Été {1}");
        QCOMPARE(idsWhere(snapshot, "year>2020 -has:score"), QStringList{"W2"});
        QCOMPARE(snapshot->index->directLabels(0).empty(), !isLabeled);
        label(*review, "W1", "ann", R"({"genre":"review","reason":"déjà vu"})");
        review->sync().save({});
    }
    QCOMPARE(bytesOf(source).left(6), bytes.left(6));
}

void ReadingTest::brokenLinesAreListedAndKept()
{
    const Sandbox sandbox;
    const QString source = sandbox.write(
        "r.jsonl", "{\"id\":\"W1\"}\n{\"id\":\"W2\",\"title\":\"cut\n{\"id\":\"W3\"}\n{\"id\":,}\n{\"id\":\"W5\"}");
    const auto review = openReview(source);
    QCOMPARE(idsWhere(review->snapshot(), ""), QStringList({"W1", "W3", "W5"}));
    const std::vector<Problem> problems = review->state().problems();
    QCOMPARE(problems.size(), 2U);
    QCOMPARE(problems[0].file, source);
    QCOMPARE(problems[0].line, 2U);
    QCOMPARE(problems[1].line, 4U);
    label(*review, "W3", "ann", R"({"genre":"review"})");
    review->sync().save({});
    QCOMPARE(bytesOf(source).split('\n')[1], R"({"id":"W2","title":"cut)");
}

void ReadingTest::oddRecordsOpenWithAWarning_data()
{
    QTest::addColumn<QByteArray>("record");
    QTest::addColumn<QString>("warning");
    QTest::newRow("short vector") << QByteArray(R"({"id":"W1","prediction":{"genre_scores_codex":[0.5,0.5]}})")
                                  << "2 scores for 9 classes";
    QTest::newRow("unknown class") << QByteArray(R"({"id":"W1","prediction":{"genre_codex":"poem"}})") << "poem";
    QTest::newRow("half a character") << QByteArray(R"({"id":"W1","title":"cut \ud83e"})") << "middle of a character";
    QTest::newRow("no id") << QByteArray(R"({"title":"Nameless"})") << "no id";
    QTest::newRow("Windows-1252") << QByteArray("{\"id\":\"W1\",\"title\":\"\xe9t\xe9\"}") << "Windows-1252";
}

void ReadingTest::oddRecordsOpenWithAWarning()
{
    QFETCH(QByteArray, record);
    QFETCH(QString, warning);
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(sandbox.write("r.json", record))->snapshot();
    QCOMPARE(snapshot->index->rowCount(), 1U);
    VERIFY_CONTAINS(makeRecordSheet(*snapshot, 0, {}).alerts.at(0).text, warning);
}

void ReadingTest::idsAreExactText()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.write(
        "r.jsonl", "{\"id\":9007199254740992}\n{\"id\":9007199254740993}\n{\"id\":\"007\"}\n{\"id\":\"007\"}"));
    QCOMPARE(idsWhere(review->snapshot(), ""), QStringList({"9007199254740992", "9007199254740993", "007", "007#2"}));
    QCOMPARE(idsWhere(review->snapshot(), "id:9007199254740993,7,007#2"), QStringList({"9007199254740993", "007#2"}));
}

void ReadingTest::foreignFilesAreNamed_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("message");
    QTest::newRow("empty") << QByteArray() << "empty";
    QTest::newRow("PDF") << QByteArray("%PDF-1.7\n\xe2\xe3") << "PDF";
    QTest::newRow("a web page") << QByteArray("<html><body>Moss</body></html>") << "web page";
    QTest::newRow("too deep") << "{\"a\":" + QByteArray(5000, '[') + QByteArray(5000, ']') + '}' << "64";
    QTest::newRow("too large") << "{\"a\":\"" + QByteArray(17 << 20, 'x') + "\"}" << "16 MiB";
}

void ReadingTest::foreignFilesAreNamed()
{
    QFETCH(QByteArray, bytes);
    QFETCH(QString, message);
    const Sandbox sandbox;
    const QString source = sandbox.write("r.ris", bytes);
    const QString failure = failureOf([&] { openReview(source); });
    VERIFY_CONTAINS(failure, message);
    VERIFY_CONTAINS(failure, source);
}

void ReadingTest::aCutLineNeverTakesItsNeighbors()
{
    const Sandbox sandbox;
    const QList<QByteArray> lines = bytesOf(sandbox.demo(12)).trimmed().split('\n');
    Random random(1);
    for (int round = 0; round < 150; ++round) {
        QList<QByteArray> damaged = lines;
        const auto victim = static_cast<qsizetype>(random.below(lines.size()));
        damaged[victim].truncate(1 + static_cast<qsizetype>(random.below(lines[victim].size() - 1)));
        const ReviewState state = openReview(sandbox.write("cut.jsonl", damaged.join('\n')), Access::Read)->state();
        QCOMPARE(state.snapshot->index->rowCount(), 11U);
        QCOMPARE(state.problems().at(0).line, static_cast<std::uint64_t>(victim + 1));
    }
}

void ReadingTest::manySegmentsKeepTheirOrder()
{
    const Sandbox sandbox;
    QByteArray bytes;
    for (int number = 0; number < 40000; ++number)
        bytes += "{\"id\":\"W" + QByteArray::number(number) +
                 "\",\"n\":" + (number < 39999 ? QByteArray::number(number) : QByteArray("\"n.d.\"")) + "}\n";
    const SnapshotPtr snapshot = openReview(sandbox.write("r.jsonl", bytes))->snapshot();
    QVERIFY(snapshot->index->table().segmentCount() > 2);
    QCOMPARE(idsWhere(snapshot, "n:16383..16384 OR n:n.d. OR n:5"), QStringList({"W5", "W16383", "W16384", "W39999"}));
    QCOMPARE(snapshot->index->read(20000), R"({"id":"W20000","n":20000})");
}

void ReadingTest::aBadCodebookNamesItsFault()
{
    const Sandbox sandbox;
    const QString codebook = sandbox.write("c.json", R"({"codebook":1,"questions":[{"key":"a","kind":"many"}]})");
    const QString failure = failureOf([&] { openReview(sandbox.realRecords(), Access::Read, codebook); });
    VERIFY_CONTAINS(failure, codebook);
    VERIFY_CONTAINS(failure, "kind");
}

TIEBREAK_TEST_MAIN(ReadingTest)
#include "reading_test.moc"
