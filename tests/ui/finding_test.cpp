#include "app/query/terms.h"
#include "app/session/views/facets.h"
#include "tests/support/driver.h"
#include "widgets/cell_plot.h"

#include <QLineEdit>
#include <QMenu>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace tiebreak;
using namespace tiebreak::test;

class FindingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void facetsWriteIntoTheQuery();
    void everyFacetCountIsWhatTickingItGives();
    void matchesAreHighlighted();
    void idsGoToARecordOrMakeAView();
    void savedViewsStayWithTheReview();
    void aBulkLabelIsConfirmedMarkedAndOneUndoStep();
    void aSearchWithNoHitKeepsTheKeyboard();
};

namespace {

/// Returns the count that stood beside it.
int tick(const Driver& driver, const QString& label)
{
    auto* facets = driver.find<QTreeWidget>("facets");
    const QTreeWidgetItem* item = facets->findItems(label, Qt::MatchExactly | Qt::MatchRecursive).at(0);
    const int count = item->text(1).remove(',').toInt();
    facets->scrollToItem(item);
    driver.click(facets->viewport(), facets->visualItemRect(item).center());
    return count;
}

QString queryOf(const Driver& driver)
{
    return driver.find<QLineEdit>("search")->text();
}

} // namespace

void FindingTest::facetsWriteIntoTheQuery()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.demo(600));
    driver.search("modest");
    driver.press(QKeySequence("Ctrl+L"));
    const int french = tick(driver, "fr");
    QCOMPARE(driver.table()->model()->rowCount(), french);
    const int english = tick(driver, "en");
    QCOMPARE(queryOf(driver), "modest lang:fr,en");
    QCOMPARE(driver.table()->model()->rowCount(), french + english);
    driver.press(Qt::Key_Space);
    QCOMPARE(queryOf(driver), "modest lang:fr");
    auto* years = driver.find<CellPlot>("facet.year");
    driver.click(years, years->regionRect({0, 0, 1, 1}).center().toPoint());
    VERIFY_CONTAINS(queryOf(driver), "modest lang:fr year:20");
    QVERIFY(driver.table()->model()->rowCount() > 0);
}

void FindingTest::everyFacetCountIsWhatTickingItGives()
{
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(sandbox.demo(600))->snapshot();
    const QString query = "year>2010 OR carbon";
    const std::vector<Facet> facets = countFacets(snapshot, query, {});
    QVERIFY(facets.size() > 20);
    for (const Facet& facet : facets) {
        for (const Facet::Item& item : facet.items)
            QCOMPARE(static_cast<Count>(idsWhere(snapshot, withValueToggled(query, item.field, item.value)).size()),
                     item.count);
    }
}

void FindingTest::matchesAreHighlighted()
{
    const Sandbox sandbox;
    const Driver driver(
        sandbox.write("r.jsonl", R"({"id":"W1","title":"😀 Œuvres à Montréal","abstract":"Moss in MONTREAL"})"));
    driver.search("montreal oeuvre (-moss OR has:title)");
    QStringList marked;
    for (const QTextEdit::ExtraSelection& selection : driver.find<QTextBrowser>("detail.record")->extraSelections())
        marked << selection.cursor.selectedText();
    QCOMPARE(marked, QStringList({"Montréal", "MONTREAL", "Œuvre"}));
}

void FindingTest::idsGoToARecordOrMakeAView()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords());
    driver.press(QKeySequence("Ctrl+G"));
    driver.typeAhead("https://openalex.org/W3189640247\n");
    driver.settle();
    QCOMPARE(driver.currentId(), "W3189640247");
    QCOMPARE(driver.table()->model()->rowCount(), 5);
    driver.press(QKeySequence("Ctrl+G"));
    driver.type("W4210863326; 10.1109/icpp.2007.69, W1");
    QCOMPARE(driver.text("ids.outcome"), "Found 2 records. 1 unknown: W1");
    driver.press(Qt::Key_Return);
    QCOMPARE(driver.table()->model()->rowCount(), 2);
    driver.press(QKeySequence("Alt+Left"));
    QCOMPARE(driver.currentId(), "W3189640247");
    driver.press(QKeySequence("Alt+Right"));
    QCOMPARE(driver.table()->model()->rowCount(), 2);
}

void FindingTest::savedViewsStayWithTheReview()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    const auto openViews = [](const Driver& driver) {
        driver.press(QKeySequence("Alt+V"));
        driver.type("v");
    };
    {
        const Driver driver(source);
        driver.search("split:genre");
        openViews(driver);
        driver.type("sGenre splits\n");
    }
    const Driver driver(source);
    driver.search("");
    openViews(driver);
    driver.press(Qt::Key_Down);
    driver.press(Qt::Key_Return);
    QCOMPARE(queryOf(driver), "split:genre");
}

void FindingTest::aBulkLabelIsConfirmedMarkedAndOneUndoStep()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    driver.session().writeBack.postpone();
    driver.type("dqual\n\n");
    driver.press(QKeySequence::SelectAll);
    driver.type("gsoft\n");
    driver.press(QKeySequence("Ctrl+Return"));
    QCOMPARE(driver.find("question")->findChild<QLabel*>()->text(), "Label 5 records at once?");
    driver.press(Qt::Key_Return);
    const Json entry = entryOf(*driver.session().review.review(), "W1966623795", "ann");
    COMPARE_JSON(Json::array({entry["study_design"], entry["via"]}), R"(["qualitative",{"genre":"bulk"}])");
    QCOMPARE(idsWhere(driver.session().snapshot(), "genre@ann:software -is:draft").size(), 5);
    driver.press(QKeySequence::Undo);
    QCOMPARE(idsWhere(driver.session().snapshot(), "is:labeled OR has:genre@ann"), QStringList{"W1966623795"});
}

void FindingTest::aSearchWithNoHitKeepsTheKeyboard()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.demo(50), "ann");
    const QWidget* box = driver.find("search");
    for (const Qt::Key leave : {Qt::Key_Return, Qt::Key_Down}) {
        driver.press(QKeySequence::Find);
        driver.type("zzqx");
        driver.press(leave);
        QCOMPARE(driver.table()->model()->rowCount(), 0);
        driver.press(Qt::Key_Backspace);
        driver.type("sjq");
        QCOMPARE(queryOf(driver), "zzqsjq");
        QVERIFY(box->hasFocus());
    }
    driver.press(Qt::Key_Return);
    driver.press(Qt::Key_Escape);
    QVERIFY(driver.table()->hasFocus());
    driver.search("id:DEMO0000002");
    QVERIFY(driver.table()->hasFocus());

    driver.search("year>soon");
    driver.press(Qt::Key_F5);
    QVERIFY(box->hasFocus());
}

TIEBREAK_TEST_MAIN(FindingTest)
#include "finding_test.moc"
