#include "tests/support/driver.h"
#include "ui/reports/report_view.h"
#include "widgets/banner.h"

#include <QMimeData>
#include <QSettings>
#include <QTableWidget>

using namespace tiebreak;
using namespace tiebreak::test;

class OtherFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aScreeningTableReachesDisagreementWithNothingTyped();
    void plainReferencesAreScreened();
    void aBareVectorWaitsForItsClasses();
    void aDroppedFileOpensDespiteEmptiedSettings();
    void anEditedCodebookIsAppliedAndRemembered();
    void everyTabWorksWithAnyNumberOfTeachers();
    void twoScoreColumnsAreGuessedAndCompared();
    void aFileIsAddedUnderANameAndTakenOff();
};

namespace {

/// Forty records, which each teacher scores on 200 classes.
QByteArray manyClasses(int teacherCount)
{
    QByteArray lines;
    for (int number = 0; number < 40; ++number) {
        Json record{{"id", number}, {"title", "Work " + std::to_string(number)}};
        for (int teacher = 0; teacher < teacherCount; ++teacher) {
            for (int index = 0; index < 200; ++index)
                record["scores"]["t" + std::to_string(teacher)]["c" + std::to_string(index)] =
                    index == number * 5 + teacher ? 0.801 : 0.001;
        }
        lines += QByteArray::fromStdString(toText(record)) + '\n';
    }
    return lines;
}

} // namespace

void OtherFilesTest::aScreeningTableReachesDisagreementWithNothingTyped()
{
    if (sharedData("screening/nudging.csv").isEmpty())
        QSKIP("The reference data is not beside the project.");
    const Sandbox sandbox;
    const Driver driver(sandbox.write("nudging.csv", bytesOf(sharedData("screening/nudging.csv"))));
    driver.press(Qt::Key_Return);
    driver.press(QKeySequence("Ctrl+2"));
    const auto& row = driver.find<ReportView>("disagreement.overview")->table().rows.at(0);
    QCOMPARE(row[2].text + ' ' + row[4].text, "88 0.7097");
    COMPARE_JSON(cli({"agreement", sandbox.path("nudging.csv"), "--question", "included", "--raters", "logistic,bayes",
                      "--json"})
                     .json()["matrix"],
                 "[[121,33],[55,1810]]");
}

void OtherFilesTest::plainReferencesAreScreened()
{
    const Sandbox sandbox;
    const QString source =
        sandbox.write("r.ris", "TY  - JOUR\nID  - a\nTI  - Moss\nER  - \nTY  - JOUR\nID  - b\nTI  - Fern\nER  - \n");
    {
        const Driver driver(source, "ann");
        QCOMPARE(driver.find<ReportView>("codebook.preview")->table().rows.at(1).at(1).text, "Fern");
        driver.press(Qt::Key_Return);
        driver.type("y\nxroff\n\n");
        VERIFY_CONTAINS(driver.text("status.write"), "review file");
    }
    const Driver driver(source, "ann");
    driver.choose("file.flow");
    VERIFY_CONTAINS(QString::fromStdString(driver.find<ReportView>("flow")->table().toCsv()),
                    "Excluded: Off topic,1\r\nIncluded,1");
}

void OtherFilesTest::aBareVectorWaitsForItsClasses()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.write("r.json", R"({"id":"x","title":"A","scores_a":[0.9,0.1],"scores_b":[0.2,0.8]})"));
    driver.press(Qt::Key_Return);
    QVERIFY(driver.find("codebook.doubts")->isVisible());
    auto* questions = driver.find<QTableWidget>("codebook.questions");
    driver.click(questions->viewport(), questions->visualItemRect(questions->item(0, 2)).center());
    driver.type("cat, dog\n");
    QTRY_VERIFY(!driver.find<ReportView>("codebook.preview")->table().rows.empty());
    driver.clickButton("Open");
    QCOMPARE(driver.cell(0, "Class (teachers)"), "Cat\nDog");
}

void OtherFilesTest::everyTabWorksWithAnyNumberOfTeachers()
{
    for (const int teacherCount : {0, 1, 5}) {
        const Sandbox sandbox;
        Driver driver(sandbox.write("r.jsonl", manyClasses(teacherCount)), "ann");
        driver.press(Qt::Key_Return);
        driver.session().writeBack.postpone();
        QCOMPARE(std::ssize(driver.session().codebook().teachers), teacherCount);
        driver.type(teacherCount == 0 ? QString("y\n") : QString("1\ncc199\n\n"));
        QCOMPARE(idsWhere(driver.session().snapshot(), "is:labeled").size(), teacherCount == 0 ? 1 : 2);
        for (const char* key : {"Ctrl+L", "Ctrl+2", "Alt+S", "Alt+W"}) {
            driver.press(QKeySequence(QString::fromLatin1(key)));
            QVERIFY(!driver.window().grab().isNull() && !driver.find("notice.failure")->isVisible());
        }
        QCOMPARE(driver.find<ReportView>("disagreement.overview")->table().rows.at(0).at(1).text.toInt(),
                 teacherCount == 5 ? 40 : teacherCount + 1);
    }
}

void OtherFilesTest::aDroppedFileOpensDespiteEmptiedSettings()
{
    const Sandbox sandbox;
    sandbox.write(QSettings().fileName().mid(sandbox.path("").size()), {});
    Driver driver;
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(sandbox.realRecords())});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&driver.window(), &enter);
    QApplication::sendEvent(&driver.window(), &drop);
    driver.settle();
    QCOMPARE(driver.table()->model()->rowCount(), 5);
    VERIFY_CONTAINS(driver.find<Banner>("notice.information")->message(), "settings");
}

void OtherFilesTest::anEditedCodebookIsAppliedAndRemembered()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.csv", "id,title\n1,Moss\n2,Fern");
    const Driver driver(source, "ann");
    driver.press(Qt::Key_Return);
    driver.type("y\n");
    driver.choose("file.codebook");
    driver.clickButton("Add a Question");
    driver.type("urgent");
    QCOMPARE(driver.text("amendment.impact"), "This touches 1 label.");
    driver.type("\n");
    driver.clickButton("Apply");
    QTRY_VERIFY(driver.window().findChild<QWidget*>("question.urgent"));
    QCOMPARE(cli({"list", source, "--where", "included@ann:yes is:partial -has:urgent@ann", "--count"}).out, "1\n");
}

void OtherFilesTest::twoScoreColumnsAreGuessedAndCompared()
{
    QString table = "record_id,title,abstract,included,score_logistic,score_bayes\n";
    for (int number = 0; number < 40; ++number) {
        table += QString("%1,\"Moss, part %1\",Wet,%2,%3,%4\n")
                     .arg(number)
                     .arg(number < 12 ? 1 : 0)
                     .arg(number < 13 ? 0.8 : 0.2)
                     .arg(number >= 3 && number < 18 ? 0.7 : 0.1);
    }
    const Sandbox sandbox;
    const QString source = sandbox.write("screening.csv", table.toUtf8());
    const Driver driver(source);
    driver.press(Qt::Key_Return);
    driver.press(QKeySequence("Ctrl+2"));
    // They agree on 32 of 40 records, and would by chance on 21.75, so kappa is 10.25 / 18.25.
    const auto& row = driver.find<ReportView>("disagreement.overview")->table().rows.at(0);
    QCOMPARE(row[2].text + ' ' + row[4].text, "8 0.5616");
    COMPARE_JSON(
        cli({"agreement", source, "--question", "included", "--raters", "logistic,bayes", "--json"}).json()["matrix"],
        "[[10,3],[5,22]]");
}

void OtherFilesTest::aFileIsAddedUnderANameAndTakenOff()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.write("s.csv", "id,title,score_a,score_b\nr1,Moss,0.9,0.8\nr2,Fern,0.1,0.2\n"), "ann");
    driver.press(Qt::Key_Return);
    driver.type("y\n");
    driver.choose("file.join");
    driver.type(sandbox.write("new.csv", "id,score_b\nr2,0.7\nr9,0.1\n") + '\n');
    driver.type("spring\n");
    QTRY_VERIFY(driver.window().workspace() && driver.session().codebook().teachers.size() == 3);
    VERIFY_CONTAINS(driver.find<Banner>("notice.information")->message(), "1 record matched");
    QCOMPARE(idsWhere(driver.session().snapshot(), "included@spring-b:yes"), QStringList{"r2"});

    driver.choose("file.take_off");
    driver.press(Qt::Key_Return);
    QTRY_VERIFY(driver.window().workspace() && driver.session().codebook().teachers.size() == 2);
    QCOMPARE(idsWhere(driver.session().snapshot(), "included@ann:yes"), QStringList{"r1"});
}

TIEBREAK_TEST_MAIN(OtherFilesTest)
#include "other_files_test.moc"
