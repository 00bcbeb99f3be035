#include "app/base/atomic_file.h"
#include "tests/support/trial.h"

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

using namespace tiebreak;
using namespace tiebreak::test;

/// Saving on the network shares that the interposer imitates, and in folders that several people use.
class ShareTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void labelsAreStoredAndSaved_data();
    void labelsAreStoredAndSaved();
    void onlyAbandonedTemporariesAreCleared_data();
    void onlyAbandonedTemporariesAreCleared();
    void aSourceThatAnotherProgramLockedIsLeftAlone_data();
    void aSourceThatAnotherProgramLockedIsLeftAlone();
    void withoutAnyLocksNothingIsLost();
    void aSaveKeepsTheAclAndAttributes();
    void aReplacedFileGainsNoAclFromItsFolder();
    void aSplitHardLinkIsKnown();
};

namespace {

constexpr const char* accessAcl = "system.posix_acl_access";

/// Runs the CLI as if the whole sandbox, with the cache, were on a share of this kind.
CliResult runOn(const QString& share, const Trial& trial, const QStringList& arguments)
{
    return Program("tiebreak-cli", arguments,
                   {{"TIEBREAK_SHARE", share}, {"TIEBREAK_FAULT_ROOT", trial.sandbox().path({})}})
        .finish();
}

void addShares(const QStringList& shares)
{
    QTest::addColumn<QString>("share");
    for (const QString& share : shares)
        QTest::newRow(qPrintable(share)) << share;
}

/// Returns user::rw-, user:1:rw-, group::r--, mask::rw-, other::--- in the form that Linux stores.
QByteArray aclWithOneMoreWriter()
{
    return QByteArray::fromHex("02000000 01000600ffffffff 0200060001000000 04000400ffffffff 10000600ffffffff "
                               "20000000ffffffff");
}

bool setAttribute(const QString& path, const char* name, const QByteArray& value)
{
    return ::setxattr(qPrintable(path), name, value.constData(), value.size(), 0) == 0;
}

QByteArray attributeOf(const QString& path, const char* name)
{
    QByteArray value(256, '\0');
    return value.first(std::max<qsizetype>(0, ::getxattr(qPrintable(path), name, value.data(), value.size())));
}

} // namespace

void ShareTest::labelsAreStoredAndSaved_data()
{
    addShares({"nfs", "smb", "no-flock"});
}

void ShareTest::labelsAreStoredAndSaved()
{
    QFETCH(QString, share);
    for (const Trial::Shape shape : {Trial::Shape::File, Trial::Shape::Folder, Trial::Shape::CachedFile}) {
        Trial trial(shape, 1);
        for (int round = 0; round < 2; ++round) {
            const Trial::Genres genres = trial.propose(1);
            for (const QStringList& command : {trial.labelArguments(genres), QStringList{"save", trial.source()}}) {
                const CliResult result = runOn(share, trial, command);
                QVERIFY2(result.exitCode == 0, qPrintable(result.err));
            }
            trial.acknowledge(genres);
        }
        QVERIFY(std::ranges::any_of(listSourceFiles(trial.source()),
                                    [](const QString& path) { return bytesOf(path).contains("human:ann"); }));
        QCOMPARE(trial.check(), "");
        QCOMPARE(trial.checkRecovery(), "");
    }
}

void ShareTest::onlyAbandonedTemporariesAreCleared_data()
{
    addShares({"nfs", "smb", "no-flock"});
}

void ShareTest::onlyAbandonedTemporariesAreCleared()
{
    QFETCH(QString, share);
    Trial trial(Trial::Shape::File, 2);
    const Sandbox& sandbox = trial.sandbox();
    AtomicFile live(sandbox.path("work/export.csv"));
    live.write("id\n");
    const QString recent = sandbox.write("work/" + temporaryName("recent"), "x");
    QFile old(sandbox.write("work/" + temporaryName("old"), "x"));
    QVERIFY(old.open(QIODevice::ReadWrite));
    QVERIFY(old.setFileTime(QDateTime::currentDateTime().addDays(-2), QFile::FileModificationTime));
    old.close();

    QCOMPARE(runOn(share, trial, trial.labelArguments(trial.propose(1))).exitCode, 0);
    QCOMPARE(runOn(share, trial, {"save", trial.source()}).exitCode, 0);
    QVERIFY(!old.exists());
    // Without locks, a recent file cannot be told from one that is still being written.
    QCOMPARE(QFile::exists(recent), share == "no-flock");
    QCOMPARE(failureOf([&] { live.commit(); }), "");
    QCOMPARE(bytesOf(sandbox.path("work/export.csv")), "id\n");
}

void ShareTest::aSourceThatAnotherProgramLockedIsLeftAlone_data()
{
    addShares({"nfs", "smb"});
}

void ShareTest::aSourceThatAnotherProgramLockedIsLeftAlone()
{
    QFETCH(QString, share);
    Trial trial(Trial::Shape::File, 3);
    trial.label(1);
    const QByteArray before = bytesOf(trial.source());
    QFile other(trial.source());
    QVERIFY(other.open(QIODevice::ReadWrite) && platform::tryLock(other) == platform::LockResult::Held);
    const CliResult refused = runOn(share, trial, {"save", trial.source()});
    QCOMPARE(refused.exitCode, 1);
    VERIFY_CONTAINS(refused.err, trial.source());
    QCOMPARE(bytesOf(trial.source()), before);
    other.close();
    QCOMPARE(runOn(share, trial, {"save", trial.source()}).exitCode, 0);
    QVERIFY(bytesOf(trial.source()) != before);
    QCOMPARE(trial.check(), "");
}

void ShareTest::withoutAnyLocksNothingIsLost()
{
    Trial trial(Trial::Shape::File, 4);
    trial.label(3);
    const Trial::Genres genres = trial.propose(1);
    const CliResult labeled = runOn("no-locks", trial, trial.labelArguments(genres));
    if (labeled.exitCode == 0)
        trial.acknowledge(genres);
    else
        QVERIFY2(labeled.exitCode == 1 && labeled.err.contains(".tiebreak"), qPrintable(labeled.err));
    runOn("no-locks", trial, {"save", trial.source()});
    QCOMPARE(trial.check(), "");
    QCOMPARE(trial.checkRecovery(), "");
}

void ShareTest::aSaveKeepsTheAclAndAttributes()
{
    Trial trial(Trial::Shape::File, 5);
    const QString& source = trial.source();
    if (!setAttribute(source, accessAcl, aclWithOneMoreWriter()) || !setAttribute(source, "user.xdg.tags", "moss"))
        QSKIP("The temporary folder's file system has no ACLs or no extended attributes.");
    const QFile::Permissions permissions = QFile::permissions(source);
    QCOMPARE(trial.checkRecovery(), "");
    QVERIFY(bytesOf(source).contains("human:ann"));
    QCOMPARE(attributeOf(source, accessAcl), aclWithOneMoreWriter());
    QCOMPARE(attributeOf(source, "user.xdg.tags"), "moss");
    QCOMPARE(QFile::permissions(source), permissions);
}

void ShareTest::aReplacedFileGainsNoAclFromItsFolder()
{
    const Sandbox sandbox;
    const QString path = sandbox.write("team/r.jsonl", "old");
    QCOMPARE(::chmod(qPrintable(path), 0640), 0);
    if (!setAttribute(sandbox.path("team"), "system.posix_acl_default", aclWithOneMoreWriter()))
        QSKIP("The temporary folder's file system has no ACLs.");
    const QFile::Permissions permissions = QFile::permissions(path);
    writeWholeFile(path, "new");
    QCOMPARE(attributeOf(path, accessAcl), "");
    QCOMPARE(QFile::permissions(path), permissions);
}

void ShareTest::aSplitHardLinkIsKnown()
{
    const Sandbox sandbox;
    const QString path = sandbox.write("r.jsonl", "old");
    QVERIFY(!AtomicFile(path).notKept().hardLinks);
    QCOMPARE(::link(qPrintable(path), qPrintable(sandbox.path("other.jsonl"))), 0);
    const NotKept notKept = AtomicFile(path).notKept();
    QVERIFY(notKept.hardLinks && !notKept.owner && !notKept.attributes);
}

TIEBREAK_TEST_MAIN(ShareTest)
#include "share_test.moc"
