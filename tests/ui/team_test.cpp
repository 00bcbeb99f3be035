#include "tests/support/driver.h"
#include "tests/support/habitats.h"
#include "tests/support/postgres.h"
#include "ui/reports/report_view.h"
#include "ui/shell/workspace.h"
#include "widgets/banner.h"

using namespace tiebreak;
using namespace tiebreak::test;

class TeamWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { server_.clear(); }
    void twoWindowsAndAWorkbookEndTheSame();
    void aCoderOpensInTheirOwnQueueWhichFollowsMovedWork();
    void aNewcomersGuessGivesWayToTheTeamsCodebook();
    void aReviewFromSomeoneElseConnectsOnlyWhenAsked();
    void aFrozenServerHoldsUpNeitherLabelsNorClosing();

private:
    Postgres server_;
};

namespace {

constexpr int syncPatienceMs = 30000;

void connectTo(const Driver& driver, const QString& address)
{
    driver.choose("team.connect");
    driver.type(address + '\n');
    if (!QTest::qWaitFor(
            [&] {
                return !QApplication::activeModalWidget() &&
                       driver.session().team.state() == TeamConnection::State::UpToDate;
            },
            syncPatienceMs))
        qFatal("The window did not connect.");
    driver.settle();
}

/// In blind coding, one digit answers the only question that is needed, and saves.
void code(const Driver& driver, const QString& digit, int count)
{
    driver.type(digit.repeated(count));
}

std::string firstClassOf(const Driver& driver)
{
    return driver.session().codebook().questions[0].classes[0].key;
}

} // namespace

void TeamWindowTest::twoWindowsAndAWorkbookEndTheSame()
{
    const Sandbox sandbox;
    const QString leads = habitats(sandbox, "ann/h.jsonl", 40);
    const QString bobs = habitats(sandbox, "bob/h.jsonl", 40);
    cli({"sample", leads, "--name", "audit", "--size", "9", "--seed", "1", "--coders", "2"});
    server_.sql("CREATE ROLE bob LOGIN IN ROLE lead");
    auto ann = std::make_unique<Driver>(leads, "ann");
    ann->choose("team.assign");
    ann->type("ann, bob, cy");
    VERIFY_CONTAINS(ann->text("assign.shares"), "ann: 6 · bob: 6 · cy: 6");
    ann->type("\n");
    connectTo(*ann, server_.address());
    const QString workbook = sandbox.path("cy.xlsx");
    cli({"export", leads, "-o", workbook, "--blind", "--where", "assigned:cy"});

    auto bob = std::make_unique<Driver>(bobs, "bob");
    connectTo(*bob, server_.address("bob"));
    QTRY_COMPARE(bob->session().mode(), Mode::Blind);
    QTRY_COMPARE(bob->session().navigator.rows().size(), 6U);
    QVERIFY(!bob->find<QAction>("team.page")->isEnabled());
    code(*bob, "1", 2);
    QTRY_VERIFY_WITH_TIMEOUT(ann->text("team.summary").startsWith("2 of 18"), syncPatienceMs);

    // Bob goes on without the server, while the class that he is using is renamed.
    server_.sql("ALTER ROLE bob NOLOGIN; SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'bob'");
    QTRY_VERIFY_WITH_TIMEOUT(bob->find("notice.server")->isVisible(), syncPatienceMs);
    code(*bob, "1", 3);
    ann->choose("file.codebook");
    ann->press(Qt::Key_Down);
    ann->clickButton("Rename");
    ann->type("Mire");
    QCOMPARE(ann->text("amendment.impact"), "This touches 2 labels, which will follow.");
    ann->type("\n");
    ann->clickButton("Apply");
    QTRY_COMPARE_WITH_TIMEOUT(firstClassOf(*ann), "mire", syncPatienceMs);
    ann->settle();
    ann->clickButton("Start Coding");
    code(*ann, "1", 5);
    code(*ann, "2", 1);

    const QString onScreen = bob->currentId();
    server_.sql("ALTER ROLE bob LOGIN");
    bob->clickButton("Try Again");
    QTRY_COMPARE_WITH_TIMEOUT(firstClassOf(*bob), "mire", syncPatienceMs);
    bob->settle();
    QCOMPARE(bob->currentId(), onScreen);
    VERIFY_CONTAINS(bob->find<Banner>("notice.information")->message(), "to “Mire” (ann)");
    code(*bob, "1", 1);

    ann->clickButton("Stop");
    fillWorkbook(workbook, [](const std::string&) { return Json{{"habitat", "Bog"}}; });
    ann->clickButton("Merge Labels");
    ann->type(workbook + '\n');
    ann->clickButton("Merge");
    QTRY_COMPARE_WITH_TIMEOUT(
        ann->text("team.summary"),
        "The round of 9 records is finished. The coders differ on 1 record. 1 conflict to adjudicate.", syncPatienceMs);
    QCOMPARE(ann->find<ReportView>("team.differences")->table().rows.at(0).at(1).text, "“Mire” or “Fen”");
    ann->clickButton("Adjudicate");
    ann->type("ann\n");
    QCOMPARE(ann->session().navigator.rows().size(), 1U);
    ann->type("1\n");
    QTRY_COMPARE_WITH_TIMEOUT(idsWhere(bob->session().review.unblinded().snapshot, "is:adjudicated").size(), 1,
                              syncPatienceMs);

    ann.reset();
    bob.reset();
    const auto estimateOf = [](const QString& source) {
        return cli({"estimate", source, "--sample", "audit", "--question", "habitat.mire", "--json"});
    };
    QCOMPARE(estimateOf(leads).json()["resolved"], 9);
    QCOMPARE(estimateOf(leads).out, estimateOf(bobs).out);
    const auto labelsOf = [](const QString& source) {
        return cli({"list", source, "--fields", "id,habitat@ann,habitat@bob,habitat@cy,habitat@final", "--json"}).out;
    };
    QCOMPARE(labelsOf(leads), labelsOf(bobs));
    QVERIFY(!labelsOf(bobs).contains("bog"));
}

void TeamWindowTest::aCoderOpensInTheirOwnQueueWhichFollowsMovedWork()
{
    const Sandbox sandbox;
    const QString leads = habitats(sandbox, "lead/h.jsonl");
    const QString bobs = habitats(sandbox, "bob/h.jsonl");
    cli({"assign", leads, "--name", "n", "--to", "ann,Bob"});
    for (const QString& source : {leads, bobs})
        cli({"team", source, "--connect", server_.address()});
    const Driver bob(bobs, "bob");
    QCOMPARE(bob.session().mode(), Mode::Blind);
    QCOMPARE(bob.session().navigator.rows().size(), 6U);
    code(bob, "1", 1);
    QCOMPARE(entryOf(*bob.session().review.review(),
                     bob.session().snapshot()->index->id(bob.session().navigator.rows()[0]), "Bob")["saw_predictions"],
             false);

    const QString onScreen = bob.currentId();
    cli({"assign", leads, "--name", "n", "--from", "ann", "--to", "bob", "--limit", "2"});
    cli({"sync", leads});
    QTRY_COMPARE_WITH_TIMEOUT(bob.session().navigator.rows().size(), 8U, syncPatienceMs);
    QCOMPARE(bob.currentId(), onScreen);

    // A colleague's change to the codebook waits while a note is being typed.
    bob.type("nHalf a tho");
    cli({"codebook", leads, "--split", "habitat.bog=raised,blanket"});
    cli({"sync", leads});
    QTRY_VERIFY_WITH_TIMEOUT(bob.find("notice.codebook")->isVisible(), syncPatienceMs);
    bob.type("ught\n");
    QTRY_VERIFY_WITH_TIMEOUT(bob.session().codebook().edition == 1 && bob.session().navigator.view(), syncPatienceMs);
    bob.settle();
    QCOMPARE(bob.session().labeler.form().reason, "Half a thought");
    bob.clickButton("Check Them");
    QCOMPARE(bob.session().navigator.rows().size(), 1U);
    bob.type("1");
    QCOMPARE(idsWhere(bob.session().snapshot(), "is:recheck").size(), 1);
    bob.type("4");
    QVERIFY(idsWhere(bob.session().snapshot(), "is:recheck").isEmpty());
    QCOMPARE(idsWhere(bob.session().snapshot(), "habitat@me:raised").size(), 1);

    bob.choose("team.queue");
    code(bob, "2", 7);
    QVERIFY(!bob.find("notice.assigned")->isVisible());
    cli({"assign", leads, "--name", "next", "--to", "bob", "--where", "-assigned:bob"});
    cli({"sync", leads});
    QTRY_COMPARE_WITH_TIMEOUT(bob.find<Banner>("notice.assigned")->message(), "You have 4 records to code in “next”.",
                              syncPatienceMs);
}

void TeamWindowTest::aNewcomersGuessGivesWayToTheTeamsCodebook()
{
    const Sandbox sandbox;
    const QByteArray table = "serial,title\nm1,Moss\nm2,Fern\n";
    const QString leads = sandbox.write("lead/t.csv", table);
    sandbox.write(
        "lead/t.csv.codebook.json",
        R"({"codebook":1,"id":"serial","questions":[{"key":"habitat","kind":"single","classes":["bog","fen"]}]})");
    cli({"assign", leads, "--name", "n", "--to", "bob", "--where", "id:m2"});
    cli({"codebook", leads, "--rename", "habitat.bog=mire"});
    cli({"team", leads, "--connect", server_.address()});

    const Driver bob(sandbox.write("bob/t.csv", table), "bob");
    bob.press(Qt::Key_Return);
    bob.choose("team.connect");
    bob.type(server_.address() + '\n');
    QTRY_VERIFY_WITH_TIMEOUT(bob.window().workspace() && bob.session().mode() == Mode::Blind, syncPatienceMs);
    bob.settle();
    code(bob, "1", 1);
    QTRY_VERIFY_WITH_TIMEOUT(cli({"sync", leads}).exitCode == 0 &&
                                 cli({"list", leads, "--where", "id:m2 habitat@bob:mire", "--count"}).out == "1\n",
                             syncPatienceMs);
}

void TeamWindowTest::aReviewFromSomeoneElseConnectsOnlyWhenAsked()
{
    const Sandbox sandbox;
    const QString leads = habitats(sandbox, "lead/h.jsonl");
    cli({"team", leads, "--connect", server_.address()});
    const QString mailed = habitats(sandbox, "mailed/h.jsonl");
    sandbox.write("mailed/h.jsonl.tiebreak", bytesOf(leads + ".tiebreak"));
    const Driver driver(mailed, "bob");
    QTRY_COMPARE(driver.session().team.state(), TeamConnection::State::NotAsked);
    VERIFY_CONTAINS(driver.find<Banner>("notice.server")->message(), "have not connected it");
    QTRY_COMPARE(server_.sql("SELECT count(*) FROM pg_stat_activity WHERE usename = 'lead'"), "0");
    connectTo(driver, {});
}

void TeamWindowTest::aFrozenServerHoldsUpNeitherLabelsNorClosing()
{
    const Sandbox sandbox;
    const QString source = habitats(sandbox);
    cli({"team", source, "--connect", server_.address()});
    {
        const Driver driver(source, "ann");
        QTRY_COMPARE(driver.session().team.state(), TeamConnection::State::UpToDate);
        server_.setFrozen(true);
        driver.type("1\n1\n");
    }
    const bool hasEnded = TeamConnection::pool().waitForDone(syncPatienceMs);
    server_.setFrozen(false);
    QVERIFY(hasEnded);
    QCOMPARE(cli({"sync", source}).exitCode, 0);
    QCOMPARE(server_.sql("SELECT count(*) FROM tiebreak.events WHERE position('human:ann' IN content) > 0"), "2");
}

TIEBREAK_TEST_MAIN(TeamWindowTest)
#include "team_test.moc"
