#include "tests/support/driver.h"
#include "tests/support/habitats.h"
#include "ui/reports/report_view.h"
#include "ui/shell/workspace.h"

#include <QComboBox>
#include <QRadioButton>
#include <QTabWidget>

using namespace tiebreak;
using namespace tiebreak::test;

class CodebookWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aQuestionIsAddedWithoutAnError();
    void aMergeShowsItsLabelsAndIsUndoneFromTheHistory();
    void aDefinitionInTheGuidelinesQueuesItsLabels();
    void everyTabWorksWithAClassForPeople();
};

namespace {

void tryEveryChoice(const Driver& driver)
{
    for (const QPointer<QComboBox> list : driver.window().findChildren<QComboBox*>()) {
        for (int item = 0; list && list->isVisible() && item < list->count(); ++item) {
            QTest::keyClick(list, item == 0 ? Qt::Key_Home : Qt::Key_Down);
            driver.settle();
        }
    }
}

} // namespace

void CodebookWindowTest::aQuestionIsAddedWithoutAnError()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.csv", "id,title\n1,Moss\n2,Fern");
    const Driver driver(source, "ann");
    QVERIFY(!driver.find("codebook.questions")->isVisible());
    driver.clickButton("Add a Question");
    QCOMPARE(driver.text("amendment.impact"), "");
    driver.type("Study <b>size</b>?");
    driver.press(Qt::Key_Tab);
    driver.press(Qt::Key_Down);
    driver.press(Qt::Key_Tab);
    driver.type("Small\nLarge & more");
    driver.clickButton("OK");
    QStringList offered;
    for (const QAbstractButton* answer : driver.find("codebook.form")->findChildren<QRadioButton*>())
        offered << answer->text();
    QCOMPARE(offered, QStringList({"Small", "Large && more"}));
    driver.clickButton("Key");
    driver.type("z\n");
    driver.clickButton("Open");
    driver.type("yzlarge\n\n");
    QCOMPARE(cli({"list", source, "--where", "study_b_size_b@ann:large_more", "--count"}).out, "1\n");
    QCOMPARE(driver.session().codebook().edition, 0U);
}

void CodebookWindowTest::aMergeShowsItsLabelsAndIsUndoneFromTheHistory()
{
    const Sandbox sandbox;
    const QString source = habitats(sandbox);
    cli({"label", source, "r0", "--curator", "ann", "--set", "habitat=bog"});
    const Driver driver(source, "ann");
    for (const char* ending : {"Cancel", "Apply"}) {
        QCOMPARE(driver.picked("habitat"), "Bog");
        driver.choose("file.codebook");
        driver.press(Qt::Key_Down);
        driver.clickButton("Merge");
        QCOMPARE(driver.text("amendment.impact"), "This touches 1 label, which will follow.");
        driver.type("\n");
        driver.clickButton(QString::fromLatin1(ending));
    }
    QTRY_COMPARE(driver.picked("habitat"), "Fen");

    driver.choose("file.codebook");
    driver.press(QKeySequence("Ctrl+Tab"));
    QCOMPARE(driver.find<ReportView>("codebook.history")->table().rows.at(0).at(1).text,
             "Merge “Bog” in “Habitat” into “Fen”");
    driver.clickButton("Undo");
    QCOMPARE(driver.text("amendment.impact"), "This touches 1 label.");
    driver.type("\n");
    driver.clickButton("Apply");
    QTRY_COMPARE(driver.picked("habitat"), "Bog");
}

void CodebookWindowTest::aDefinitionInTheGuidelinesQueuesItsLabels()
{
    const Sandbox sandbox;
    const QString source = habitats(sandbox);
    for (const char* id : {"r3", "r5"})
        cli({"label", source, QString::fromLatin1(id), "--curator", "ann", "--set", "habitat=bog"});
    const Driver driver(source, "ann");
    driver.choose("edit.guidelines");
    driver.press(QKeySequence("Alt+D"));
    driver.type("Fed by rain.");
    driver.clickButton("Save");
    driver.clickButton("Check Them Again");
    QTRY_VERIFY(driver.find("notice.recheck")->isVisible());
    QCOMPARE(driver.session().snapshot()->definitionOf(0, 0), "Fed by rain.");
    driver.clickButton("Check Them");
    QCOMPARE(driver.session().mode(), Mode::Blind);
    QCOMPARE(driver.currentId(), "r3");
    driver.type("\n");
    QCOMPARE(driver.currentId(), "r5");
    QCOMPARE(idsWhere(driver.session().snapshot(), "is:recheck"), QStringList{"r5"});
    driver.press(QKeySequence::Undo);
    QCOMPARE(idsWhere(driver.session().snapshot(), "is:recheck").size(), 2);
}

void CodebookWindowTest::everyTabWorksWithAClassForPeople()
{
    const Sandbox sandbox;
    const QString source = habitats(sandbox);
    cli({"codebook", source, "--split", "habitat.rock=cliff,scree"});
    cli({"codebook", source, "--add", "traits.rare"});
    cli({"codebook", source, "--add", "mood=calm,wild"});
    cli({"label", source, "r0", "--curator", "ann", "--set", "habitat=scree", "--set", "traits=rare", "--set",
         "mood=calm"});
    cli({"label", source, "r1", "--curator", "ann", "--set", "habitat=fen", "--set", "traits=wet"});
    const Driver driver(source, "ann");
    for (const char* page : {"view.disagreement", "view.evaluation"}) {
        driver.choose(QString::fromLatin1(page));
        for (QTabWidget* tabs : driver.window().findChildren<QTabWidget*>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                driver.settle();
                tryEveryChoice(driver);
            }
        }
        tryEveryChoice(driver);
        QVERIFY(!driver.find("notice.failure")->isVisible());
    }
}

TIEBREAK_TEST_MAIN(CodebookWindowTest)
#include "codebook_test.moc"
