#include "app/base/language.h"
#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "tests/support/driver.h"
#include "tests/support/searches.h"
#include "ui/reports/report_view.h"

#include <QAccessible>
#include <QPointer>
#include <QTabBar>
#include <QTabWidget>

using namespace tiebreak;
using namespace tiebreak::test;

/// Language, keys and access.
class ComfortTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup();
    void frenchIsOnScreenAndNeverInDataFiles();
    void theSystemsLanguageIsFollowed();
    void everyClassHasItsFrench();
    void anotherLanguageReopensTheSource();
    void everyControlHasANameAKeyAndATurn_data();
    void everyControlHasANameAKeyAndATurn();
    void aKeyCanBeRebound();
    void theTopRowOfAzertyGivesDigits();
    void aCommandIsFoundByName();
    void chartsBecomeTablesAndTextGrows();
    void goodNewsMovesNothing();
};

namespace {

QString nameOf(QWidget* widget)
{
    return QString("%1 “%2” in %3")
        .arg(QString::fromLatin1(widget->metaObject()->className()), widget->objectName(),
             QString::fromLatin1(widget->parentWidget()->metaObject()->className()));
}

void addMnemonic(const QString& text, QMap<QString, QString>& taken, QStringList& faults)
{
    const QString key = QKeySequence::mnemonic(text).toString();
    if (!key.isEmpty() && taken.contains(key))
        faults << QString("“%1” and “%2” share a letter").arg(text, taken[key]);
    taken[key] = text;
}

/// What is wrong with the window or dialog that has the keyboard.
QStringList faultsOnScreen(const Driver& driver)
{
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : driver.window().window();
    QStringList faults;
    QMap<QString, QString> mnemonics;
    QList<QPointer<QWidget>> unreached;
    for (QWidget* widget : top->findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->isEnabled() || widget->window() != top)
            continue;
        const auto* label = qobject_cast<QLabel*>(widget);
        const auto* tabs = qobject_cast<QTabBar*>(widget);
        if (qobject_cast<QAbstractButton*>(widget) || (label && label->buddy()))
            addMnemonic(widget->property("text").toString(), mnemonics, faults);
        for (int tab = 0; tabs && tab < tabs->count(); ++tab)
            addMnemonic(tabs->tabText(tab), mnemonics, faults);
        for (const QAction* menu : widget->inherits("QMenuBar") ? widget->actions() : QList<QAction*>())
            addMnemonic(menu->text(), mnemonics, faults);
        if ((widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() || tabs)
            continue;
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() &&
            widget->accessibleName().isEmpty())
            faults << nameOf(widget) + " has no name";
        // The arrow keys move within a group of such buttons.
        if (!widget->property("autoExclusive").toBool())
            unreached << widget;
    }
    for (qsizetype turn = 0, most = 3 * unreached.size(); turn < most && !unreached.isEmpty(); ++turn) {
        driver.press(Qt::Key_Tab);
        // A count that ends meanwhile replaces the widgets that show it.
        unreached.removeIf([top](const QPointer<QWidget>& widget) { return !widget || widget == top->focusWidget(); });
    }
    for (const QPointer<QWidget>& widget : std::as_const(unreached))
        faults << nameOf(widget) + " is never reached by Tab";
    if (top->minimumSizeHint().width() > 1366 || top->minimumSizeHint().height() > 740)
        faults << QString("%1 does not fit a small screen").arg(top->windowTitle());
    return faults;
}

QStringList faultsInMenus(const Driver& driver)
{
    QStringList faults;
    for (const QMenu* menu : driver.window().findChildren<QMenu*>()) {
        QMap<QString, QString> mnemonics;
        for (const QAction* action : menu->actions()) {
            if (action->isVisible())
                addMnemonic(action->text(), mnemonics, faults);
        }
    }
    return faults;
}

} // namespace

void ComfortTest::cleanup()
{
    setLanguage({});
}

void ComfortTest::frenchIsOnScreenAndNeverInDataFiles()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(1200);
    setLanguage("fr");
    {
        const Driver driver(source, "zoé");
        driver.type("gsynth\n");
        QCOMPARE(driver.picked("genre"), "Synthèse");
        QVERIFY(driver.cell(0, "Écart").contains(QRegularExpression("^[01],\\d{3}$")));
        driver.type("\n");
        QCOMPARE(driver.text("status.counts").simplified(),
                 "1 200 sur 1 200 notices · 1 étiquetée aujourd’hui · 1 200 restantes");
    }
    cli({"sample", source, "--name", "s", "--size", "7", "--seed", "1"});
    const QString table = sandbox.write("t.csv", "id;categories;about_ca_topic\nDEMO0000002;Science ouverte;VRAI\n");
    QCOMPARE(cli({"import-labels", source, table, "--rater", "luc", "--json"}).json()["imported"], 1);
    for (const QString& format : QStringList{"csv", "jsonl", "ris"}) {
        for (const QString& code : QStringList{"en", "fr"})
            cli({"export", source, "-o", sandbox.path(code + '.' + format), "--where", "is:labeled", "--language",
                 code});
        QCOMPARE(bytesOf(sandbox.path("fr." + format)), bytesOf(sandbox.path("en." + format)));
    }
    cli({"sample", source, "--name", "s", "-o", sandbox.path("w.csv"), "--language", "fr"});
    QVERIFY(bytesOf(sandbox.path("w.csv")).contains(",1200,171.428"));
    cli({"report", source, "-o", sandbox.path("r.html"), "--language", "fr"});
    VERIFY_CONTAINS(QString::fromUtf8(bytesOf(sandbox.path("r.html"))), "Nous avons tiré sans remise");
}

void ComfortTest::theSystemsLanguageIsFollowed()
{
    const auto restore = qScopeGuard([] { qputenv("LC_ALL", "C.UTF-8"); });
    qputenv("LC_ALL", "fr_CA.UTF-8");
    QVERIFY(cli({"--help"}).out.startsWith("Utilisation"));
    QVERIFY(cli({"list", "--help", "--language", "en"}).out.startsWith("Usage"));
    QCOMPARE(cli({"list", "x", "--language", "tlh"}).exitCode, 2);
    qputenv("LC_ALL", "de_DE.UTF-8");
    QVERIFY(cli({"--help"}).out.startsWith("Usage"));
}

void ComfortTest::everyClassHasItsFrench()
{
    for (const QString& name : QStringList{"metacan", "screening"}) {
        setLanguage("en");
        const CodebookPtr english = builtInCodebook(name);
        setLanguage("fr");
        const CodebookPtr french = builtInCodebook(name);
        for (std::size_t at = 0; at < english->questions.size(); ++at) {
            const Question& question = french->questions[at];
            QVERIFY2(question.help != english->questions[at].help, question.key.c_str());
            for (std::size_t index = 0; index < question.classes.size(); ++index) {
                const AnswerClass& original = english->questions[at].classes[index];
                QVERIFY2(question.classes[index].label != original.label, original.key.c_str());
                QVERIFY2(original.help.isEmpty() || question.classes[index].help != original.help,
                         original.key.c_str());
                QCOMPARE(english->questions[at].findClass(question.classes[index].label.toStdString()), index);
            }
        }
    }
}

void ComfortTest::anotherLanguageReopensTheSource()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(5);
    const Driver driver(source, "ann");
    driver.type("grev\n");
    driver.choose("language.fr");
    QTRY_VERIFY(!driver.window().isVisible());
    QCOMPARE(driver.window().nextStart().value().source, source);
    QCOMPARE(idsWhere(openReview(source)->snapshot(), "is:draft").size(), 1);
}

namespace {

QStringList faultsInScreening(const Sandbox& sandbox)
{
    const QString folder = startMadeUpScreening(sandbox);
    for (const QString& name : QStringList{"ann", "bob"})
        cli({"label", folder, "1", "--curator", name, "--set", "abstract_passes=yes"});
    cli({"label", folder, "2", "--curator", "ann", "--set", "abstract_passes=yes"});
    cli({"label", folder, "2", "--curator", "bob", "--set", "abstract_passes=no"});
    Driver driver({}, "ann");
    driver.click(driver.find("welcome.screening"));
    QStringList faults = faultsOnScreen(driver);
    QApplication::activeModalWidget()->close();
    driver.window().open(folder);
    driver.settle();
    for (const QString& page : QStringList{"screening.searches", "screening.duplicates", "screening.abstracts",
                                           "screening.full_texts", "screening.studies", "file.flow", "view.review"}) {
        driver.choose(page);
        faults << faultsOnScreen(driver) << faultsInMenus(driver);
    }
    driver.choose("mode.adjudicate");
    faults << faultsOnScreen(driver) << faultsInMenus(driver);
    driver.choose("mode.open");
    driver.search("prisma:to_assess");
    return faults << faultsOnScreen(driver) << faultsInMenus(driver);
}

QStringList faultsInEvaluation(const Driver& driver)
{
    driver.type("1\n1\n1\n1\n");
    driver.choose("view.evaluation");
    QStringList faults;
    auto* tabs = driver.find<QTabWidget>("evaluation.tabs");
    for (int tab = 0; tab < tabs->count(); ++tab) {
        driver.click(tabs->tabBar(), tabs->tabBar()->tabRect(tab).center());
        faults << faultsOnScreen(driver);
    }
    driver.choose("view.review");
    return faults;
}

} // namespace

void ComfortTest::everyControlHasANameAKeyAndATurn_data()
{
    QTest::addColumn<QString>("code");
    for (const Language& known : languages())
        QTest::newRow(qPrintable(known.code)) << known.code;
}

void ComfortTest::everyControlHasANameAKeyAndATurn()
{
    QFETCH(QString, code);
    setLanguage(code);
    const Sandbox sandbox;
    const QString source = sandbox.demo(40);
    cli({"sample", source, "--name", "s", "--size", "7", "--seed", "1"});
    cli({"sample", source, "--name", "t", "--size", "7", "--seed", "2"});
    QStringList faults = faultsInScreening(sandbox);
    Driver driver({}, "ann");
    faults << faultsOnScreen(driver);
    driver.window().open(source);
    driver.settle();
    for (const QString& page : QStringList{"view.filters", "view.disagreement", "view.filters", "audit.step.1",
                                           "audit.step.2", "audit.step.3", "audit.step.4", "audit.step.5",
                                           "audit.step.6", "mode.blind", "mode.adjudicate", "mode.open"}) {
        driver.choose(page);
        faults << faultsOnScreen(driver) << faultsInMenus(driver);
    }
    faults << faultsInEvaluation(driver);
    for (const QString& dialog :
         QStringList{"file.export", "file.codebook", "file.backups", "file.problems", "edit.ids", "edit.curator",
                     "view.columns", "help.keys", "help.change_keys", "help.commands", "help.search", "team.connect",
                     "team.assign"}) {
        driver.choose(dialog);
        faults << faultsOnScreen(driver);
        QApplication::activeModalWidget()->close();
        driver.settle();
    }
    driver.choose("team.assign");
    driver.type("ann, bob\n");
    faults << faultsOnScreen(driver);
    driver.choose("audit.step.1");
    driver.clickButton(code == "en" ? QString("Draw a") : QString("Tirer un"));
    faults << faultsOnScreen(driver);
    faults.removeDuplicates();
    QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
}

void ComfortTest::aKeyCanBeRebound()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(5);
    {
        const Driver driver(source, "ann");
        driver.choose("help.change_keys");
        driver.type("skip\nl");
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.find<QAction>("label.later")->shortcut().isEmpty());
    }
    const Driver driver(source, "ann");
    driver.type("s");
    QCOMPARE(driver.currentId(), "DEMO0000001");
    driver.type("l");
    QCOMPARE(driver.currentId(), "DEMO0000002");
    QVERIFY(idsWhere(driver.session().snapshot(), "is:later").isEmpty());
    driver.choose("help.change_keys");
    driver.clickButton("Reset All");
    QCOMPARE(driver.find<QAction>("label.skip")->shortcut(), QKeySequence(Qt::Key_S));
}

void ComfortTest::theTopRowOfAzertyGivesDigits()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    const auto press = [&](int key, Qt::KeyboardModifiers modifiers, quint32 scanCode) {
        QKeyEvent event(QEvent::KeyPress, key, modifiers, scanCode, 0, 0);
        QApplication::sendEvent(driver.window().focusWidget(), &event);
        driver.settle();
    };
    const auto via = [&] { return driver.session().labeler.form().responses.back().via; };
    press(Qt::Key_Eacute, {}, 61);
    QCOMPARE(via(), "");
    press(Qt::Key_Eacute, {}, 11);
    QCOMPARE(via(), "gemma");
    press(Qt::Key_1, Qt::ShiftModifier, 10);
    QCOMPARE(via(), "codex");
    press(Qt::Key_Eacute, Qt::ControlModifier, 11);
    QVERIFY(driver.find("disagreement.overview")->isVisible());
}

void ComfortTest::aCommandIsFoundByName()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.demo(5), "ann");
    driver.press(QKeySequence("Ctrl+K"));
    driver.type("for LAT\n");
    QCOMPARE(idsWhere(driver.session().snapshot(), "is:later"), QStringList{"DEMO0000001"});
    driver.press(QKeySequence("Ctrl+K"));
    driver.type("no such thing\n");
    QVERIFY(QApplication::activeModalWidget());
}

void ComfortTest::chartsBecomeTablesAndTextGrows()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    const auto tableFor = [&](const QString& chart) {
        return driver.find(chart)->parentWidget()->findChild<ReportView*>();
    };
    driver.choose("view.tables");
    QVERIFY(!driver.find("chart.genre")->isVisible() && !driver.find("charts.signs")->isVisible());
    VERIFY_CONTAINS(tableFor("chart.categories")->table().rows[0][1].help, "Yes from a score of 0.");
    QCOMPARE(tableFor("chart.genre")->table().rows.size(), 9U);
    const QString first = tableFor("chart.genre")->table().rows[0][1].text;
    driver.press(Qt::Key_Down);
    QVERIFY(tableFor("chart.genre")->table().rows[0][1].text != first);
    driver.press(QKeySequence("Ctrl+2"));
    QVERIFY(tableFor("disagreement.confusion")->isVisible() &&
            !tableFor("disagreement.confusion")->table().rows.empty());

    const double usual = driver.find("detail.record")->font().pointSizeF();
    driver.choose("text.larger");
    QVERIFY(driver.find("detail.record")->font().pointSizeF() > usual);
}

void ComfortTest::goodNewsMovesNothing()
{
    const Sandbox sandbox;
    const Driver driver(sandbox.realRecords(), "ann");
    const auto place = [&] { return QRect(driver.table()->mapToGlobal(QPoint()), driver.table()->size()); };
    const QRect before = place();
    driver.choose("file.export");
    driver.clickButton("Export");
    const QWidget* news = driver.find("notice.success");
    QVERIFY(news->isVisible() && news->parentWidget()->rect().contains(news->geometry()));
    QCOMPARE(place(), before);
}

TIEBREAK_TEST_MAIN(ComfortTest)
#include "comfort_test.moc"
