#include "app/output/export/export.h"
#include "app/remote/openalex/abstracts.h"
#include "app/review/abstract_commands.h"
#include "tests/support/sandbox.h"
#include "tests/support/stand_in.h"

#include <QDirIterator>
#include <QRandomGenerator>

using namespace tiebreak;
using namespace tiebreak::test;

class AbstractsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fetchesByIdThenByDoiAndSendsNothingElse();
    void aFailureKeepsWhatArrivedAndTheNextRunGoesOn_data();
    void aFailureKeepsWhatArrivedAndTheNextRunGoesOn();
    void passingTroubleIsWaitedOut();
    void cancelingKeepsWhatArrived();
    void beingOfflineIsNamed();
    void longDoisAreSpreadOverCalls();
    void theKeyIsSentButNeverKept();
    void onlyPacksCarryAbstractsUnasked();
    void aCorrectionWinsAndItsPackMergesBack();
    void damagedRepliesNeverGiveAnotherWorksAbstract();
};

namespace {

constexpr const char* mixedRecords = R"({"id":"W1000001","title":"Secret one","doi":"10.1/one"}
{"id":"W1000002","title":"Secret merged","doi":"https://doi.org/10.1/TWO(+)x"
}
{"id":"W1000003","title":"Secret has its own","abstract":"In the source."}
{"id":"W1000004","title":"Secret without","doi":"10.1/four"}
{"id":"local","title":"Secret by DOI","doi":"10.1/five"}
{"id":"nameless","title":"Secret comma","doi":"10.1/a,b"}
{"id":"W7","title":"Secret own numbering","doi":"10.1/seven"}
)";

std::vector<StandIn::Work> mixedWorks()
{
    return {{"W1000001", "10.1/one", "the Pergélisol and the <b>tundra</b>"},
            {"W2000002", "10.1/two(+)x", "Found by its DOI"},
            {"W1000003", {}, "Never asked for"},
            {"W1000004", "10.1/four", {}},
            {"W5", "10.1/five", "Fifth"},
            {"W7", "10.9/another", "Of another work"}};
}

struct Numbered {
    explicit Numbered(const Sandbox& sandbox, int count)
    {
        QByteArray lines;
        for (int number = 0; number < count; ++number) {
            const QString id = QString("W%1").arg(1000000 + number);
            lines += QString(R"({"id":"%1","title":"Work %1"})").arg(id).toUtf8() + '\n';
            works.push_back({id, {}, "Abstract of " + id});
        }
        source = sandbox.write("works.jsonl", lines);
    }

    QString source;
    std::vector<StandIn::Work> works;
};

FetchOutcome fetchAll(Review& review, const OpenAlexAccess& access, const Progress& progress = {})
{
    return fetchAbstracts(review, planAbstracts(review.snapshot(), View(review.snapshot(), {}, {}).rows, {}), access,
                          progress);
}

QString abstractOf(const Review& review, const std::string& id)
{
    return QString::fromStdString(review.snapshot()->abstract(rowOf(review, id)));
}

} // namespace

void AbstractsTest::fetchesByIdThenByDoiAndSendsNothingElse()
{
    const Sandbox sandbox;
    const StandIn server(mixedWorks());
    const QString source = sandbox.write("works.jsonl", mixedRecords);
    VERIFY_CONTAINS(QString::fromUtf8(cli({"abstracts", source, "--dry-run"}).out), "5 records to 127.0.0.1");
    QCOMPARE(cli({"list", source}).exitCode, 0);
    QVERIFY(server.requests().isEmpty());

    const CliResult result = cli({"abstracts", source, "--json"});
    COMPARE_JSON(result.json(), R"({"fetched":3,"missing":3,"already":1})");
    VERIFY_CONTAINS(result.err, "to 127.0.0.1");
    const QString sent = server.requests().join(' ');
    QCOMPARE(server.requests().size(), 2);
    QVERIFY(!sent.contains("Secret") && !sent.contains("W1000003") && !sent.contains("Authorization"));
    QCOMPARE(bytesOf(source), mixedRecords);

    const auto review = openReview(source, Access::Read);
    QCOMPARE(abstractOf(*review, "W1000001"), "the Pergélisol and the <b>tundra</b>");
    QCOMPARE(abstractOf(*review, "W1000002"), "Found by its DOI");
    QCOMPARE(idsWhere(review->snapshot(), "pergelisol OR abstract:source"), QStringList({"W1000001", "W1000003"}));
    QCOMPARE(idsWhere(review->snapshot(), "-has:abstract"), QStringList({"W1000004", "nameless", "W7"}));
    COMPARE_JSON(cli({"abstracts", source, "--json"}).json(), R"({"fetched":0,"missing":3,"already":4})");
    VERIFY_CONTAINS(QString::fromUtf8(cli({"abstracts", "--help"}).out), "TIEBREAK_OPENALEX_URL");
}

void AbstractsTest::aFailureKeepsWhatArrivedAndTheNextRunGoesOn_data()
{
    QTest::addColumn<QByteArray>("reply");
    QTest::addColumn<int>("tries");
    QTest::addColumn<QString>("cause");
    QTest::newRow("budget") << StandIn::reply(429, {}, "Retry-After: 7260\r\n") << 1 << "renewed in 2 h 1 min";
    QTest::newRow("busy") << StandIn::reply(429) << 5 << "asking for a pause";
    QTest::newRow("down") << StandIn::reply(503) << 5 << "HTTP 503";
    QTest::newRow("refused") << StandIn::reply(403) << 1 << "HTTP 403";
    QTest::newRow("redirect") << StandIn::reply(302, {}, "Location: /elsewhere\r\n") << 1 << "another address";
    QTest::newRow("portal") << StandIn::reply(200, "<html>Sign in</html>") << 1 << "not a list of works";
    QTest::newRow("no results") << StandIn::reply(200, R"({"error":"x"})") << 1 << "not a list of works";
    QTest::newRow("cut") << StandIn::reply(200, R"({"results":[]})").chopped(5) << 5 << "did not finish";
    QTest::newRow("huge") << StandIn::reply(200, QByteArray(33 << 20, ' ')) << 1 << "larger than 32 MiB";
}

void AbstractsTest::aFailureKeepsWhatArrivedAndTheNextRunGoesOn()
{
    QFETCH(const QByteArray, reply);
    QFETCH(const int, tries);
    QFETCH(const QString, cause);
    const Sandbox sandbox;
    const Numbered data(sandbox, 250);
    StandIn server(data.works);
    server.script(QList<QByteArray>{StandIn::proper} + QList<QByteArray>(tries, reply));
    const FetchOutcome first = fetchAll(*openReview(data.source), server.access());
    VERIFY_CONTAINS(first.summary().text(), cause);
    QCOMPARE(first.fetched, 100U);
    QCOMPARE(server.requests().size(), 1 + tries);

    const auto review = openReview(data.source);
    const FetchOutcome second = fetchAll(*review, server.access());
    QCOMPARE(std::tuple(second.fetched, second.already, second.missing), std::tuple(150U, 100U, 0U));
    for (const StandIn::Work& work : data.works)
        QCOMPARE(abstractOf(*review, work.id.toStdString()), work.abstract);
}

void AbstractsTest::passingTroubleIsWaitedOut()
{
    const Sandbox sandbox;
    const Numbered data(sandbox, 3);
    StandIn server(data.works);
    server.script({StandIn::reply(500), StandIn::silence, StandIn::reply(429, {}, "Retry-After: 1\r\n")});
    OpenAlexAccess access = server.access();
    access.timeout = std::chrono::seconds(2);
    QCOMPARE(fetchAll(*openReview(data.source), access).summary().text(), "Fetched 3 abstracts.");
}

void AbstractsTest::cancelingKeepsWhatArrived()
{
    const Sandbox sandbox;
    const Numbered data(sandbox, 350);
    StandIn server(data.works);
    server.script({StandIn::proper, StandIn::proper, StandIn::silence});
    const auto review = openReview(data.source);
    const Progress untilThirdCall([&] { return server.requests().size() == 3; }, {});
    QVERIFY_THROWS_EXCEPTION(Canceled, fetchAll(*review, server.access(), untilThirdCall));
    QCOMPARE(idsWhere(review->snapshot(), "has:abstract").size(), 200);
}

void AbstractsTest::beingOfflineIsNamed()
{
    const Sandbox sandbox;
    const Numbered data(sandbox, 3);
    {
        const StandIn closed({});
    }
    const CliResult result = cli({"abstracts", data.source});
    QCOMPARE(result.exitCode, 1);
    VERIFY_CONTAINS(result.err, "could not be reached");
    QVERIFY(!QFile::exists(data.source + ".tiebreak"));
}

void AbstractsTest::longDoisAreSpreadOverCalls()
{
    const Sandbox sandbox;
    QByteArray table = "id,title,doi\n";
    std::vector<StandIn::Work> works;
    for (int number = 0; number < 100; ++number) {
        const QString doi = QString("10.1002/(sici)%1%2").arg(QString("<a:b>&#%").repeated(6)).arg(number);
        table += QString("r%1,Title %1,").arg(number).toUtf8() + doi.toUtf8() + '\n';
        works.push_back({QString("W%1").arg(number), doi, "Text"});
    }
    const StandIn server(works);
    QCOMPARE(fetchAll(*openReview(sandbox.write("t.csv", table)), server.access()).fetched, 100U);
    QVERIFY(server.requests().size() > 1);
}

void AbstractsTest::theKeyIsSentButNeverKept()
{
    const Sandbox sandbox;
    const Numbered data(sandbox, 150);
    StandIn server(data.works);
    server.script({StandIn::proper, StandIn::reply(401, "bad key s3cr3t")});
    qputenv("TIEBREAK_OPENALEX_KEY", "s3cr3t");
    qputenv("QT_LOGGING_RULES", "tiebreak.*=true");
    const CliResult result = cli({"abstracts", data.source});
    qunsetenv("TIEBREAK_OPENALEX_KEY");
    qunsetenv("QT_LOGGING_RULES");
    VERIFY_CONTAINS(server.requests().first(), "Bearer s3cr3t");
    VERIFY_CONTAINS(result.err, "did not accept the key");
    QVERIFY(!result.err.contains("s3cr3t") && !result.out.contains("s3cr3t"));
    for (QDirIterator files(sandbox.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        QVERIFY(!bytesOf(files.next()).contains("s3cr3t"));
}

void AbstractsTest::onlyPacksCarryAbstractsUnasked()
{
    const Sandbox sandbox;
    const Numbered data(sandbox, 2);
    const StandIn server(data.works);
    QCOMPARE(cli({"abstracts", data.source}).exitCode, 0);
    for (const char* extension : {"jsonl", "json", "csv", "ris", "xlsx"}) {
        for (const QStringList& options : {QStringList(), QStringList{"--with-abstracts"}, QStringList{"--blind"}}) {
            const QString path = sandbox.path("out" + options.join(' ') + '.' + QString::fromLatin1(extension));
            QCOMPARE(cli(QStringList{"export", data.source, "-o", path} + options).exitCode, 0);
            const auto exported = openReview(path, Access::Read);
            QCOMPARE(abstractOf(*exported, "W1000001"), options.isEmpty() ? QString() : "Abstract of W1000001");
        }
    }
    QCOMPARE(cli({"label", data.source, "W1000001", "--curator", "ann", "--set", "genre=review"}).exitCode, 0);
    QCOMPARE(cli({"save", data.source}).exitCode, 0);
    QVERIFY(!bytesOf(data.source).contains("Abstract of"));

    QVERIFY(QFile::remove(data.source + ".tiebreak"));
    QCOMPARE(cli({"restore", data.source}).exitCode, 0);
    QCOMPARE(abstractOf(*openReview(data.source), "W1000001"), "Abstract of W1000001");
}

void AbstractsTest::aCorrectionWinsAndItsPackMergesBack()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("t.csv", "id,title,abstract\na,Editorial,Garbled\nb,Editorial,Fine\n");
    const auto review = openReview(source);
    const RecordIdentity record = identify(*review->snapshot()->index, 0);
    review->submit(WriteAbstract{record, "ann", " Mended \n"});
    QCOMPARE(idsWhere(review->snapshot(), "mended -garbled"), QStringList{"a"});
    VERIFY_CONTAINS(failureOf([&] { review->submit(WriteAbstract{record, "ann", QString(30001, 'x')}); }), "at most");

    const QString pack = sandbox.path("pack.jsonl");
    exportRecords(review->snapshot(), {0, 1}, {.path = pack, .isBlind = true}, {});
    QCOMPARE(cli({"label", pack, "a", "--curator", "bob", "--set", "included=yes"}).exitCode, 0);
    QCOMPARE(mergeInto(*review, {.path = pack}).total.imported(), 1U);
    QCOMPARE(idsWhere(review->snapshot(), "by:bob"), QStringList{"a"});

    review->submit(WriteAbstract{record, "ann"});
    QCOMPARE(abstractOf(*review, "a"), "Garbled");
}

void AbstractsTest::damagedRepliesNeverGiveAnotherWorksAbstract()
{
    const Sandbox sandbox;
    const Numbered data(sandbox, 2);
    StandIn server({});
    const QByteArrayList odd{"null", "7", "[]", "{}", R"("x")", R"({"a":null})", R"({"a":["0",{}]})", "[[1]]", "NaN"};
    const auto review = openReview(data.source);
    QRandomGenerator random(14);
    const auto any = [&] { return odd[random.bounded(odd.size())]; };
    for (int round = 0; round < 40; ++round) {
        server.script({StandIn::reply(200, R"({"results":[)" + any() + R"(,{"id":)" + any() +
                                               R"(,"abstract_inverted_index":{"Stray":[0]}},)" +
                                               R"({"id":"https://openalex.org/W1000000","doi":)" + any() +
                                               R"(,"abstract_inverted_index":)" + any() + "}]}")});
        QCOMPARE(fetchAll(*review, server.access()).summary().text(),
                 "Fetched 0 abstracts. 2 records still without one.");
    }
}

TIEBREAK_TEST_MAIN(AbstractsTest)
#include "abstracts_test.moc"
