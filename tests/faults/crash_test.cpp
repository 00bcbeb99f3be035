#include "app/base/cache_folder.h"
#include "tests/support/trial.h"

using namespace tiebreak;
using namespace tiebreak::test;

/// Kills the programs and fails their writes. It is quick by default, and tests/faults/run makes it long.
class CrashTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void killedAtRandomMoments();
    void eachStepGoesWrong_data();
    void eachStepGoesWrong();
    void theWindowMeetsAFullDisk();
    void aLongSittingLeavesMemoryFlat();
};

namespace {

int sizeOfRun()
{
    return qEnvironmentVariableIntValue("TIEBREAK_KILLS");
}

std::uint64_t seedOfRun()
{
    return 1 + qEnvironmentVariableIntValue("TIEBREAK_FAULT_SEED");
}

/// Returns whether the program was still running.
bool killAfter(Program& program, int milliseconds)
{
    const bool isKilled = !program.waitForFinished(milliseconds);
    program.kill();
    return isKilled;
}

bool killWindow(Trial& trial)
{
    Program robot("robot", {trial.source()});
    robot.ask();
    for (const auto& [id, genre] : trial.propose(30))
        robot.write(QString("label %1 %2\n").arg(id, genre).toUtf8());
    const bool isKilled = killAfter(robot, static_cast<int>(trial.random().below(900)));
    for (const QByteArray& line : robot.finish().out.split('\n')) {
        if (const QStringList words = QString::fromUtf8(line).split(' '); words[0] == "labeled")
            trial.acknowledge({{words[1], words[2]}});
    }
    return isKilled;
}

/// Returns the activity's command line, and the labels that must be there if the command succeeds.
std::pair<QStringList, Trial::Genres> prepare(Trial& trial, const QString& activity)
{
    if (activity == "label" || activity == "import") {
        const Trial::Genres genres = trial.propose(activity == "label" ? 1 : 20);
        return {activity == "label" ? trial.labelArguments(genres) : trial.importArguments(genres), genres};
    }
    if (activity == "index") {
        clearCache();
        return {{"info", trial.source()}, {}};
    }
    trial.label(6);
    return {{"save", trial.source()}, {}};
}

} // namespace

void CrashTest::killedAtRandomMoments()
{
    const QStringList activities{"window", "label", "import", "index", "save"};
    const int wanted = std::max(sizeOfRun(), 20);
    std::map<QString, int> kills;
    std::map<QString, qint64> usualMs;
    std::size_t acknowledged = 0;
    for (int done = 0, round = 0; done < wanted; ++round) {
        Trial trial(round % 2 == 0 ? Trial::Shape::CachedFile : Trial::Shape::Folder, seedOfRun() * 1000 + round);
        for (const int end = std::min(wanted, done + 10); done < end;) {
            const QString& activity = activities[done % activities.size()];
            bool isKilled = false;
            if (activity == "window") {
                isKilled = killWindow(trial);
                // The window writes back by itself, so its files may be from any moment of its work.
                QCOMPARE(trial.check(Trial::Expectation::AnyWholeFile), "");
            } else {
                const auto [arguments, genres] = prepare(trial, activity);
                QElapsedTimer timer;
                timer.start();
                Program program("tiebreak-cli", arguments);
                qint64& usual = usualMs[activity + QString::number(round % 2)];
                isKilled = killAfter(program, usual == 0 ? 60000 : static_cast<int>(trial.random().below(usual + 1)));
                usual = isKilled ? usual : timer.elapsed();
                const CliResult result = program.finish();
                QVERIFY2(isKilled || result.exitCode == 0, qPrintable(result.err));
                if (result.exitCode == 0)
                    trial.acknowledge(genres);
                isKilled = result.exitCode == -1;
                QCOMPARE(trial.check(), "");
            }
            kills[activity] += isKilled ? 1 : 0;
            done += isKilled ? 1 : 0;
        }
        QCOMPARE(trial.checkRecovery(), "");
        acknowledged += trial.acknowledgedCount();
    }
    for (const auto& [activity, count] : kills)
        qInfo("%s: %d kills", qPrintable(activity), count);
    qInfo("%zu labels acknowledged", acknowledged);
}

void CrashTest::eachStepGoesWrong_data()
{
    QTest::addColumn<QString>("activity");
    QTest::addColumn<QString>("fault");
    for (const QString& activity : QStringList{"first", "label", "import", "save", "index"}) {
        for (const QString& fault : QStringList{"fail", "full", "kill"})
            QTest::newRow(qPrintable(activity + ' ' + fault)) << activity << fault;
    }
}

void CrashTest::eachStepGoesWrong()
{
    QFETCH(QString, activity);
    QFETCH(QString, fault);
    const int stride = sizeOfRun() > 0 ? 1 : 13;
    std::optional<Trial> trial;
    int tried = 0;
    for (int step = stride == 1 ? 1 : 3 + static_cast<int>(fault[1].unicode()) % 7;; step += stride, ++tried) {
        if (!trial || activity == "first")
            trial.emplace(activity == "index" ? Trial::Shape::CachedFile : Trial::Shape::Folder, seedOfRun() + step);
        if (tried == 0 && activity != "first")
            trial->label(5);
        const auto [arguments, genres] = prepare(*trial, activity == "first" ? QString("label") : activity);
        const CliResult result = Program("tiebreak-cli", arguments,
                                         {{"TIEBREAK_FAULT", fault},
                                          {"TIEBREAK_FAULT_STEP", QString::number(step)},
                                          {"TIEBREAK_FAULT_ROOT", trial->sandbox().path({})}})
                                     .finish();
        const QString where = QString("step %1: ").arg(step);
        if (result.exitCode == 0)
            trial->acknowledge(genres);
        else if (fault != "kill")
            QVERIFY2(result.exitCode == 1 && result.err.contains("then try again") &&
                         result.err.contains(trial->sandbox().path({})),
                     qPrintable(where + result.err));
        QCOMPARE(where + trial->check(), where);
        QCOMPARE(where + trial->checkRecovery(), where);
        if (!result.err.contains("[fault]"))
            break;
    }
    QVERIFY(tried > 0 || stride > 1);
    qInfo("%d steps", tried);
}

void CrashTest::theWindowMeetsAFullDisk()
{
    Trial trial(Trial::Shape::File, seedOfRun());
    trial.label(3);
    {
        Program robot("robot", {trial.source()},
                      {{"TIEBREAK_FAULT", "full"},
                       {"TIEBREAK_FAULT_STEP", "160"},
                       {"TIEBREAK_FAULT_ROOT", trial.sandbox().path("work")}});
        QVERIFY(robot.ask().startsWith("open"));
        QString answer;
        for (const auto& [id, genre] : trial.propose(12)) {
            answer = robot.ask("label " + id + ' ' + genre);
            if (answer.startsWith("labeled"))
                trial.acknowledge({{id, genre}});
        }
        VERIFY_CONTAINS(answer, "was not stored; it is still on screen");
        VERIFY_CONTAINS(answer, "Check that its disk has room");
    }
    QVERIFY(trial.acknowledgedCount() > 3);
    QCOMPARE(trial.check(Trial::Expectation::AnyWholeFile), "");
    QCOMPARE(trial.checkRecovery(), "");
}

void CrashTest::aLongSittingLeavesMemoryFlat()
{
    if (sizeOfRun() == 0)
        QSKIP("It takes minutes, so it is part of the long run only.");
    constexpr int labels = 10000;
    const Sandbox sandbox;
    // This source is too large to be written back after each label.
    Program robot("robot", {sandbox.demo(30000)});
    robot.ask();
    std::vector<int> kilobytes;
    for (int number = 1; number <= labels; ++number) {
        const QString line = QString("label DEMO%1 review").arg(number, 7, 10, QChar(u'0'));
        QVERIFY(robot.ask(line).startsWith("labeled"));
        if (number % 1000 == 0)
            qInfo("%d labels: %d MB", number, kilobytes.emplace_back(robot.ask("memory").toInt()) / 1000);
    }
    // The labels themselves must be held, at under 2 KB each.
    QVERIFY(kilobytes.back() - kilobytes[1] < 2 * (labels - 2000));
}

TIEBREAK_TEST_MAIN(CrashTest)
#include "crash_test.moc"
