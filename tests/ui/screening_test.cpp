#include "app/base/text.h"
#include "tests/support/driver.h"
#include "tests/support/searches.h"
#include "ui/reports/report_view.h"
#include "widgets/banner.h"
#include "widgets/drawing.h"

#include <QDesktopServices>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTextBrowser>

using namespace tiebreak;
using namespace tiebreak::test;

class ScreeningWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReviewRunsFromItsSearchesToItsFigure();
    void pairsAreSettledWithOneKey();
    void aDroppedPdfOpensInTheSystemsViewer();
    void reportsAreLinkedAsOneStudy();
};

class PdfViewer : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE void open(const QUrl& url) { opened = url.toLocalFile(); }

    QString opened;
};

namespace {

void drop(Driver& driver, const QStringList& paths)
{
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    const QPoint middle = driver.window().rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(driver.window().windowHandle(), &enter);
    QApplication::sendEvent(driver.window().windowHandle(), &release);
    driver.settle();
}

QString flowOn(const Driver& driver)
{
    QStringList lines;
    for (const std::vector<ReportCell>& row : driver.find<ReportView>("flow")->table().rows)
        lines << row[0].text + ' ' + row[1].text;
    return lines.join('|');
}

} // namespace

void ScreeningWindowTest::aReviewRunsFromItsSearchesToItsFigure()
{
    const Sandbox sandbox;
    Driver driver;
    drop(driver, {sandbox.write("embase.ris", risOfWorks({1, 2, 3})), sandbox.write("pubmed.csv", csvOfWorks({3, 4})),
                  sandbox.write("nothing.ris", "")});
    VERIFY_CONTAINS(driver.find<Banner>("searches.complaints")->message(), "nothing.ris");
    driver.clickButton("Start");
    VERIFY_CONTAINS(driver.text("start.objection"), "screener");
    driver.click(driver.find<QPlainTextEdit>("start.exclude")->viewport());
    driver.type("Letter, or news\nNo wall");
    driver.click(driver.find("start.screeners"));
    driver.type("ann, bob\n");

    driver.clickButton("Screen as ann");
    QVERIFY(driver.find("guidelines")->isVisible());
    VERIFY_CONTAINS(driver.find<QTextBrowser>("guidelines")->toPlainText(), "Letter, or news");
    driver.type("ymyx");
    driver.clickButton("Stop");
    driver.clickButton("Screen as bob");
    QVERIFY(!driver.find<QTextBrowser>("detail.record")->toPlainText().contains("ann"));
    driver.type("yyxx");
    driver.clickButton("Stop");
    driver.clickButton("Settle 1 Conflict");
    QCOMPARE(QApplication::activeModalWidget()->findChild<QLineEdit*>()->text(), "");
    driver.type("cy\ny");
    driver.clickButton("Stop");

    driver.press(QKeySequence("Alt+4"));
    driver.clickButton("Screen as ann");
    driver.type("x");
    VERIFY_CONTAINS(driver.text("label.notice"), "number of the main reason");
    driver.type("y1u");
    driver.clickButton("Stop");
    driver.clickButton("Screen as bob");
    driver.type("y2");
    VERIFY_CONTAINS(driver.text("label.notice"), "No other record");
    driver.clickButton("Stop");
    driver.clickButton("Settle 1 Conflict");
    QCOMPARE(QApplication::activeModalWidget()->findChild<QLineEdit*>()->text(), "cy");
    driver.type("\ny");
    driver.clickButton("Stop");
    driver.clickButton("Revisit 1 Settled Conflict");
    driver.type("\n");
    QCOMPARE(driver.session().navigator.rows().size(), 1U);
    driver.type("1");
    driver.clickButton("Stop");

    driver.press(QKeySequence("Ctrl+1"));
    driver.type("y");
    VERIFY_CONTAINS(driver.text("label.notice"), "Press Enter");
    QCOMPARE(driver.session().review.snapshot()->labels.at(0).labelOf("human:cy"), nullptr);
    driver.clickButton("Screening");

    drop(driver, {sandbox.write("update/pubmed.csv", csvOfWorks({3, 4, 5}))});
    driver.clickButton("Add");
    VERIFY_CONTAINS(driver.find<Banner>("notice.information")->message(), "PubMed: 1 new, 2 already");
    driver.choose("file.flow");
    QCOMPARE(flowOn(driver),
             "Identified 6|Identified: Embase 3|Identified: PubMed 3|Duplicates 1|Awaiting a decision 1|Screened 4|"
             "Excluded by its abstract 1|Sought for retrieval 3|Not retrieved 1|Awaiting assessment 0|Conflict at full "
             "text 0|"
             "Assessed at full text 2|Excluded 1|Excluded: Letter, or news 1|Studies included 1|Included 1");
    auto* figure = driver.find<DrawingView>("flow.figure");
    driver.click(figure, figure->placeOf(3).center());
    QCOMPARE(driver.session().navigator.rows().size(), 1U);
    QCOMPARE(driver.currentId(), "P3");
}

void ScreeningWindowTest::pairsAreSettledWithOneKey()
{
    const Sandbox sandbox;
    QByteArray csv = "id,title,authors,year,journal\n";
    for (int number = 1; number <= 3; ++number) {
        for (const QString& venue : QStringList{"Botany", "Congress"})
            csv += QString("%1%2,%3,Author%4 A,2020,%2\n")
                       .arg(QString::number(number), venue, titleOfWork(number), QString(5, QChar('a' + number)))
                       .toUtf8();
    }
    const Driver driver(sandbox.write("r.csv", csv), "ann");
    driver.press(Qt::Key_Return);
    driver.choose("screening.duplicates");
    QCOMPARE(driver.text("pair.count"), "Pair 1 of 3");
    driver.typeAhead("yx");
    driver.settle();
    QCOMPARE(driver.text("pair.count"), "Pair 1 of 1");
    QCOMPARE(idsWhere(driver.session().snapshot(), "is:duplicate"), QStringList({"1Botany", "1Congress"}));
    driver.type("u");
    QCOMPARE(driver.text("pair.count"), "Pair 1 of 2");
    VERIFY_CONTAINS(driver.find<QTextBrowser>("pair")->toPlainText(), titleOfWork(2));
    driver.clickButton("Joined");
    driver.type("x");
    QVERIFY(idsWhere(driver.session().snapshot(), "is:duplicate OR is:labeled").isEmpty());

    driver.choose("view.review");
    driver.press(QKeySequence("Shift+Down"));
    driver.choose("selection.same");
    QCOMPARE(idsWhere(driver.session().snapshot(), "later_copy:yes"), QStringList{"1Congress"});
}

void ScreeningWindowTest::aDroppedPdfOpensInTheSystemsViewer()
{
    const Sandbox sandbox;
    const QString folder = startMadeUpScreening(sandbox, "ann");
    for (const QString& id : QStringList{"1", "2"})
        cli({"label", folder, id, "--curator", "ann", "--set", "abstract_passes=yes"});
    Driver driver(folder);
    driver.choose("screening.full_texts");
    driver.clickButton("Screen as ann");
    driver.type("u");
    QCOMPARE(driver.currentId(), "2");
    driver.press(QKeySequence::Undo);
    QCOMPARE(driver.text("label.status"), "Not decided");
    QCOMPARE(driver.currentId(), "1");

    const QString pdf = writePdf(sandbox, "paper.pdf", "text");
    drop(driver, {pdf});
    PdfViewer viewer;
    QDesktopServices::setUrlHandler("file", &viewer, "open");
    driver.type("p");
    QDesktopServices::unsetUrlHandler("file");
    QCOMPARE(bytesOf(viewer.opened), bytesOf(pdf));
    QVERIFY(QFile::remove(viewer.opened));
    driver.type("p");
    VERIFY_CONTAINS(driver.find<Banner>("notice.failure")->message(), "is missing");
}

void ScreeningWindowTest::reportsAreLinkedAsOneStudy()
{
    const Sandbox sandbox;
    const QString folder = startMadeUpScreening(sandbox, "ann");
    for (const QString& id : QStringList{"1", "2", "3"})
        cli({"label", folder, id, "--curator", "ann", "--set", "abstract_passes=yes", "--set", "included=yes"});
    const Driver driver(folder);
    driver.choose("screening.studies");
    auto* list = driver.find<ReportView>("screening.studies");
    driver.click(list->viewport(), list->visualRect(list->model()->index(0, 1)).center());
    driver.press(QKeySequence("Shift+Down"));
    driver.clickButton("Link as");
    QCOMPARE(idsWhere(driver.session().snapshot(), "prisma.study:1"), QStringList({"1", "2"}));
    driver.click(list->viewport(), list->visualRect(list->model()->index(1, 1)).center());
    driver.clickButton("Unlink");
    QVERIFY(idsWhere(driver.session().snapshot(), "prisma.later_report:yes").isEmpty());
}

TIEBREAK_TEST_MAIN(ScreeningWindowTest)
#include "screening_test.moc"
