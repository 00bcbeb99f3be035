#include "app/review/abstract_commands.h"
#include "tests/support/driver.h"
#include "tests/support/stand_in.h"
#include "ui/reports/share_button.h"
#include "widgets/banner.h"
#include "widgets/big_table.h"
#include "widgets/interval_plot.h"

#include <QScrollBar>
#include <QTextBrowser>

using namespace tiebreak;
using namespace tiebreak::test;

/// Reading and coding in the Review tab.
class DeskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void blindCodingTakesFiveKeysOrSixHoweverFast();
    void theFirstLabelOpensNothingThatTakesKeys();
    void screeningTakesOneKey();
    void leavingBlindModeKeepsTheRecord();
    void oneKeyWaitsWhenAskedToOrForASelection();
    void pickersLeadOn();
    void aPresetFillsTheFormAndNoMore();
    void aLongAbstractIsWholeWhenReading();
    void abstractsAreFetchedOnlyAfterSayingSo();
    void highlightsAndGuidelinesAreEditedInPlace();
    void theTableSaysWhoSaidWhatWithoutScrolling();
    void aTeacherThatRulesOutAClassHasDecided();
    void theFilesOwnLabelsAreInSight();
    void aWideWindowShowsEveryChart();
    void savedFiguresSayWhatTheyShow();
};

namespace {

QString answersOf(const Driver& driver, const std::string& id, const QStringList& keys)
{
    const Json entry = entryOf(*driver.session().review.review(), id, "ann");
    QStringList values;
    for (const QString& key : keys)
        values << QString::fromStdString(toText(member(entry, key.toStdString()))).remove('"');
    return values.join(' ');
}

QString unscoredTable(const Sandbox& sandbox)
{
    QFile::copy(":/codebooks/screening.json", sandbox.path("t.csv.codebook.json"));
    return sandbox.write("t.csv", "id,title,abstract\na,Rats,A randomized trial in rats\nb,B,\nc,C,\nd,D,\ne,E,\n");
}

QString textOfSaved(const Sandbox& sandbox, const Driver& driver, const QString& chart)
{
    const QWidget* card = driver.find(chart);
    while (!card->findChild<ShareButton*>())
        card = card->parentWidget();
    card->findChild<ShareButton*>()->saveAs(sandbox.path("figure.svg"));
    driver.settle();
    return QString::fromUtf8(bytesOf(sandbox.path("figure.svg"))).remove(QRegularExpression("<[^>]*>")).simplified();
}

} // namespace

void DeskTest::blindCodingTakesFiveKeysOrSixHoweverFast()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.demo(10), "ann");
    driver.press(QKeySequence("Ctrl+B"));
    QCOMPARE(driver.text("prompt.title"), "Categories");
    driver.typeAhead("1311\n22924\n01=3\n1g2-2\n");
    driver.settle();
    const QStringList keys{"categories", "domain", "genre", "study_design", "about_ca_system", "about_ca_topic", "via"};
    const auto answers = [&](Row row) { return answersOf(driver, driver.session().snapshot()->index->id(row), keys); };
    QCOMPARE(answers(0), "[] null methods randomized_trial false false {}");
    QCOMPARE(answers(1), "[metaresearch] reporting other nonrandomized_trial true true {}");
    QCOMPARE(answers(2), "[insufficient_payload] null empirical design_other false true {}");
    QCOMPARE(answers(3), "[] null review not_applicable true false {}");
    VERIFY_CONTAINS(driver.text("status.counts"), "6 left · about 1 min to go");
}

void DeskTest::theFirstLabelOpensNothingThatTakesKeys()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(10);
    const QByteArray before = bytesOf(source);
    const Driver driver(source, "ann");
    driver.type("1\n");
    QTest::qWait(600);
    driver.type("1\n1\n");
    QCOMPARE(idsWhere(driver.session().snapshot(), "is:labeled").size(), 3);
    QCOMPARE(bytesOf(source), before);
    QVERIFY(driver.find("notice.consent")->isVisible());
    driver.press(QKeySequence::Save);
    driver.type("\n");
    QCOMPARE(bytesOf(source).count("human:ann"), 3);
    QVERIFY(!driver.find("notice.consent")->isVisible());
}

void DeskTest::screeningTakesOneKey()
{
    const Sandbox sandbox;
    const Driver driver(unscoredTable(sandbox), "ann");
    driver.typeAhead("yx3xrout\n\n");
    driver.settle();
    const QStringList keys{"included", "exclusion_reason"};
    QCOMPARE(answersOf(driver, "a", keys), "true null");
    QCOMPARE(answersOf(driver, "b", keys), "false null");
    QCOMPARE(answersOf(driver, "c", keys), "false wrong_outcome");
    QCOMPARE(answersOf(driver, "d", keys), "false wrong_outcome");
    QCOMPARE(driver.currentId(), "e");
    QCOMPARE(driver.text("label.previous"), "Previous record: No · Wrong outcome");
    QCOMPARE(driver.cell(0, "Status") + driver.cell(1, "Status"), "✓✗");
    driver.press(QKeySequence::Undo);
    QCOMPARE(answersOf(driver, "d", keys), "false null");
}

void DeskTest::leavingBlindModeKeepsTheRecord()
{
    const Sandbox sandbox;
    const Driver driver(unscoredTable(sandbox), "ann");
    driver.press(QKeySequence("Ctrl+B"));
    driver.type("xxx");
    driver.press(QKeySequence("Ctrl+B"));
    QCOMPARE(driver.currentId(), "d");
}

void DeskTest::oneKeyWaitsWhenAskedToOrForASelection()
{
    const Sandbox sandbox;
    const Driver driver(unscoredTable(sandbox), "ann");
    driver.press(QKeySequence("Shift+Down"));
    driver.type("x");
    QVERIFY(driver.session().labeler.isDraft());
    driver.press(Qt::Key_Down);
    driver.choose("label.one_key");
    driver.type("y");
    QCOMPARE(driver.currentId(), "c");
    QCOMPARE(idsWhere(driver.session().snapshot(), "is:labeled"), QStringList());
}

void DeskTest::pickersLeadOn()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    driver.typeAhead("cno c\nrev\nqual\nn\ny\n\n");
    driver.settle();
    QCOMPARE(
        answersOf(driver, "W1966623795", {"categories", "genre", "study_design", "about_ca_system", "about_ca_topic"}),
        "[] review qualitative false true");

    driver.type("grev\n");
    driver.press(QKeySequence::Undo);
    QCOMPARE(driver.picked("genre"), "");
    driver.type("dqual\n\n");
    QCOMPARE(answersOf(driver, "W2121207198", {"genre", "study_design", "about_ca_system"}), "null qualitative null");
}

void DeskTest::aPresetFillsTheFormAndNoMore()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    {
        const Driver driver(source, "ann");
        driver.type("1");
        driver.press(QKeySequence("Ctrl+P"));
        driver.type("R&D\n");
        driver.choose("label.revert");
    }
    const Driver driver(source, "ann");
    driver.press(QKeySequence("Ctrl+B"));
    driver.press(Qt::Key_F6);
    QCOMPARE(driver.text("prompt.title"), "All answered");
    QCOMPARE(driver.text("label.status"), "✎ Draft, not saved");
    driver.type("\n");
    QCOMPARE(answersOf(driver, "W1966623795", {"categories", "via"}), "[] {}");
}

void DeskTest::aLongAbstractIsWholeWhenReading()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    const QString sentence = "Patients in both groups reported less pain after treatment began. ";
    driver.session().review.submit(
        WriteAbstract{identify(*driver.session().snapshot()->index, 0), "ann", sentence.repeated(30)});
    driver.settle();
    const auto isWhole = [&] {
        auto* text = driver.find<QTextBrowser>("detail.record");
        const QTextCursor origin = text->document()->find("Abstract entered by ann");
        return !origin.isNull() && text->cursorRect(origin).top() <= text->viewport()->height();
    };
    QVERIFY(!isWhole());
    driver.type("w");
    QVERIFY(isWhole());
    QVERIFY(!driver.find("chart.genre")->isVisible());
    driver.type("w");
    QVERIFY(driver.find("chart.genre")->isVisible());
    driver.press(QKeySequence("Ctrl+B"));
    QVERIFY(isWhole());
}

void DeskTest::abstractsAreFetchedOnlyAfterSayingSo()
{
    const Sandbox sandbox;
    StandIn server({{"W1966623795", {}, "About <i>clusters</i>"}});
    const Driver driver(sandbox.realRecords(), "ann");
    const auto text = [&] { return driver.find<QTextBrowser>("detail.record")->toPlainText(); };
    VERIFY_CONTAINS(text(), "Ctrl+D fetches");
    driver.press(QKeySequence("Ctrl+D"));
    VERIFY_CONTAINS(driver.text("fetch.notice"), "1 record to 127.0.0.1");
    driver.press(Qt::Key_Escape);
    QVERIFY(server.requests().isEmpty());

    server.script({StandIn::reply(429, {}, "Retry-After: 4000\r\n"), StandIn::silence});
    driver.press(QKeySequence("Ctrl+D"));
    driver.press(Qt::Key_Return);
    QTRY_VERIFY(driver.find<Banner>("notice.fetch")->message().contains("allowance"));
    driver.press(QKeySequence("Ctrl+D"));
    driver.press(Qt::Key_Return);
    QTRY_COMPARE(server.requests().size(), 2);
    driver.type("1");
    QVERIFY(driver.session().labeler.isDraft());
    driver.session().abstracts.task().cancel();

    driver.press(QKeySequence("Ctrl+D"));
    driver.press(Qt::Key_Return);
    QTRY_VERIFY(text().contains("About <i>clusters</i>\nAbstract from OpenAlex"));
    QVERIFY(driver.session().labeler.isDraft());

    driver.press(QKeySequence("Ctrl+Shift+D"));
    driver.type("Mended: ");
    driver.press(QKeySequence("Ctrl+Return"));
    VERIFY_CONTAINS(text(), "Mended: About <i>clusters</i>\nAbstract entered by ann");
    driver.search("mended");
    QCOMPARE(driver.table()->model()->rowCount(), 1);
}

void DeskTest::highlightsAndGuidelinesAreEditedInPlace()
{
    const Sandbox sandbox;
    const Driver driver(unscoredTable(sandbox), "ann");
    driver.press(QKeySequence("Ctrl+H"));
    driver.type("random*");
    driver.press(Qt::Key_Tab);
    driver.press(Qt::Key_Tab);
    driver.type("rats, mice");
    driver.press(QKeySequence("Ctrl+Return"));
    QStringList marked;
    for (const QTextEdit::ExtraSelection& mark : driver.find<QTextBrowser>("detail.record")->extraSelections())
        marked << mark.cursor.selectedText();
    QCOMPARE(marked, QStringList({"randomized", "Rats", "rats"}));

    driver.choose("edit.guidelines");
    driver.type("Only <b>people</b>.");
    driver.press(QKeySequence("Alt+E"));
    driver.type("Nurses");
    driver.press(QKeySequence("Ctrl+Return"));
    const auto* guidelines = driver.find<QTextBrowser>("guidelines");
    QVERIFY(!guidelines->isVisible());
    driver.press(Qt::Key_F2);
    QVERIFY(guidelines->isVisible());
    VERIFY_CONTAINS(guidelines->toPlainText(), "Only <b>people</b>.");
    VERIFY_CONTAINS(guidelines->toPlainText(), "Example: Nurses");
    driver.type("y");
    QCOMPARE(driver.currentId(), "b");
}

void DeskTest::theTableSaysWhoSaidWhatWithoutScrolling()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    VERIFY_CONTAINS(driver.text("caption.categories"), "Codex did not decide, Gemma says “No category”");
    driver.type("2\n");
    VERIFY_CONTAINS(driver.cell(0, "My answers"), "No category · ");
    QCOMPARE(driver.cell(0, "Categories (teachers)"), "No category");
    const auto marks = [&](int row, int column) {
        return driver.table()->model()->index(row, column).data(BigTable::MarksRole).value<BigTable::LineMarks>();
    };
    QCOMPARE(marks(0, 3), BigTable::LineMarks({{1}}));
    QCOMPARE(marks(2, 4), BigTable::LineMarks({{0}, {1}}));
    driver.press(QKeySequence("Ctrl+L"));
    QVERIFY(driver.find("facets")->isVisible());
    QCOMPARE(driver.table()->horizontalScrollBar()->maximum(), 0);
    QVERIFY(!driver.table()->isColumnHidden(3) && !driver.table()->isColumnHidden(6));
}

void DeskTest::aTeacherThatRulesOutAClassHasDecided()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.demo(200), "ann");
    driver.search("categories@gemma:insufficient_payload categories@codex:none split:categories");
    QCOMPARE(driver.cell(0, "Categories (teachers)"), "Not: Insufficient payload\nInsufficient payload");
}

void DeskTest::theFilesOwnLabelsAreInSight()
{
    const Sandbox sandbox;
    sandbox.write(
        "t.jsonl.codebook.json",
        R"({"codebook":1,"teachers":["a"],"questions":[{"key":"q","kind":"flag","scores":"score","threshold":0.5,"earlier":"truth"}]})");
    const Driver driver(
        sandbox.write(
            "t.jsonl",
            R"({"id":"x","title":"X","score":0.9,"truth":false,"direct_labels":[{"model":"opus","q":true}]})"),
        "ann");
    QCOMPARE(driver.cell(0, "Q (File’s label)"), "No");
    QCOMPARE(driver.text("in_file.q"), "File’s label: No\nopus (model): Yes");
    driver.press(QKeySequence("Ctrl+B"));
    QCOMPARE(driver.text("in_file.q"), QString());
}

void DeskTest::aWideWindowShowsEveryChart()
{
    const Sandbox sandbox;
    Driver driver(sandbox.realRecords(), "ann");
    const auto shown = [&] {
        return std::ranges::count_if(QStringList{"categories", "genre", "study_design", "domain", "about_ca_system"},
                                     [&](const QString& key) { return driver.find("chart." + key)->isVisible(); });
    };
    QCOMPARE(shown(), 3);
    driver.window().resize(1920, 1050);
    QTRY_COMPARE(shown(), 5);
}

void DeskTest::savedFiguresSayWhatTheyShow()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    const QString ofRecord = textOfSaved(sandbox, driver, "chart.genre");
    VERIFY_CONTAINS(ofRecord, "Codex Gemma One record, W1966623795");
    VERIFY_CONTAINS(ofRecord, "bar: score, mark: answer");
    VERIFY_CONTAINS(ofRecord, "Machine predictions, unvalidated");
    driver.search("year>2000");
    driver.press(QKeySequence("Ctrl+2"));
    for (const char* chart : {"disagreement.confusion", "disagreement.rates"})
        VERIFY_CONTAINS(textOfSaved(sandbox, driver, QString::fromLatin1(chart)),
                        "Codex against Gemma · records that match year&gt;2000 · n = 5");

    driver.find("disagreement.field")->setFocus();
    driver.press(Qt::Key_Down);
    auto* rates = driver.find<IntervalPlot>("disagreement.rates");
    driver.click(rates, rates->regionRect({0, 0, 1, 1}).center().toPoint());
    QVERIFY(driver.table()->isVisible());
    VERIFY_CONTAINS(driver.session().navigator.spec().query, "split:");
}

TIEBREAK_TEST_MAIN(DeskTest)
#include "desk_test.moc"
