#include "tests/support/driver.h"
#include "tests/support/figures.h"
#include "tests/support/population.h"
#include "ui/reports/report_view.h"
#include "widgets/cell_plot.h"
#include "widgets/curve_plot.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QTabWidget>

using namespace tiebreak;
using namespace tiebreak::test;

class EvaluatingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fromTheWeakSliceToATrainingSet();
    void aThresholdIsDraggedOrSetByRecall();
    void whatAVersionBrokeIsAQueue();
    void aSampleLeadsToItsWeightsAndKeepsItsLabels();
    void oneKeySettlesAMultiQuestion();
    void withoutAModelThereIsNoTab();
};

namespace {

/// With a codebook beside it, the window opens a table without asking.
QString withCodebook(const QString& source)
{
    QFile file(source + ".codebook.json");
    const QByteArray guess = cli({"codebook", source}).out;
    if (!file.open(QIODevice::WriteOnly) || file.write(guess) != guess.size())
        qFatal("The codebook could not be written.");
    return source;
}

QString figureAt(const Driver& driver, const QString& table, int row, int column)
{
    return driver.find<ReportView>(table)->model()->index(row, column).data().toString();
}

QString visibleSlice(const Driver& driver)
{
    const QList<QLabel*> sentences = driver.window().findChildren<QLabel*>("slice.sentence");
    return (*std::ranges::find_if(sentences, &QWidget::isVisible))->text();
}

} // namespace

void EvaluatingTest::fromTheWeakSliceToATrainingSet()
{
    const Sandbox sandbox;
    const Driver driver(withCodebook(fieldNotes(sandbox)), "ann");
    driver.press(QKeySequence("Ctrl+2"));
    VERIFY_CONTAINS(visibleSlice(driver), "Records in French and with Source “thesis”");
    driver.press(QKeySequence("Ctrl+4"));
    QCOMPARE(figureAt(driver, "evaluation.summary", 1, 2), "48");
    VERIFY_CONTAINS(visibleSlice(driver), "100% of 27 differ");
    driver.clickButton("Show the Group");
    QCOMPARE(driver.table()->model()->rowCount(), 27);

    driver.press(QKeySequence("Ctrl+4"));
    driver.clickButton("Check the Mistakes");
    QCOMPARE(driver.text("mistake.reason"), "V2 says “Fen” (score 0.950), and the label is “Bog”.");
    driver.type("202");
    QCOMPARE(driver.currentId(), "n30");
    driver.press(QKeySequence("Ctrl+4"));
    QCOMPARE(figureAt(driver, "evaluation.summary", 1, 2), "46");
    VERIFY_CONTAINS(driver.text("evaluation.cautions"), "took 2 answers from a teacher");
    driver.press(QKeySequence("Ctrl+1"));
    QCOMPARE(driver.currentId(), "n30");
    driver.press(QKeySequence::Undo);

    driver.press(QKeySequence("Ctrl+E"));
    driver.press(QKeySequence("Alt+N"));
    driver.press(Qt::Key_Down);
    VERIFY_CONTAINS(driver.text("export.outcome"), "400 records will be written. Included: 1 answer taken");
    QCOMPARE(figureAt(driver, "export.classes", 1, 2), "134");
    driver.press(Qt::Key_Return);
    const QByteArray written = bytesOf(sandbox.path("notes-training.csv"));
    QVERIFY(written.contains("n0,Made-up note 0,fen\r") && written.contains("n16,Made-up note 16,heath\r"));
}

void EvaluatingTest::aThresholdIsDraggedOrSetByRecall()
{
    const Sandbox sandbox;
    const Driver driver(withCodebook(fieldNotes(sandbox)));
    driver.press(QKeySequence("Ctrl+4"));
    driver.press(QKeySequence("Alt+U"));
    driver.press(QKeySequence("Alt+R"));
    driver.type("50\n");
    VERIFY_CONTAINS(driver.text("evaluation.outcome"), "misses 67 of the 134 in the class");

    auto* roc = driver.find<CurvePlot>("evaluation.roc");
    driver.click(roc, roc->placeOf({1, 1}).toPoint());
    QCOMPARE(driver.find<QDoubleSpinBox>("evaluation.recall")->value(), 100.0);
    for (int presses = 0; presses < 3; ++presses)
        driver.press(Qt::Key_PageUp);
    const int toRead = figureAt(driver, "evaluation.cut", 3, 1).toInt();
    QVERIFY(toRead > 0 && toRead < 400);
    driver.press(Qt::Key_Return);
    QCOMPARE(driver.table()->model()->rowCount(), toRead);

    driver.press(QKeySequence("Ctrl+4"));
    driver.press(QKeySequence("Alt+I"));
    auto* calibration = driver.find<CellPlot>("evaluation.calibration");
    driver.click(calibration, calibration->regionRect({8, 0, 1, 1}).center().toPoint());
    QCOMPARE(driver.table()->model()->rowCount(), 100);
}

void EvaluatingTest::whatAVersionBrokeIsAQueue()
{
    const Sandbox sandbox;
    const Driver driver(withCodebook(fieldNotes(sandbox)), "ann");
    driver.press(QKeySequence("Ctrl+4"));
    driver.press(QKeySequence("Alt+X"));
    QCOMPARE(figureAt(driver, "evaluation.changed_slices", 0, 3), "21");
    const int broken = figureAt(driver, "evaluation.changes", 0, 3).toInt();
    driver.clickButton("Check What It Broke");
    QCOMPARE(driver.table()->model()->rowCount(), broken);
    QCOMPARE(driver.find<QComboBox>("queue")->currentText(), "What V2 broke");
}

void EvaluatingTest::aSampleLeadsToItsWeightsAndKeepsItsLabels()
{
    const Sandbox sandbox;
    const QString source = population(sandbox, 100, highBelowTen);
    {
        const Driver unlabeled(source, "ann");
        unlabeled.press(QKeySequence("Ctrl+4"));
        VERIFY_CONTAINS(unlabeled.text("evaluation.basis"), "There is no reference for “Hit”");
        QVERIFY(!unlabeled.find("evaluation.tabs")->isVisible());
    }
    {
        const auto review = openReview(source);
        draw(*review, twoStrata(10));
        for (const std::string& id : sampledIds(*review))
            label(*review, id, "ann", R"({"hit":false})");
    }
    const Driver driver(source, "ann");
    driver.session().writeBack.postpone();
    driver.press(QKeySequence("Ctrl+4"));
    QVERIFY(driver.find("evaluation.weighted")->isVisible());
    QCOMPARE(figureAt(driver, "evaluation.weighted", 0, 4), "90.0%");
    driver.clickButton("Check the Mistakes");
    driver.type("01");
    VERIFY_CONTAINS(driver.text("label.notice"), "would bias the audit");
    QCOMPARE(driver.session().navigator.position(), 1U);
    QVERIFY(idsWhere(driver.session().snapshot(), "hit@reference:yes").isEmpty());
}

void EvaluatingTest::oneKeySettlesAMultiQuestion()
{
    const Sandbox sandbox;
    const QString source = withCodebook(
        sandbox.write("m.csv", "id,text,labels,p_cat,p_dog\na,A,cat,0.1,0.2\nb,B,cat;dog,0.9,0.3\nc,C,dog,0.6,0.9\n"));
    const Driver driver(source, "ann");
    driver.press(QKeySequence("Ctrl+4"));
    driver.clickButton("Check the Mistakes");
    QCOMPARE(driver.text("mistake.reason"), "The label says “Cat”, and Model does not.");
    driver.type("110");
    QCOMPARE(idsWhere(driver.session().snapshot(), "class@ann:none OR class@ann:cat -class@ann:dog"),
             QStringList({"a", "b"}));

    // Records that are all checked already are still taken in turn.
    driver.search("is:labeled");
    driver.type("0");
    QCOMPARE(driver.session().navigator.position(), 1U);
}

void EvaluatingTest::withoutAModelThereIsNoTab()
{
    const Sandbox sandbox;
    const Driver driver(withCodebook(sandbox.write("r.csv", "id,title,abstract\n1,A,B\n")));
    driver.press(QKeySequence("Ctrl+4"));
    QVERIFY(driver.table()->isVisible());
}

TIEBREAK_TEST_MAIN(EvaluatingTest)
#include "evaluating_test.moc"
