#include "app/base/application.h"
#include "app/base/cache_folder.h"
#include "app/base/platform.h"
#include "app/base/text.h"
#include "tests/support/sandbox.h"

#include <QDir>

using namespace tiebreak;
using namespace tiebreak::test;

class CacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itSurvivesOurOwnWriteBack();
    void aChangedSourceIsNoticed();
    void itServesEveryLanguage();
    void convertedCopiesServeEveryLanguage();
    void aDamagedCacheIsRebuilt();
    void aCacheThatCannotBeWrittenCostsNothingElse();
    void theOldestGoesPastTheLimit();
    void cancelingLeavesNothing();
    void aFolderOfManyFilesIsCached();
    void aHugeSourceIsReadPastTheSystemsCache();
};

namespace {

constexpr std::uint64_t enoughToCache = 3000;

platform::FileStamp columnsOf(const QString& source)
{
    return platform::stampOf(cachePathsOf(source).columns).value_or(platform::FileStamp());
}

Json firstProblemOf(const QString& source, const QString& language)
{
    return cli({"info", source, "--json", "--language", language}).json()["problems"][0];
}

QStringList sampleOf(const QString& source)
{
    return idsWhere(openReview(source, Access::Read)->snapshot(),
                    "split:genre carbon funders:\"demo health fund\" OR is:labeled", "title");
}

} // namespace

void CacheTest::itSurvivesOurOwnWriteBack()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(enoughToCache);
    for (const char* id : {"DEMO0000009", "DEMO0000002", "DEMO0000009"}) {
        const auto review = openReview(source);
        const platform::FileStamp built = columnsOf(source);
        QVERIFY(built.size > 0);
        label(
            *review, id, "ann",
            toText({{"genre", "other"}, {"reason", std::to_string(review->snapshot()->index->files()[0].stamp.size)}}));
        QCOMPARE(review->sync().save({}), 1U);
        QCOMPARE(openReview(source, Access::Read)->snapshot()->labels.unwrittenRows().size(), 0U);
        QVERIFY(columnsOf(source) == built);
    }
    QCOMPARE(QByteArray::fromStdString(openReview(source)->snapshot()->index->read(2999)),
             bytesOf(source).trimmed().split('\n').back());
    QCOMPARE(sampleOf(source), sampleOf(sandbox.write("fresh.jsonl", bytesOf(source))));
}

void CacheTest::aChangedSourceIsNoticed()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(enoughToCache);
    openReview(source);
    const QDateTime modified = QFileInfo(source).lastModified();
    QFile file(source);
    QVERIFY(file.open(QIODevice::ReadWrite) && file.write("{\"id\":\"DEMX") > 0 && file.flush());
    file.setFileTime(modified, QFileDevice::FileModificationTime);
    QCOMPARE(openReview(source)->snapshot()->index->id(0), "DEMX0000001");
}

void CacheTest::itServesEveryLanguage()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("broken.jsonl", bytesOf(sandbox.demo(enoughToCache)) + "nonsense\n");
    const Json french = firstProblemOf(source, "fr");
    const platform::FileStamp built = columnsOf(source);
    QVERIFY(built.size > 0);
    const Json english = firstProblemOf(source, "en");
    QVERIFY(columnsOf(source) == built);
    COMPARE_JSON(english["code"], R"("skipped_record")");
    COMPARE_JSON(french["code"], R"("skipped_record")");
    VERIFY_CONTAINS(toQString(scalarText(english["message"])), "it is not a JSON object");
    VERIFY_CONTAINS(toQString(scalarText(french["message"])), "objet JSON");
}

void CacheTest::convertedCopiesServeEveryLanguage()
{
    const Sandbox sandbox;
    QByteArray table = "id,title,abstract\n";
    for (std::uint64_t row = 0; row < enoughToCache; ++row)
        table += 'r' + QByteArray::number(qulonglong{row}) + ",Title " + QByteArray::number(qulonglong{row}) + ',' +
                 QByteArray(3000, 'a') + '\n';
    const QString source = sandbox.write("table.csv", table + "last,Title,Text,Surplus\n");
    VERIFY_CONTAINS(toQString(scalarText(firstProblemOf(source, "en")["message"])), "4 cells under 3");
    const QFileInfoList copies = QDir(userCacheFolder()).entryInfoList({"*.lines"});
    QCOMPARE(copies.size(), 1);
    const auto converted = platform::stampOf(copies.front().filePath());
    QVERIFY(QFile::remove(cachePathsOf(source).manifest));
    VERIFY_CONTAINS(toQString(scalarText(firstProblemOf(source, "fr")["message"])), "4 cellules");
    QVERIFY(platform::stampOf(copies.front().filePath()) == converted);
}

void CacheTest::aDamagedCacheIsRebuilt()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(enoughToCache);
    const QStringList expected = sampleOf(source);
    for (const QString& path : {cachePathsOf(source).columns, cachePathsOf(source).manifest}) {
        for (const bool cuts : {true, false}) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadWrite) && file.size() > 0);
            QVERIFY(cuts ? file.resize(0) : file.seek(file.size() / 2) && file.write(QByteArray(2000, '\xff')) > 0);
            file.close();
            VERIFY_CONTAINS(cli({"info", source}).err, "cache was damaged");
            QCOMPARE(sampleOf(source), expected);
        }
    }
}

void CacheTest::aCacheThatCannotBeWrittenCostsNothingElse()
{
    const Sandbox sandbox;
    sandbox.write("xdg_cache_home/tiebreak", "in the way");
    QCOMPARE(openReview(sandbox.demo(enoughToCache))->snapshot()->index->rowCount(), enoughToCache);
}

void CacheTest::theOldestGoesPastTheLimit()
{
    const Sandbox sandbox;
    const QString first = sandbox.demo(enoughToCache, "first.jsonl");
    const QString second = sandbox.demo(enoughToCache, "second.jsonl");
    qputenv("TIEBREAK_CACHE_MB", "4");
    openReview(first);
    openReview(second);
    qunsetenv("TIEBREAK_CACHE_MB");
    QCOMPARE(columnsOf(first).size, 0U);
    QVERIFY(columnsOf(second).size > 0);
    COMPARE_JSON(cli({"cache", "--clear", "--json"}).json()["bytes"], "0");
}

void CacheTest::cancelingLeavesNothing()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(30000);
    std::atomic<bool> isUnderWay = false;
    const Progress progress([&] { return isUnderWay.load(); }, [&](double fraction) { isUnderWay = fraction > 0; });
    QVERIFY_THROWS_EXCEPTION(Canceled, Review({source}, progress));
    QCOMPARE(cacheSize(), 0U);
    const auto preview = openReview(source, Access::Preview);
    QVERIFY(preview->snapshot()->index->rowCount() > 100 && preview->snapshot()->index->rowCount() < 30000);
    VERIFY_CONTAINS(failureOf([&] { label(*preview, "DEMO0000001", "ann", R"({"genre":"other"})"); }), "loading");
}

void CacheTest::aFolderOfManyFilesIsCached()
{
    const Sandbox sandbox;
    const QString folder = QFileInfo(sandbox.write("many/first", R"({"id":"W0"})")).path();
    for (int number = 1; number < 1200; ++number) {
        QFile file(QString("%1/W%2.txt").arg(folder).arg(number));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QString(R"({"id":"W%1"})").arg(number).toUtf8()) > 0);
    }
    label(*openReview(folder), "W7", "ann", R"({"genre":"other"})");
    const platform::FileStamp built = columnsOf(folder);
    QCOMPARE(openReview(folder)->sync().save({}), 1U);
    QCOMPARE(idsWhere(openReview(folder)->snapshot(), "by:ann"), QStringList{"W7"});
    QVERIFY(built.size > 0 && columnsOf(folder) == built);
    QVERIFY(QFile::remove(folder + "/first"));
    QCOMPARE(openReview(folder)->snapshot()->index->rowCount(), 1199U);
}

void CacheTest::aHugeSourceIsReadPastTheSystemsCache()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(50);
    const std::string bytes = bytesOf(source).toStdString();
    // The file is sparse, so it takes no room on the disk.
    constexpr qint64 size = (1 << 30) + 5;
    QVERIFY(QFile::resize(source, size));
    const SourceText text(source, {});
    for (const std::size_t offset : {0, 1, 4095, 4096, 70001}) {
        const std::shared_ptr<const char> read = text.readOnce(offset, 9000, 3);
        QCOMPARE(std::string(read.get(), 9003), bytes.substr(offset, 9000) + "   ");
    }
    QCOMPARE(std::string(text.readOnce(size - 7, 7, 1).get(), 8), std::string(7, 0) + ' ');
    QVERIFY(QFile::resize(source, size + 1));
    QVERIFY_THROWS_EXCEPTION(SourceChanged, text.readOnce(0, 9000, 0));
}

TIEBREAK_TEST_MAIN(CacheTest)
#include "cache_test.moc"
