#include "tests/support/driver.h"
#include "ui/reports/report_view.h"
#include "ui/reports/share_button.h"
#include "widgets/cell_plot.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>

using namespace tiebreak;
using namespace tiebreak::test;

class DisagreementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cellsAndRegionsLeadToTheirRecords();
    void theKeyboardReachesACell();
    void aQueueHoldsStillAndFeedsTheSidings();
    void theSearchBoxCompletes();
    void chartsAreSavedOnWhiteAndAsDrawings();
};

namespace {

int countIn(const QString& readout)
{
    static const QRegularExpression count(R"(: ([\d,]+) record)");
    return count.match(readout).captured(1).remove(',').toInt();
}

/// Drags from one cell to another, and returns the count that showed just before letting go.
int drag(const Driver& driver, CellPlot* plot, QPoint from, QPoint to)
{
    const auto place = [&](QPoint cell) {
        return plot->mapTo(plot->window(), plot->regionRect({cell, cell}).center().toPoint());
    };
    QWindow* window = plot->window()->windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, place(from));
    QTest::mouseMove(window, place(to));
    const int shown = countIn(plot->readout());
    QTest::mouseRelease(window, Qt::LeftButton, {}, place(to));
    driver.settle();
    return shown;
}

int clickCount(const Driver& driver, const QString& name, int row, int column)
{
    auto* view = driver.find<ReportView>(name);
    const QModelIndex index = view->model()->index(row, column);
    const int shown = index.data().toInt();
    driver.click(view->viewport(), view->visualRect(index).center());
    return shown;
}

} // namespace

#define VERIFY_LEADS_TO_ITS_RECORDS(click)                                                                             \
    {                                                                                                                  \
        driver.press(QKeySequence("Ctrl+2"));                                                                          \
        const int shown = click;                                                                                       \
        QVERIFY(shown > 0 && driver.table()->isVisible());                                                             \
        QCOMPARE(driver.table()->model()->rowCount(), shown);                                                          \
    }

void DisagreementTest::cellsAndRegionsLeadToTheirRecords()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.demo(2000));
    driver.search("lang:en OR year>2020");
    VERIFY_LEADS_TO_ITS_RECORDS(clickCount(driver, "disagreement.overview", 0, 2))
    VERIFY_LEADS_TO_ITS_RECORDS(drag(driver, driver.find<CellPlot>("disagreement.confusion"), {0, 2}, {0, 2}))
    VERIFY_CONTAINS(driver.find<QLineEdit>("search")->text(), "(lang:en OR year>2020) ");
    driver.press(QKeySequence("Ctrl+2"));
    driver.clickButton("Table");
    VERIFY_LEADS_TO_ITS_RECORDS(clickCount(driver, "disagreement.where", 1, 2))
    driver.press(QKeySequence("Ctrl+2"));
    driver.press(QKeySequence("Alt+S"));
    VERIFY_LEADS_TO_ITS_RECORDS(drag(driver, driver.find<CellPlot>("disagreement.density"), {30, 10}, {0, 39}))
    VERIFY_LEADS_TO_ITS_RECORDS(drag(driver, driver.find<CellPlot>("disagreement.distribution.0"), {20, 0}, {39, 0}))
    VERIFY_LEADS_TO_ITS_RECORDS(drag(driver, driver.find<CellPlot>("disagreement.distribution.2"), {1, 0}, {1, 0}))
    driver.press(QKeySequence("Alt+Left"));
    QCOMPARE(driver.find<QLineEdit>("search")->text(), "lang:en OR year>2020");
}

void DisagreementTest::theKeyboardReachesACell()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    driver.press(QKeySequence("Ctrl+2"));
    driver.type("1");
    QVERIFY(!driver.session().labeler.isDraft());
    driver.press(Qt::Key_Down);
    auto* plot = driver.find<CellPlot>("disagreement.confusion");
    for (int presses = 0; presses < 20 && !plot->hasFocus(); ++presses)
        driver.press(Qt::Key_Tab);
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
        driver.press(key);
    QCOMPARE(driver.find<QLineEdit>("search")->text(), "genre@codex:methods genre@gemma:software");
    QCOMPARE(driver.currentId(), "W3157856659");
}

void DisagreementTest::aQueueHoldsStillAndFeedsTheSidings()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    driver.session().writeBack.postpone();
    driver.type("q");
    driver.press(Qt::Key_Down);
    driver.press(Qt::Key_Return);
    QCOMPARE(driver.text("queue.reason"), "Here the gap is 0.640, on Genre.");
    driver.type("2\n1\n");
    QCOMPARE(driver.cell(0, "Score gap"), "0.640");
    QCOMPARE(driver.table()->currentIndex().row(), 2);

    driver.press(QKeySequence("Ctrl+2"));
    driver.press(QKeySequence("Alt+W"));
    VERIFY_CONTAINS(QString::fromStdString(driver.find<ReportView>("disagreement.sidings")->table().toCsv()),
                    "Codex: Other design ≠ Gemma: Simulation or modeling,1,1,0,0");
}

void DisagreementTest::theSearchBoxCompletes()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords());
    driver.press(QKeySequence::Find);
    for (const QString& stem : QStringList{"genre@g", "so"}) {
        driver.type(stem);
        driver.press(Qt::Key_Tab);
    }
    driver.press(Qt::Key_Return);
    QCOMPARE(driver.session().navigator.spec().query, "genre@gemma:software");
    QVERIFY(driver.table()->hasFocus());
    driver.search("https://doi.org/10.1109/ICPP.2007.69");
    QCOMPARE(driver.currentId(), "W2121207198");
}

void DisagreementTest::chartsAreSavedOnWhiteAndAsDrawings()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords());
    driver.choose("appearance.dark");
    driver.press(QKeySequence("Ctrl+2"));
    auto* share = driver.find("disagreement.confusion")->parentWidget()->parentWidget()->findChild<ShareButton*>();
    for (const QString& extension : QStringList{"png", "svg", "pdf", "csv"}) {
        share->saveAs(sandbox.path("figure." + extension));
        driver.settle();
    }
    share->saveAs(sandbox.path("figure.jpg"));
    driver.clickButton("Close");
    QVERIFY(!QFileInfo::exists(sandbox.path("figure.jpg")));
    driver.choose("appearance.light");
    QCOMPARE(QImage(sandbox.path("figure.png")).pixelColor(1, 1), QColor(Qt::white));
    QVERIFY(bytesOf(sandbox.path("figure.svg")).contains(">Not applicable</text>"));
    QVERIFY(bytesOf(sandbox.path("figure.pdf")).contains("/Font") &&
            !bytesOf(sandbox.path("figure.pdf")).contains("/Subtype /Image"));
    VERIFY_CONTAINS(QString::fromUtf8(bytesOf(sandbox.path("figure.csv"))), "\r\nOther design,2,1,0,0\r\n");
}

TIEBREAK_TEST_MAIN(DisagreementTest)
#include "disagreement_test.moc"
