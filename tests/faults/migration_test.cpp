#include "app/review/store/earlier_backups.h"
#include "tests/support/program.h"

#include <QDir>

using namespace tiebreak;
using namespace tiebreak::test;

/// The first change to a review file in format 1, with a fault at one step after another.
class MigrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachStepGoesWrong_data();
    void eachStepGoesWrong();
};

namespace {

constexpr QLatin1String newcomer("coder3");

/// Prints all that the old review held: every label but the newcomer's, and the sample with its progress.
QByteArray oldWorkIn(const QString& source)
{
    return cli({"list", source, "--json", "--fields",
                "id,included@coder1,topic@coder1,included@coder2,included@oracle,sample.audit"})
               .out +
           cli({"list", source, "--where", "is:adjudicated OR is:unresolved", "--fields", "id"}).out;
}

bool keepsTheOldFile(const QString& source, const QByteArray& old)
{
    QStringList paths{source + ".tiebreak.format1"};
    for (const EarlierBackup& backup : earlierBackups(source))
        paths << backup.path;
    return std::ranges::any_of(paths, [&](const QString& path) { return QFile::exists(path) && bytesOf(path) == old; });
}

} // namespace

void MigrationTest::eachStepGoesWrong_data()
{
    QTest::addColumn<QString>("fault");
    for (const QString& fault : QStringList{"fail", "full", "kill"})
        QTest::newRow(qPrintable(fault)) << fault;
}

void MigrationTest::eachStepGoesWrong()
{
    QFETCH(QString, fault);
    const QByteArray old = bytesOf(fixture("v1/audit-review.sqlite"));
    const int stride = qEnvironmentVariableIntValue("TIEBREAK_KILLS") > 0 ? 1 : 5;
    QByteArray expected;
    int step = 1;
    for (bool hasStruck = true; hasStruck; step += stride) {
        const Sandbox sandbox;
        const QString source = sandbox.write("work/r.jsonl", bytesOf(fixture("v1/audit-records.jsonl")));
        const QString reviewFile = sandbox.write("work/r.jsonl.tiebreak", old);
        if (expected.isEmpty())
            expected = oldWorkIn(source);
        const QStringList labeling{"label", source, "R3", "--curator", newcomer, "--set", "included=yes"};
        const CliResult result = Program("tiebreak-cli", labeling,
                                         {{"TIEBREAK_FAULT", fault},
                                          {"TIEBREAK_FAULT_STEP", QString::number(step)},
                                          {"TIEBREAK_FAULT_ROOT", sandbox.path({})}})
                                     .finish();
        hasStruck = result.err.contains("[fault]");
        const QByteArray where = "step " + QByteArray::number(step) + ": ";
        const bool isMigrated = bytesOf(reviewFile) != old;
        QVERIFY2(isMigrated ? keepsTheOldFile(source, old) : result.exitCode != 0, where + result.err.toUtf8());
        QCOMPARE(where + oldWorkIn(source), where + expected);
        QCOMPARE(!entryOf(*openReview(source, Access::Read), "R3", newcomer).is_null(), isMigrated);

        QCOMPARE(cli(labeling).exitCode, 0);
        QCOMPARE(ReviewFile(reviewFile).readLog().header.format, 2);
        QVERIFY2(keepsTheOldFile(source, old), where);
        QCOMPARE(where + oldWorkIn(source), where + expected);
        QCOMPARE(QDir(sandbox.path("work")).entryList({"*-new", "*-journal", "*.lock"}), QStringList());
    }
    VERIFY_CONTAINS(QString::fromUtf8(expected), "moss");
    QVERIFY(step > 1 + stride);
    qInfo("%d steps", step - 1 - stride);
}

TIEBREAK_TEST_MAIN(MigrationTest)
#include "migration_test.moc"
