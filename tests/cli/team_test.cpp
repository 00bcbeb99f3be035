#include "app/remote/postgres/address.h"
#include "tests/support/habitats.h"
#include "tests/support/postgres.h"

#include <QDirIterator>

using namespace tiebreak;
using namespace tiebreak::test;

class TeamTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { server_.clear(); }
    void aNewcomerGetsTheTeamsCodebookAndWork();
    void labelsThatOnlyTheSourceHasAreShared();
    void otherRecordsGetAWarning();
    void thePasswordStaysOutOfEverything();
    void aCodersRoleCanOnlyReadAndAdd();
    void aSlowSenderIsNotPassedOver();
    void aRestoredServerIsNoticedAndRefilled();
    void anOlderReviewFileCatchesUp();
    void aServerThatIsDownOrNewerLosesNothing();
    void onePersonOnTwoComputersEndsTheSame();
    void twoEditsOfTheCodebookEndTheSame();
    void twoAdvancedEditsEndTheSame();
    void theStoredFormatStillSyncs();

private:
    Postgres server_;
};

namespace {

QString joinAs(const Sandbox& sandbox, const Postgres& server, const QString& folder)
{
    QString source = habitats(sandbox, folder + "/h.jsonl");
    if (const CliResult result = cli({"team", source, "--connect", server.address()}); result.exitCode != 0)
        qFatal("%s", qPrintable(result.err));
    return source;
}

void setHabitat(const QString& source, const QString& id, const QString& curator, const QString& habitat)
{
    if (const CliResult result = cli({"label", source, id, "--curator", curator, "--set", "habitat=" + habitat});
        result.exitCode != 0)
        qFatal("%s", qPrintable(result.err));
}

Json syncOnce(const QString& source)
{
    return cli({"sync", source, "--json"}).json();
}

QByteArray answersIn(const QString& source)
{
    return cli({"list", source, "--fields", "id,by,assigned,habitat@final,is", "--json"}).out;
}

} // namespace

void TeamTest::aNewcomerGetsTheTeamsCodebookAndWork()
{
    const Sandbox sandbox;
    const QString lead = habitats(sandbox, "lead/h.jsonl");
    cli({"assign", lead, "--name", "n", "--to", "ann,bob"});
    setHabitat(lead, "r0", "ann", "bog");
    QCOMPARE(cli({"team", lead, "--connect", server_.address(), "--json"}).json()["started"], true);

    const QString bob = sandbox.write("bob/mine.jsonl", bytesOf(lead));
    sandbox.write("bob/mine.jsonl.codebook.json",
                  "{\"codebook\":1,\"questions\":[{\"key\":\"own\",\"kind\":\"flag\"}]}");
    cli({"label", bob, "r3", "--curator", "bob", "--set", "own=yes"});
    const CliResult joined = cli({"team", bob, "--connect", server_.address(), "--json"});
    QCOMPARE(joined.err, "");
    QCOMPARE(joined.json()["name"], "h");
    setHabitat(bob, "r0", "bob", "fen");
    COMPARE_JSON(syncOnce(bob), "{\"sent\":1,\"received\":0}");
    COMPARE_JSON(syncOnce(bob), "{\"sent\":0,\"received\":0}");
    syncOnce(lead);
    QCOMPARE(answersIn(lead), answersIn(bob));
    QCOMPARE(cli({"codebook", lead}).out, cli({"codebook", bob}).out);
    QCOMPARE(cli({"list", bob, "--where", "is:conflict habitat@b:fen", "--count"}).out, "1\n");

    QCOMPARE(cli({"team", bob, "--leave"}).exitCode, 0);
    VERIFY_CONTAINS(cli({"sync", bob}).err, "not shared");
}

void TeamTest::labelsThatOnlyTheSourceHasAreShared()
{
    const Sandbox sandbox;
    const QString lead = habitats(sandbox, "lead/h.jsonl");
    const QString bob = habitats(sandbox, "bob/h.jsonl");
    setHabitat(lead, "r0", "ann", "bog");
    cli({"save", lead});
    const QString copy = sandbox.write("copy/h.jsonl", bytesOf(lead));
    cli({"team", copy, "--connect", server_.address(), "--codebook", lead + ".codebook.json"});
    cli({"team", bob, "--connect", server_.address()});
    QCOMPARE(cli({"list", bob, "--where", "habitat@ann:bog", "--count"}).out, "1\n");
}

void TeamTest::otherRecordsGetAWarning()
{
    const Sandbox sandbox;
    joinAs(sandbox, server_, "lead");
    const QString fewer = habitats(sandbox, "fewer.jsonl", 5);
    QCOMPARE(cli({"team", fewer, "--connect", server_.address(), "--strict"}).exitCode, 1);
    VERIFY_CONTAINS(cli({"team", fewer, "--connect", server_.address()}).err, "“h” has 12, this source has 5");
    const QString edited =
        sandbox.write("edited.jsonl", bytesOf(habitats(sandbox, "edited.jsonl")).replace("Moss 3", "Moss three"));
    VERIFY_CONTAINS(cli({"team", edited, "--connect", server_.address()}).err, "but other content");
    QCOMPARE(cli({"team", habitats(sandbox, "second.jsonl", 7), "--connect", server_.address(), "--name", "o'brien; %1",
                  "--json"})
                 .json()["started"],
             true);
    const CliResult unnamed = cli({"team", habitats(sandbox, "third.jsonl", 8), "--connect", server_.address()});
    QCOMPARE(unnamed.exitCode, 2);
    VERIFY_CONTAINS(unnamed.err, "h, o'brien; %1");
}

void TeamTest::thePasswordStaysOutOfEverything()
{
    const Sandbox sandbox;
    server_.sql("CREATE ROLE guarded LOGIN PASSWORD 's3cr:et''@' IN ROLE lead");
    const QString source = habitats(sandbox);
    const QString address = server_.address("guarded:s3cr%3Aet'%40");
    qputenv("QT_LOGGING_RULES", "tiebreak.*=true");
    QString said;
    const auto run = [&](const QStringList& arguments) {
        const CliResult result = cli(arguments);
        said += QString::fromUtf8(result.out) + result.err;
        return result.exitCode;
    };
    QCOMPARE(run({"team", source, "--connect", server_.address("guarded:s3cr-wrong")}), 1);
    QCOMPARE(run({"team", source, "--connect", "postgresql://guarded:s3cr@s3cr/x@/study?host=" + sandbox.path("none")}),
             2);
    QCOMPARE(run({"team", source, "--connect", address}), 0);
    QCOMPARE(run({"sync", source}), 1);
    QCOMPARE(run({"team", source, "--connect", address, "--remember"}), 0);
    QCOMPARE(run({"sync", source}), 0);
    QCOMPARE(run({"team", source}), 0);
    qputenv("QT_LOGGING_RULES", "qt.qpa.*=false");
    QVERIFY2(!said.contains("s3cr"), qPrintable(said));
    VERIFY_CONTAINS(said, "did not accept that user and password");
    VERIFY_CONTAINS(said, "needs your password");
    for (QDirIterator files(sandbox.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        QCOMPARE(bytesOf(path).contains("s3cr"), path.endsWith("/.pgpass"));
    }
    QVERIFY(!QFile::permissions(sandbox.path(".pgpass")).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    QCOMPARE(DatabaseAddress("postgres://a%20b:pw@db.invalid:6/x?sslmode=verify-full&sslpassword=pw").toString(),
             "postgresql://a%20b@db.invalid:6/x?sslmode=verify-full");
}

void TeamTest::aCodersRoleCanOnlyReadAndAdd()
{
    const Sandbox sandbox;
    server_.sql("CREATE ROLE tiebreak_team; CREATE ROLE ann LOGIN IN ROLE tiebreak_team; CREATE ROLE stranger LOGIN");
    joinAs(sandbox, server_, "lead");
    const QString source = habitats(sandbox, "ann/h.jsonl");
    VERIFY_CONTAINS(cli({"team", source, "--connect", server_.address("stranger")}).err, "tiebreak_team");
    setHabitat(source, "r0", "ann", "bog");
    QCOMPARE(cli({"team", source, "--connect", server_.address("ann")}).exitCode, 0);
    QCOMPARE(server_.sql("SELECT sent_by FROM tiebreak.events ORDER BY serial DESC LIMIT 1"), "ann");
    for (const char* statement :
         {"DELETE FROM tiebreak.events", "UPDATE tiebreak.events SET content = ''", "DELETE FROM tiebreak.reviews"})
        VERIFY_CONTAINS(server_.sql(QString::fromLatin1(statement), "ann"), "permission denied");
}

void TeamTest::aSlowSenderIsNotPassedOver()
{
    const Sandbox sandbox;
    const QString slow = joinAs(sandbox, server_, "slow");
    const QString quick = joinAs(sandbox, server_, "quick");
    const QString reader = joinAs(sandbox, server_, "reader");
    server_.sql(
        "CREATE FUNCTION tiebreak.dawdle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        "IF position('human:ann' IN NEW.content) > 0 THEN PERFORM pg_sleep(1.5); END IF; RETURN NEW; END $$; "
        "CREATE TRIGGER dawdle AFTER INSERT ON tiebreak.events FOR EACH ROW EXECUTE FUNCTION tiebreak.dawdle()");
    setHabitat(slow, "r0", "ann", "bog");
    setHabitat(quick, "r1", "bob", "fen");
    QProcess first;
    first.start(TIEBREAK_BIN_DIR "/tiebreak-cli", {"sync", slow});
    QTRY_COMPARE(server_.sql("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"), "1");
    QProcess second;
    second.start(TIEBREAK_BIN_DIR "/tiebreak-cli", {"sync", quick});
    do
        syncOnce(reader);
    while (!first.waitForFinished(50) && first.state() != QProcess::NotRunning);
    second.waitForFinished();
    syncOnce(reader);
    QCOMPARE(cli({"list", reader, "--where", "is:labeled", "--count"}).out, "2\n");
}

void TeamTest::aRestoredServerIsNoticedAndRefilled()
{
    const Sandbox sandbox;
    const QString empty = server_.dump();
    const QString ann = joinAs(sandbox, server_, "ann");
    const QString bob = joinAs(sandbox, server_, "bob");
    const QString backup = server_.dump();
    setHabitat(ann, "r0", "ann", "bog");
    syncOnce(ann);
    server_.restore(backup);
    // Bob's label gets the serial number that Ann's had.
    setHabitat(bob, "r1", "bob", "fen");
    syncOnce(bob);
    VERIFY_CONTAINS(cli({"sync", ann}).err, "restored from a backup");
    syncOnce(bob);
    QCOMPARE(cli({"list", bob, "--where", "is:labeled", "--count"}).out, "2\n");
    QCOMPARE(answersIn(ann), answersIn(bob));

    server_.restore(empty);
    VERIFY_CONTAINS(cli({"sync", bob}).err, "restored from a backup");
    QCOMPARE(answersIn(joinAs(sandbox, server_, "cy")), answersIn(ann));

    server_.restore(empty);
    joinAs(sandbox, server_, "anew");
    VERIFY_CONTAINS(cli({"sync", ann}).err, "no longer the one that this copy joined");
}

void TeamTest::anOlderReviewFileCatchesUp()
{
    const Sandbox sandbox;
    const QString ann = joinAs(sandbox, server_, "ann");
    const QByteArray older = bytesOf(ann + ".tiebreak");
    setHabitat(ann, "r0", "ann", "bog");
    syncOnce(ann);
    QDir(sandbox.path("xdg_data_home/tiebreak/backups")).removeRecursively();
    sandbox.write("ann/h.jsonl.tiebreak", older);
    setHabitat(ann, "r1", "ann", "fen");
    COMPARE_JSON(syncOnce(ann), "{\"sent\":1,\"received\":1}");
}

void TeamTest::aServerThatIsDownOrNewerLosesNothing()
{
    const Sandbox sandbox;
    const QString ann = joinAs(sandbox, server_, "ann");
    server_.stop();
    setHabitat(ann, "r0", "ann", "bog");
    const CliResult down = cli({"sync", ann});
    server_.start();
    QCOMPARE(down.exitCode, 1);
    VERIFY_CONTAINS(down.err, "Cannot connect to postgresql://lead@");
    VERIFY_CONTAINS(down.err, "Your labels are safe");
    server_.sql("UPDATE tiebreak.format SET version = 2");
    VERIFY_CONTAINS(cli({"sync", ann}).err, "Update Tiebreak");
    VERIFY_CONTAINS(cli({"team", ann, "--connect", server_.address()}).err, "Update Tiebreak");
    server_.sql("UPDATE tiebreak.format SET version = 1");
    QCOMPARE(syncOnce(ann)["sent"], 1);
    server_.sql("UPDATE tiebreak.events SET content = content || 'x' WHERE position('human:ann' IN content) > 0");
    VERIFY_CONTAINS(cli({"team", habitats(sandbox), "--connect", server_.address()}).err, "damaged");
}

void TeamTest::onePersonOnTwoComputersEndsTheSame()
{
    const Sandbox sandbox;
    const QString desk = joinAs(sandbox, server_, "desk");
    const QString laptop = joinAs(sandbox, server_, "laptop");
    for (const QString& source : {desk, laptop}) {
        setHabitat(source, "r0", "ann", source == desk ? QString("bog") : "fen");
        setHabitat(source, "r1", "ann", "rock");
        cli({"save", source});
    }
    syncOnce(desk);
    VERIFY_CONTAINS(cli({"sync", laptop}).err, "labels of 1 record were changed on two computers");
    VERIFY_CONTAINS(cli({"sync", desk}).err, "labels of 1 record were changed on two computers");
    QCOMPARE(answersIn(desk), answersIn(laptop));
    setHabitat(desk, "r0", "ann", "bog");
    syncOnce(desk);
    syncOnce(laptop);
    for (const QString& source : {desk, laptop}) {
        QCOMPARE(cli({"save", source}).err, "");
        QCOMPARE(cli({"list", source, "--where", "habitat@ann:bog", "--count"}).out, "1\n");
    }
    QCOMPARE(bytesOf(desk), bytesOf(laptop));
}

void TeamTest::twoEditsOfTheCodebookEndTheSame()
{
    const Sandbox sandbox;
    const QString ann = joinAs(sandbox, server_, "ann");
    const QString bob = joinAs(sandbox, server_, "bob");
    cli({"codebook", ann, "--rename", "habitat.bog=mire"});
    cli({"codebook", ann, "--add", "traits.rare"});
    setHabitat(ann, "r0", "ann", "mire");
    cli({"codebook", bob, "--rename", "habitat.bog=moor"});
    setHabitat(bob, "r0", "bob", "moor");
    syncOnce(ann);
    VERIFY_CONTAINS(cli({"sync", bob}).err,
                    "without knowing of each other. First: Rename “Bog” in “Habitat” to “Mire”");
    syncOnce(ann);
    QCOMPARE(cli({"codebook", ann}).out, cli({"codebook", bob}).out);
    QCOMPARE(cli({"list", ann, "--where", "habitat@final:moor", "--count"}).out, "1\n");
    VERIFY_CONTAINS(QString::fromUtf8(cli({"codebook", ann, "--history"}).out), "without knowing of change 2");
    cli({"codebook", ann, "--undo", "2"});
    syncOnce(ann);
    syncOnce(bob);
    const CliResult settled = cli({"list", bob, "--where", "is:labeled", "--fields", "habitat@final", "--json"});
    QCOMPARE(settled.err, "");
    QCOMPARE(settled.json()["habitat@final"], "mire");
}

void TeamTest::twoAdvancedEditsEndTheSame()
{
    const Sandbox sandbox;
    const QString ann = joinAs(sandbox, server_, "ann");
    const QString bob = joinAs(sandbox, server_, "bob");
    for (const QString& source : {ann, bob}) {
        const QString edited = sandbox.write(
            "edited.json", bytesOf(source + ".codebook.json").replace("0.5", source == ann ? "0.4" : "0.6"));
        cli({"label", source, source == ann ? QString("r0") : "r1", "--curator", "cy", "--set", "keep=yes",
             "--codebook", edited});
    }
    syncOnce(ann);
    VERIFY_CONTAINS(cli({"sync", bob}).err, "changed on two computers, neither knowing");
    syncOnce(ann);
    QCOMPARE(cli({"codebook", ann}).out, cli({"codebook", bob}).out);
}

void TeamTest::theStoredFormatStillSyncs()
{
    const Sandbox sandbox;
    server_.sql(QString::fromUtf8(bytesOf(fixture("amended/team.sql"))), "lead");
    const QString source = habitats(sandbox, "h.jsonl", 2);
    QCOMPARE(cli({"team", source, "--connect", server_.address()}).err, "");
    QCOMPARE(cli({"list", source, "--where", "place@ann:fen assigned:bob recheck:bob", "--count"}).out, "1\n");
}

TIEBREAK_TEST_MAIN(TeamTest)
#include "team_test.moc"
