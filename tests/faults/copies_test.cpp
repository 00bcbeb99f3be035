#include "app/review/store/places.h"
#include "tests/support/program.h"

#include <QDir>

#include <sys/stat.h>
#include <unistd.h>

using namespace tiebreak;
using namespace tiebreak::test;

/// What sync services, other computers and other accounts do to a review file.
class CopiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOlderReviewFileHidesNothing_data();
    void anOlderReviewFileHidesNothing();
    void aConflictedCopyIsTakenIn();
    void oneLabelChangedInTwoCopiesKeepsBothVersions();
    void undoingAMergeTakesNothingFromTheColleague_data();
    void undoingAMergeTakesNothingFromTheColleague();
    void workDoneWhileTheFolderWasReadOnlyStays();
    void restoringBringsBackTheCodebook();
    void theReviewFileIsAsPrivateAsTheSource_data();
    void theReviewFileIsAsPrivateAsTheSource();
    void theLockHoldsForEveryAccount();
    void aReviewFileThatMayNotBeWrittenIsNotBypassed();
};

namespace {

QString mosses(const Sandbox& sandbox, const QString& name = "here/s.jsonl")
{
    QByteArray records;
    for (int number = 1; number <= 9; ++number)
        records += QString(R"({"id":"r%1","title":"Moss survey %1"})"
                           "\n")
                       .arg(number)
                       .toUtf8();
    return sandbox.write(name, records);
}

void include(const QString& source, const std::string& id, const QString& curator = "ann", bool isIncluded = true)
{
    label(*openReview(source), id, curator, toText({{"included", isIncluded}}));
}

QStringList labeledIn(const QString& source)
{
    return idsWhere(openReview(source, Access::Read)->snapshot(), "is:labeled");
}

QMap<QString, QString> anotherHome(const Sandbox& sandbox)
{
    return {{"XDG_DATA_HOME", sandbox.path("other/data")}, {"XDG_CACHE_HOME", sandbox.path("other/cache")}};
}

/// Returns the source as a second computer has it after a sync.
QString syncedCopyOf(const Sandbox& sandbox, const QString& source)
{
    sandbox.write("there/s.jsonl.tiebreak", bytesOf(source + ".tiebreak"));
    return sandbox.write("there/s.jsonl", bytesOf(source));
}

/// The sync service keeps the other computer's review file, and renames this one's.
void syncWithConflict(const QString& here, const QString& there)
{
    QFile::rename(here + ".tiebreak", here + " (conflicted copy).tiebreak");
    QFile::copy(there + ".tiebreak", here + ".tiebreak");
}

unsigned modeOf(const QString& path)
{
    struct stat status{};
    ::stat(qPrintable(path), &status);
    return status.st_mode & 0777U;
}

} // namespace

void CopiesTest::anOlderReviewFileHidesNothing_data()
{
    QTest::addColumn<bool>("isOpen");
    QTest::newRow("between two runs") << false;
    QTest::newRow("while it is open") << true;
}

void CopiesTest::anOlderReviewFileHidesNothing()
{
    QFETCH(bool, isOpen);
    const Sandbox sandbox;
    const QString source = mosses(sandbox);
    include(source, "r1");
    const QByteArray older = bytesOf(source + ".tiebreak");
    auto review = openReview(source);
    label(*review, "r2", "ann", R"({"included":true})");
    if (!isOpen)
        review.reset();
    sandbox.write("here/s.jsonl.tiebreak", older);
    if (!isOpen)
        review = openReview(source);
    label(*review, "r3", "ann", R"({"included":true})");
    review.reset();
    QDir(backupFolder()).removeRecursively();
    QCOMPARE(labeledIn(source), QStringList({"r1", "r2", "r3"}));
}

void CopiesTest::aConflictedCopyIsTakenIn()
{
    const Sandbox sandbox;
    const QString here = mosses(sandbox);
    include(here, "r1");
    const QString there = syncedCopyOf(sandbox, here);
    include(here, "r2");
    QCOMPARE(run({"label", there, "r3", "--curator", "bob", "--set", "included=no"}, anotherHome(sandbox)).exitCode, 0);
    syncWithConflict(here, there);

    const CliResult forBob = run({"list", here, "--where", "is:labeled", "--count"}, anotherHome(sandbox));
    QCOMPARE(forBob.out, "3\n");
    VERIFY_CONTAINS(forBob.err, "conflicted copy");
    include(here, "r4");
    QCOMPARE(run({"info", here}).err, "");
    QVERIFY(QFile::remove(here + " (conflicted copy).tiebreak"));
    QCOMPARE(labeledIn(here), QStringList({"r1", "r2", "r3", "r4"}));
}

void CopiesTest::oneLabelChangedInTwoCopiesKeepsBothVersions()
{
    const Sandbox sandbox;
    const QString here = mosses(sandbox);
    include(here, "r1");
    const QString there = syncedCopyOf(sandbox, here);
    include(here, "r2", "ann", true);
    include(there, "r2", "ann", false);
    syncWithConflict(here, there);

    const auto review = openReview(here);
    QCOMPARE(review->snapshot()->labels.rowsWithTwoVersions(), std::vector<Row>{1});
    const Json other = parseJson(review->snapshot()->labels.at(1).slots.at(0).otherVersion()->json);
    QVERIFY(other["included"] != entryOf(*review, "r2", "ann")["included"]);
    review->submit(ChooseVersion{identify(*review->snapshot()->index, 1), "human:ann", true});
    const auto reopened = openReview(here, Access::Read);
    QVERIFY(reopened->snapshot()->labels.rowsWithTwoVersions().empty());
    QVERIFY(entryOf(*reopened, "r2", "ann")["included"] == other["included"]);
}

void CopiesTest::undoingAMergeTakesNothingFromTheColleague_data()
{
    QTest::addColumn<QString>("arrival");
    QTest::newRow("as a conflicted copy") << "there/s.jsonl (conflicted copy).tiebreak";
    QTest::newRow("over their review file") << "there/s.jsonl.tiebreak";
}

void CopiesTest::undoingAMergeTakesNothingFromTheColleague()
{
    QFETCH(QString, arrival);
    const Sandbox sandbox;
    const QString here = mosses(sandbox);
    include(here, "r1");
    const QString there = syncedCopyOf(sandbox, here);
    include(there, "r2", "bob");
    QCOMPARE(run({"import-labels", here, there + ".tiebreak"}).exitCode, 0);
    // A copy that knows of the merge is only behind, so the undo holds against it.
    sandbox.write("here/s.jsonl (conflicted copy).tiebreak", bytesOf(here + ".tiebreak"));
    QCOMPARE(run({"undo-import", here}).exitCode, 0);
    QCOMPARE(labeledIn(here), QStringList{"r1"});

    sandbox.write(arrival, bytesOf(here + ".tiebreak"));
    QCOMPARE(labeledIn(there), QStringList({"r1", "r2"}));
    QCOMPARE(run({"save", there}).exitCode, 0);
    QCOMPARE(bytesOf(there).count("human:bob"), 1);
    QCOMPARE(labeledIn(there), QStringList({"r1", "r2"}));
}

void CopiesTest::workDoneWhileTheFolderWasReadOnlyStays()
{
    const Sandbox sandbox;
    const QString source = mosses(sandbox);
    include(source, "r1");
    ::chmod(qPrintable(sandbox.path("here")), 0555);
    const CliResult drawn = run({"sample", source, "--name", "audit", "--size", "5", "--seed", "1"});
    ::chmod(qPrintable(sandbox.path("here")), 0755);
    QCOMPARE(drawn.exitCode, 0);
    VERIFY_CONTAINS(drawn.err, "read-only");
    QCOMPARE(run({"list", source, "--where", "sample:audit", "--count"}).out, "5\n");

    include(source, "r2");
    QCOMPARE(run({"list", source, "--where", "sample:audit", "--count"}, anotherHome(sandbox)).out, "5\n");
    QCOMPARE(labeledIn(source), QStringList({"r1", "r2"}));
}

void CopiesTest::restoringBringsBackTheCodebook()
{
    const Sandbox sandbox;
    const QString source = mosses(sandbox);
    const QString codebook = sandbox.write(
        "mine.json", R"({"codebook":1,"questions":[{"key":"habitat","kind":"single","classes":["bog","rock"]}]})");
    label(*openReview(source, Access::Write, codebook), "r1", "ann", R"({"habitat":"bog"})");
    QVERIFY(QFile::remove(codebook) && QFile::remove(source + ".tiebreak"));
    QCOMPARE(run({"restore", source}).exitCode, 0);
    QCOMPARE(idsWhere(openReview(source)->snapshot(), "habitat@ann:bog"), QStringList{"r1"});
}

void CopiesTest::theReviewFileIsAsPrivateAsTheSource_data()
{
    QTest::addColumn<unsigned>("sourceMode");
    QTest::addColumn<unsigned>("reviewMode");
    QTest::newRow("private") << 0600U << 0600U;
    QTest::newRow("shared with a group") << 0660U << 0660U;
    QTest::newRow("read-only") << 0444U << 0644U;
}

void CopiesTest::theReviewFileIsAsPrivateAsTheSource()
{
    QFETCH(unsigned, sourceMode);
    QFETCH(unsigned, reviewMode);
    const Sandbox sandbox;
    const QString source = mosses(sandbox);
    ::chmod(qPrintable(source), sourceMode);
    include(source, "r1");
    QCOMPARE(modeOf(source + ".tiebreak"), reviewMode);
    const QFileInfoList backups = QDir(backupFolder()).entryInfoList(QDir::Files);
    QCOMPARE(modeOf(backups.at(0).filePath()), 0600U);
}

void CopiesTest::theLockHoldsForEveryAccount()
{
    const Sandbox sandbox;
    const QString source = mosses(sandbox);
    include(source, "r1");
    const QStringList labeling{"label", source, "r2", "--curator", "bob", "--set", "included=yes"};
    {
        const auto first = openReview(source);
        // Another account has its own data folder, and may be unable to write to the first one's review file.
        for (const unsigned mode : {0644U, 0444U}) {
            ::chmod(qPrintable(source + ".tiebreak"), mode);
            QCOMPARE(run(labeling, anotherHome(sandbox)).exitCode, 1);
        }
        ::chmod(qPrintable(source + ".tiebreak"), 0644);
    }
    QCOMPARE(run(labeling, anotherHome(sandbox)).exitCode, 0);
    QCOMPARE(labeledIn(source), QStringList({"r1", "r2"}));
}

void CopiesTest::aReviewFileThatMayNotBeWrittenIsNotBypassed()
{
    const Sandbox sandbox;
    const QString source = mosses(sandbox);
    include(source, "r1");
    ::chmod(qPrintable(source + ".tiebreak"), 0444);
    const CliResult result =
        run({"label", source, "r2", "--curator", "bob", "--set", "included=yes"}, anotherHome(sandbox));
    QCOMPARE(result.exitCode, 1);
    VERIFY_CONTAINS(result.err, source + ".tiebreak");
    QVERIFY(!QFileInfo::exists(sandbox.path("other/data")));
}

TIEBREAK_TEST_MAIN(CopiesTest)
#include "copies_test.moc"
