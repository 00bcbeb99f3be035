#include "app/base/application.h"
#include "app/base/atomic_file.h"
#include "app/base/cache_folder.h"
#include "app/review/store/earlier_backups.h"
#include "tests/support/trial.h"

#include <QSettings>

using namespace tiebreak;
using namespace tiebreak::test;

/// What may happen to the files around a program that is running, or between two runs.
class MishapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReadOnlyFolder();
    void aSymlinkedSource();
    void aSourceChangedWhileOpen_data();
    void aSourceChangedWhileOpen();
    void aSourceMovedOrDeletedWhileOpen();
    void whatACrashLeavesOfALockIsCleared_data();
    void whatACrashLeavesOfALockIsCleared();
    void aLockFromAnotherComputerSaysHowToFreeIt();
    void twoProcesses();
    void aDamagedReviewFile();
    void aDamagedReviewFileAndBackup();
    void aDamagedCache();
    void damagedSettings();
    void aReviewFileFromANewerVersion();
    void aClockThatJumpsBack();
    void backupsRotateAndCanBeRestored();
};

namespace {

bool labelIn(Program& robot, Trial& trial, std::size_t count)
{
    for (const auto& [id, genre] : trial.propose(count)) {
        if (!robot.ask("label " + id + ' ' + genre).startsWith("labeled"))
            return false;
        trial.acknowledge({{id, genre}});
    }
    return true;
}

void overwrite(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write(bytes);
}

/// Cuts the file short, blanks a stretch of it, or changes a few bytes.
void damage(const QString& path, Random& random)
{
    QByteArray bytes = bytesOf(path);
    const auto anywhere = [&] { return static_cast<qsizetype>(random.below(bytes.size())); };
    const std::size_t way = random.below(4);
    if (way == 0) {
        bytes.truncate(random.chance(0.5) ? anywhere() : anywhere() / 4096 * 4096);
    } else if (way == 1) {
        const qsizetype start = anywhere();
        std::fill_n(bytes.begin() + start, std::min<qsizetype>(4096, bytes.size() - start), '\0');
    } else if (way == 2 && bytes.contains("\"review\"")) {
        bytes.replace("\"review\"", "\"rev1ew\"");
    } else {
        for (int count = 0; count < 20; ++count)
            bytes[anywhere()] = static_cast<char>(random.next());
    }
    overwrite(path, bytes);
}

int rounds()
{
    return std::max(6, qEnvironmentVariableIntValue("TIEBREAK_KILLS") / 5);
}

void backdate(const QString& path, qint64 seconds)
{
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    file.setFileTime(file.fileTime(QFileDevice::FileModificationTime).addSecs(-seconds),
                     QFileDevice::FileModificationTime);
}

} // namespace

void MishapTest::aReadOnlyFolder()
{
    Trial trial(Trial::Shape::File, 1);
    trial.label(3);
    const QString folder = trial.sandbox().path("work");
    const QFile::Permissions usual = QFile::permissions(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner);
    const auto restore = qScopeGuard([&] { QFile::setPermissions(folder, usual); });
    {
        Program robot("robot", {trial.source()});
        VERIFY_CONTAINS(robot.ask(), "read-only, so labels are kept in");
        QVERIFY(labelIn(robot, trial, 3));
        VERIFY_CONTAINS(robot.ask("save"), "you may write there, then try again. Your labels are safe");
    }
    QCOMPARE(trial.check(), "");
    QFile::setPermissions(folder, usual);
    QCOMPARE(trial.checkRecovery(), "");
}

void MishapTest::aSymlinkedSource()
{
    Trial trial(Trial::Shape::File, 2);
    const QString link = trial.sandbox().path("link.jsonl");
    QFile::link(trial.source(), link);
    trial.label(3);
    trial.setSource(link);
    QCOMPARE(trial.checkRecovery(), "");
    QVERIFY(QFileInfo(link).isSymLink());
}

void MishapTest::aSourceChangedWhileOpen_data()
{
    QTest::addColumn<bool>("isReplaced");
    QTest::newRow("edited") << false;
    QTest::newRow("replaced") << true;
}

void MishapTest::aSourceChangedWhileOpen()
{
    QFETCH(bool, isReplaced);
    Trial trial(Trial::Shape::File, 3);
    const QByteArray pristine = bytesOf(trial.source());
    {
        Program robot("robot", {trial.source()});
        robot.ask();
        QVERIFY(labelIn(robot, trial, 3));
        QCOMPARE(robot.ask("save"), "saved");
        // The other program knew nothing of those labels, and moves every record.
        const QByteArray theirs = R"({"id":"NEW","title":"Added elsewhere","direct_labels":[]})"
                                  "\n" +
                                  pristine;
        isReplaced ? writeWholeFile(trial.source(), theirs.toStdString()) : overwrite(trial.source(), theirs);
        trial.acceptSource();
        QVERIFY(labelIn(robot, trial, 3));
        QCOMPARE(robot.ask("save"), "saved");
    }
    QCOMPARE(trial.check(), "");
    QCOMPARE(bytesOf(trial.source()).count("human:ann"),
             run({"list", trial.source(), "--where", "is:labeled", "--count"}).out.trimmed().toInt());
}

void MishapTest::aSourceMovedOrDeletedWhileOpen()
{
    for (const bool isMoved : {true, false}) {
        Trial trial(Trial::Shape::File, 4);
        const QByteArray pristine = bytesOf(trial.source());
        const QString elsewhere = trial.sandbox().path("moved.jsonl");
        {
            Program robot("robot", {trial.source()});
            robot.ask();
            QVERIFY(labelIn(robot, trial, 2));
            QVERIFY(isMoved ? QFile::rename(trial.source(), elsewhere) : QFile::remove(trial.source()));
            QVERIFY(labelIn(robot, trial, 2));
            VERIFY_CONTAINS(robot.ask("save"), "Put it back, or open it where it is now");
        }
        QVERIFY(!QFileInfo::exists(trial.source()));
        if (isMoved) {
            trial.setSource(elsewhere);
            VERIFY_CONTAINS(run({"info", elsewhere}).err, "“tiebreak-cli restore” brings it back");
            QCOMPARE(run({"restore", elsewhere}).exitCode, 0);
        } else {
            overwrite(trial.source(), pristine);
        }
        trial.acceptSource();
        QCOMPARE(trial.check(), "");
        QCOMPARE(trial.checkRecovery(), "");
    }
}

void MishapTest::whatACrashLeavesOfALockIsCleared_data()
{
    QTest::addColumn<bool>("hasDeadHolder");
    QTest::addColumn<QStringList>("emptyFiles");
    QTest::newRow("while it was made") << false << QStringList{".lock"};
    QTest::newRow("while it was taken over") << true << QStringList{".lock.rmlock"};
    QTest::newRow("twice while it was taken over") << true << QStringList{".lock.rmlock", ".lock.rmlock.rmlock"};
    QTest::newRow("once it was removed") << false << QStringList{".lock.rmlock"};
}

void MishapTest::whatACrashLeavesOfALockIsCleared()
{
    QFETCH(bool, hasDeadHolder);
    QFETCH(QStringList, emptyFiles);
    Trial trial(Trial::Shape::File, 5);
    if (hasDeadHolder) {
        Program robot("robot", {trial.source()});
        robot.ask();
        robot.kill();
    }
    for (const QString& suffix : std::as_const(emptyFiles))
        overwrite(trial.source() + ".tiebreak" + suffix, {});
    QCOMPARE(run(trial.labelArguments(trial.propose(1))).exitCode, 0);
    QCOMPARE(trial.check(), "");
    QCOMPARE(trial.checkRecovery(), "");
}

void MishapTest::aLockFromAnotherComputerSaysHowToFreeIt()
{
    Trial trial(Trial::Shape::File, 5);
    const QString lock = trial.source() + ".tiebreak.lock";
    overwrite(lock, "7\ntiebreak\nanother-computer\nanother-machine-id\n");
    VERIFY_CONTAINS(run(trial.labelArguments(trial.propose(1))).err, "no longer open there, delete " + lock);
    QVERIFY(QFile::remove(lock));
    QCOMPARE(trial.check(), "");
    QCOMPARE(trial.checkRecovery(), "");
}

void MishapTest::twoProcesses()
{
    Trial trial(Trial::Shape::File, 5);
    {
        Program first("robot", {trial.source()});
        first.ask();
        Program second("robot", {trial.source()});
        VERIFY_CONTAINS(second.ask(),
                        QString("Close them there to label here. (robot, process %1").arg(first.processId()));
        QVERIFY(!labelIn(second, trial, 1));
        QCOMPARE(run(trial.labelArguments(trial.propose(1))).exitCode, 1);
        QVERIFY(labelIn(first, trial, 3));
    }
    QCOMPARE(trial.check(Trial::Expectation::AnyWholeFile), "");

    for (int round = 0; round < rounds(); ++round) {
        std::vector<std::pair<Trial::Genres, std::unique_ptr<Program>>> racers;
        for (const auto& one : trial.propose(3))
            racers.emplace_back(Trial::Genres{one},
                                std::make_unique<Program>("tiebreak-cli", trial.labelArguments({one})));
        racers.emplace_back(Trial::Genres(),
                            std::make_unique<Program>("tiebreak-cli", QStringList{"save", trial.source()}));
        for (const auto& [genres, program] : racers) {
            if (const CliResult result = program->finish(); result.exitCode == 0)
                trial.acknowledge(genres);
            else
                VERIFY_CONTAINS(result.err, "already open elsewhere");
        }
        QCOMPARE(trial.check(Trial::Expectation::AnyWholeFile), "");
    }
    QCOMPARE(trial.checkRecovery(), "");
}

void MishapTest::aDamagedReviewFile()
{
    for (int round = 0; round < rounds(); ++round) {
        Trial trial(Trial::Shape::File, round);
        trial.label(20);
        trial.label(20);
        damage(trial.source() + ".tiebreak", trial.random());
        const QString where = QString("round %1: ").arg(round);
        QCOMPARE(where + trial.check(), where);
        QCOMPARE(where + trial.checkRecovery(), where);
    }
}

void MishapTest::aDamagedReviewFileAndBackup()
{
    Trial trial(Trial::Shape::File, 6);
    trial.label(20);
    const QString backup = QDir(userDataFolder() + "/backups").entryInfoList(QDir::Files).at(0).filePath();
    for (const QString& path : {trial.source() + ".tiebreak", backup})
        overwrite(path, bytesOf(path).left(5000));
    VERIFY_CONTAINS(run({"info", trial.source()}).err, "is damaged");
    QCOMPARE(trial.check(), "");
    QCOMPARE(trial.checkRecovery(), "");
    QCOMPARE(QFileInfo(trial.source() + ".tiebreak.damaged").size(), 5000);
}

void MishapTest::aDamagedCache()
{
    Trial trial(Trial::Shape::CachedFile, 7);
    for (int round = 0; round < rounds(); ++round) {
        trial.label(3);
        const CachePaths cache = cachePathsOf(trial.source());
        damage(round % 2 == 0 ? cache.columns : cache.manifest, trial.random());
        QCOMPARE(trial.checkRecovery(), "");
    }
}

void MishapTest::damagedSettings()
{
    Trial trial(Trial::Shape::File, 8);
    for (int round = 0; round < rounds() / 3; ++round) {
        Program robot("robot", {trial.source()});
        QVERIFY(robot.ask().startsWith("open"));
        QVERIFY(labelIn(robot, trial, 1));
        QCOMPARE(robot.finish().exitCode, 0);
        damage(QSettings().fileName(), trial.random());
    }
    QCOMPARE(trial.check(Trial::Expectation::AnyWholeFile), "");
}

void MishapTest::aReviewFileFromANewerVersion()
{
    Trial trial(Trial::Shape::File, 9);
    trial.label(3);
    const QString path = trial.source() + ".tiebreak";
    QByteArray newer = bytesOf(path);
    constexpr qsizetype lastByteOfVersion = 63;
    newer[lastByteOfVersion] = FileHeader::currentFormat + 1;
    const QByteArray ours = bytesOf(path);
    overwrite(path, newer);
    VERIFY_CONTAINS(run(trial.labelArguments(trial.propose(1))).err, "Update Tiebreak");
    VERIFY_CONTAINS(Program("robot", {trial.source()}).ask(), "Update Tiebreak");
    QCOMPARE(bytesOf(path), newer);
    overwrite(path, ours);
    QCOMPARE(trial.check(), "");
}

void MishapTest::aClockThatJumpsBack()
{
    Trial trial(Trial::Shape::File, 10);
    trial.label(60);
    QCOMPARE(trial.checkRecovery(), "");
    for (const int days : {400, 800}) {
        const Trial::Genres one = trial.propose(1);
        const CliResult result =
            run(trial.labelArguments(one) << "--json", {{"TIEBREAK_CLOCK_SHIFT", QString::number(-days * 86400)}});
        QVERIFY(result.json()["labeled_at"].get<std::string>() <
                QDate::currentDate().addYears(-1).toString(Qt::ISODate).toStdString());
        trial.acknowledge(one);
        QCOMPARE(trial.check(), "");
    }
    QCOMPARE(earlierBackups(trial.source()).size(), 3U);
    QCOMPARE(trial.checkRecovery(), "");
}

void MishapTest::backupsRotateAndCanBeRestored()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(30);
    cli({"sample", source, "--name", "s", "--size", "5", "--seed", "1"});
    for (int day = 1; day <= 24; ++day) {
        for (const EarlierBackup& backup : earlierBackups(source))
            backdate(backup.path, 86400);
        const auto review = openReview(source);
        label(*review, QString("DEMO%1").arg(day, 7, 10, QChar(u'0')).toStdString(), "ann", R"({"genre":"review"})");
        label(*review, "DEMO0000001", "ann", day < 20 ? R"({"genre":"review"})" : R"({"genre":"other"})");
    }
    const Json listed = cli({"restore", source, "--list", "--json"}).json()["backups"];
    COMPARE_JSON(Json::array({listed.size(), listed.front()["number"], listed.back()["number"]}), "[20,24,5]");

    cli({"sample", source, "--name", "s", "--remove"});
    cli({"label", source, "DEMO0000002", "--curator", "ann", "--remove"});
    COMPARE_JSON(cli({"restore", source, "--backup", "9", "--json"}).json(), R"({"restored":2})");
    QCOMPARE(cli({"list", source, "--where", "genre@ann:review", "--count"}).out, "24\n");
    QCOMPARE(cli({"list", source, "--where", "sample:s", "--count"}).out, "5\n");
    COMPARE_JSON(cli({"undo-import", source, "--json"}).json(), R"({"undone":2,"kept":0})");
}

TIEBREAK_TEST_MAIN(MishapTest)
#include "mishap_test.moc"
