#include "app/analysis/audit/drawing.h"
#include "app/base/text.h"
#include "app/review/setting_commands.h"
#include "tests/support/driver.h"
#include "ui/audit/report_step.h"
#include "ui/audit/sharing_step.h"
#include "ui/reports/report_view.h"
#include "ui/shell/merge_actions.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableWidget>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace tiebreak;
using namespace tiebreak::test;

class AuditWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void blindModeLeaksNothing();
    void aLabelRemembersThatPredictionsWereSeen();
    void labelFirstRevealsAfterSaving();
    void twoCodersAndAnAdjudicatorReachAReport();
};

namespace {

void addCells(const QAbstractItemModel& model, const QModelIndex& parent, QStringList& texts)
{
    for (int column = 0; column < model.columnCount(parent); ++column) {
        for (const int role :
             {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole, Qt::AccessibleDescriptionRole}) {
            texts << model.headerData(column, Qt::Horizontal, role).toString();
            for (int row = 0; row < model.rowCount(parent); ++row)
                texts << model.index(row, column, parent).data(role).toString();
        }
    }
    for (int row = 0; row < model.rowCount(parent); ++row) {
        if (qobject_cast<const QTreeWidget*>(model.parent()) && model.hasChildren(model.index(row, 0, parent)))
            addCells(model, model.index(row, 0, parent), texts);
    }
}

/// Every text property of every widget and action, hidden or not, and every cell of every view.
QString allTexts()
{
    QStringList texts;
    for (QWidget* widget : QApplication::allWidgets()) {
        QObjectList objects{widget};
        for (QAction* action : widget->actions())
            objects << action;
        for (const QObject* object : std::as_const(objects)) {
            for (int at = 0; at < object->metaObject()->propertyCount(); ++at) {
                const QMetaProperty property = object->metaObject()->property(at);
                if (property.typeId() == QMetaType::QString && QByteArray(property.name()) != "objectName")
                    texts << property.read(object).toString();
            }
        }
        if (const auto* view = qobject_cast<QAbstractItemView*>(widget);
            view && view->model() && !view->inherits("QHeaderView")) {
            const auto* list = qobject_cast<const QAbstractListModel*>(view->model());
            for (int row = 0; list && row < list->rowCount(); ++row)
                texts << list->index(row).data().toString() << list->index(row).data(Qt::ToolTipRole).toString();
            if (!list)
                addCells(*view->model(), {}, texts);
        }
    }
    return texts.join('\n');
}

/// Opens every pane, list and dialog that a coder can reach, and returns what was in them.
QString tour(const Driver& driver)
{
    QString texts = allTexts();
    for (const char* keys : {"Ctrl+L", "H", "J", "J", "Down"}) {
        driver.press(QKeySequence(QString::fromLatin1(keys)));
        driver.table()->setFocus();
        texts += allTexts();
    }
    for (const char* action :
         {"label.question.genre", "label.question.categories", "view.columns", "help.keys", "label.questions"}) {
        driver.choose(QString::fromLatin1(action));
        texts += allTexts();
        driver.press(Qt::Key_Escape);
    }
    for (QMenu* menu : driver.window().findChildren<QMenu*>())
        Q_EMIT menu->aboutToShow();
    return texts + allTexts();
}

QString screeningSource(const Sandbox& sandbox)
{
    QByteArray lines = "id,title,lang,score_a\n";
    for (int number = 0; number < 40; ++number)
        lines += QString("r%1,Work %1,%2,%3\n")
                     .arg(number)
                     .arg(number % 2 == 0 ? u"fr" : u"en")
                     .arg(number < 10 ? 0.9 : 0.05)
                     .toUtf8();
    sandbox.write(
        "s.csv.codebook.json",
        R"({"codebook":1,"teachers":["a"],"questions":[{"key":"hit","kind":"flag","scores":"score_{teacher}","threshold":0.5}]})");
    return sandbox.write("s.csv", lines);
}

void enter(const Driver& driver, int step, const QString& button, const QString& name)
{
    driver.press(QKeySequence(QString("Alt+%1").arg(step)));
    driver.clickButton(button);
    driver.type(name + '\n');
}

QString csvOf(const Driver& driver, const QString& table)
{
    return QString::fromStdString(driver.find<ReportView>(table)->table().toCsv());
}

} // namespace

void AuditWindowTest::blindModeLeaksNothing()
{
    const Sandbox sandbox;
    QByteArray lines;
    for (Json record : jsonLines(bytesOf(sandbox.demo(6)))) {
        record["selected_for"] = "HINT";
        record["prediction"]["genre_gemma"] = "WRONGCLASS";
        record["direct_labels"] = parseJson(R"([{"model":"MODELRATER","genre":"dataset","reason":"MODELREASON"}])");
        lines += QByteArray::fromStdString(toText(record)) + '\n';
    }
    const QString source = sandbox.write("hinted.jsonl", lines);
    {
        const auto review = openReview(source);
        for (const QString& id : idsWhere(review->snapshot(), {}))
            label(*review, id.toStdString(), "COLLEAGUE", R"({"genre":"protocol","reason":"THEIRNOTE"})");
        const SampleRequest request{
            {.name = "s", .strata = {{"SECRETSTRATUM", "gap>0.1"}, {"OTHERSTRATUM"}}, .coders = 2}, 6};
        review->submit(StoreSample{review->snapshot()->index, drawSample(review->snapshot(), request, {})});
        review->submit(SaveView{"VIEWNAME", ViewSpec{}});
        review->sync().save({});
    }
    const QStringList secrets{"HINT",     "WRONGCLASS", "MODELRATER",    "MODELREASON", "COLLEAGUE",       "THEIRNOTE",
                              "STRATUM",  "VIEWNAME",   "Codex",         "Gemma",       "Genre: Protocol", "Score gap",
                              "_scores_", "score_opus", "Answers differ"};
    const auto leaksIn = [&](const QString& texts) {
        QStringList found = secrets;
        found.removeIf([&](const QString& secret) {
            return !texts.contains(secret,
                                   secret[1].isLower() && secret.size() == 5 ? Qt::CaseInsensitive : Qt::CaseSensitive);
        });
        return found.join(' ');
    };
    {
        Driver driver(source, "ann");
        driver.search("sample:s");
        driver.press(QKeySequence("Ctrl+3"));
        driver.press(QKeySequence("Ctrl+1"));
        QCOMPARE(leaksIn(tour(driver)), secrets.join(' '));
        driver.press(QKeySequence("Ctrl+B"));
        QCOMPARE(leaksIn(tour(driver)), "");
    }

    Driver driver(source, "ann");
    QCOMPARE(driver.session().mode(), Mode::Blind);
    QCOMPARE(leaksIn(tour(driver)), "");
    driver.type("a12");
    QVERIFY(std::ranges::none_of(driver.session().labeler.form().responses, &Response::isTaken));
    driver.choose("label.revert");
    driver.press(QKeySequence("Alt+Left"));
    QCOMPARE(driver.session().navigator.spec().sort, "sample.s");
    for (const QString& query : QStringList{"genre@codex:review", "genre.methods@gemma>0", "has:selected_for",
                                            "has:prediction", "by:COLLEAGUE", "genre@COLLEAGUE:protocol",
                                            "sample.s.stratum:x", "has:screen", "routes.about_ca:true"})
        QVERIFY2(!failureOf([&] { idsWhere(driver.session().snapshot(), query); }).isEmpty(), qPrintable(query));
    VERIFY_CONTAINS(failureOf([&] { idsWhere(driver.session().snapshot(), "genre@codex:review"); }),
                    "This mode shows no rater");
    for (const QString& query :
         QStringList{"gap>0", "split:genre", "has:genre@final", "is:labeled", "has:genre@*", "has:threshold_distance"})
        QVERIFY2(idsWhere(driver.session().snapshot(), query).isEmpty(), qPrintable(query));
    QVERIFY(!driver.find<QAction>("file.export")->isEnabled());
}

void AuditWindowTest::aLabelRemembersThatPredictionsWereSeen()
{
    const Sandbox sandbox;
    const QString source = screeningSource(sandbox);
    label(*openReview(source), "r39", "bob", R"({"hit":true})");
    {
        const Driver driver(source, "ann");
        driver.press(Qt::Key_Down);
        driver.choose("file.close");
    }
    const Driver driver(source, "ann");
    driver.press(QKeySequence("Ctrl+B"));
    QCOMPARE(driver.currentId(), "r1");
    driver.press(Qt::Key_Up);
    driver.type("yyy");
    const Review& review = *driver.session().review.review();
    COMPARE_JSON(
        Json::array({entryOf(review, "r0", "ann")["saw_predictions"], entryOf(review, "r1", "ann")["saw_predictions"],
                     entryOf(review, "r2", "ann")["saw_predictions"]}),
        "[true,true,false]");
}

void AuditWindowTest::labelFirstRevealsAfterSaving()
{
    const Sandbox sandbox;
    const Driver driver(screeningSource(sandbox), "ann");
    driver.choose("mode.label_first");
    driver.press(Qt::Key_Down);
    VERIFY_CONTAINS(driver.text("caption.hit"), "Hidden");
    driver.type("x");
    QCOMPARE(driver.currentId(), "r1");
    QVERIFY(!driver.text("caption.hit").contains("Hidden"));
    const Review& review = *driver.session().review.review();
    QCOMPARE(entryOf(review, "r1", "ann")["saw_predictions"], false);
    driver.type("y");
    QCOMPARE(entryOf(review, "r1", "ann")["saw_predictions"], true);
    QCOMPARE(driver.currentId(), "r2");
    VERIFY_CONTAINS(driver.text("caption.hit"), "Hidden");
}

void AuditWindowTest::twoCodersAndAnAdjudicatorReachAReport()
{
    const Sandbox sandbox;
    Driver driver(screeningSource(sandbox), "lead");
    driver.press(QKeySequence("Ctrl+3"));
    driver.clickButton("Draw a Sample");
    driver.find<QSpinBox>("draw.size")->setValue(3);
    driver.settle();
    VERIFY_CONTAINS(driver.text("draw.summary"), "3 of 40 records will be drawn");
    driver.find<QSpinBox>("draw.minimum")->setValue(2);
    driver.settle();
    VERIFY_CONTAINS(driver.text("draw.summary"), "at least 4");
    driver.find<QSpinBox>("draw.size")->setValue(6);
    driver.find<QSpinBox>("sample.seed")->setValue(1);
    driver.settle();
    QCOMPARE(driver.find<QTableWidget>("draw.strata")->item(0, 2)->text(), "10");
    driver.clickButton("Draw");
    VERIFY_CONTAINS(csvOf(driver, "audit.flow"), "Drawn,6");

    enter(driver, 2, "Code Blind", "ann");
    QCOMPARE(driver.session().mode(), Mode::Blind);
    driver.type("yy");
    driver.press(QKeySequence("Ctrl+B"));
    VERIFY_CONTAINS(driver.text("audit.warning"), "4 records left to code");
    driver.press(QKeySequence("Ctrl+B"));
    QCOMPARE(driver.table()->model()->rowCount(), 6);
    driver.type("yxxx");
    driver.clickButton("Stop");
    VERIFY_CONTAINS(csvOf(driver, "audit.coders"), "ann,1,6,0,6,0,0");

    driver.press(QKeySequence("Alt+3"));
    const QString pack = sandbox.path("pack.jsonl");
    driver.window().findChild<SharingStep*>()->exportPack(pack);
    driver.settle();
    {
        const Driver colleague(pack, "bob");
        colleague.type("x\nx\nyxxx");
    }
    driver.window().findChild<MergeActions*>()->merge(pack);
    driver.settle();
    VERIFY_CONTAINS(csvOf(driver, "merge.raters"), "bob,Person,6");
    driver.press(Qt::Key_Return);

    enter(driver, 4, "Adjudicate…", "cat");
    QCOMPARE(driver.table()->model()->rowCount(), 2);
    VERIFY_CONTAINS(csvOf(driver, "coders"), "≠ Hit,Yes,No,\r\n");
    driver.type("\n");
    VERIFY_CONTAINS(driver.text("label.notice"), "differ");
    driver.type("2\nu");
    driver.press(QKeySequence::Undo);
    VERIFY_CONTAINS(driver.text("status.counts"), "1 left");
    driver.type("u");
    driver.clickButton("Stop");
    VERIFY_CONTAINS(csvOf(driver, "audit.disputes"), "Hit,2,0,1,1");

    driver.press(QKeySequence("Alt+5"));
    VERIFY_CONTAINS(csvOf(driver, "audit.prevalence"), "Hit,1 of 5");
    driver.press(QKeySequence("Alt+T"));
    driver.find("audit.threshold")->setFocus();
    driver.press(Qt::Key_Home);
    VERIFY_CONTAINS(csvOf(driver, "audit.teachers"), "Sensitivity,A at 0,1,0,1,");

    driver.press(QKeySequence("Alt+6"));
    VERIFY_CONTAINS(driver.find<QTextBrowser>("audit.report")->toPlainText(), "2 coders gave 12 labels");
    driver.window().findChild<ReportStep*>()->saveAs(sandbox.path("r.pdf"));
    driver.settle();
    QVERIFY(bytesOf(sandbox.path("r.pdf")).startsWith("%PDF"));
    QCOMPARE(driver.find<QAbstractButton>("audit.step.6")->accessibleDescription(), "Saved");
}

TIEBREAK_TEST_MAIN(AuditWindowTest)
#include "audit_test.moc"
