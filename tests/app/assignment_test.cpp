#include "app/analysis/team/dealing.h"
#include "app/analysis/team/team_progress.h"
#include "app/analysis/team/work_lists.h"
#include "app/base/text.h"
#include "app/labels/blinder.h"
#include "app/output/report/methods.h"
#include "app/review/merge/plain_table.h"
#include "tests/support/habitats.h"
#include "tests/support/population.h"

using namespace tiebreak;
using namespace tiebreak::test;

class AssignmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sharesAreEvenAndFollowTheSeed();
    void aPilotTakesTheFirstOfASampleAndEnlistsItsCoders();
    void theLeadSeesProgressAndDifferences();
    void aBlindCoderLearnsNothingOfOthers();
    void onlyWorkThatIsNotBegunMoves();
    void wrongRequestsAreUsageErrors();
    void aWorkbookGoesOutAndComesBack();
};

void AssignmentTest::sharesAreEvenAndFollowTheSeed()
{
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Sandbox sandbox;
        const int size = 20 + static_cast<int>(seed) * 7;
        const Assign command{{.name = "all",
                              .coders = {"ann", "bob", "cy", "di"},
                              .overlap = static_cast<unsigned>(1 + seed % 4),
                              .seed = seed}};
        const auto review = openReview(population(sandbox, size, highBelowTen));
        const auto reversed = openReview(population(sandbox, size, highBelowTen, true));
        const Shares shares = review->submit(command).shares;
        reversed->submit(command);
        const auto [least, most] = std::ranges::minmax(shares, {}, &Shares::value_type::second);
        QVERIFY(most.second - least.second <= 1);
        for (Row row = 0; std::cmp_less(row, size); ++row)
            QCOMPARE(review->snapshot()->labels.at(row).seats.size(), command.design.overlap);
        for (const auto& [coder, count] : shares) {
            const QStringList ids = idsWhere(review->snapshot(), "assigned:" + toQString(coder), "id");
            QCOMPARE(static_cast<Count>(ids.size()), count);
            QCOMPARE(idsWhere(reversed->snapshot(), "assigned.all:" + toQString(coder), "id"), ids);
        }
    }
}

void AssignmentTest::aPilotTakesTheFirstOfASampleAndEnlistsItsCoders()
{
    const Sandbox sandbox;
    const auto review = openReview(population(sandbox, 60, highBelowTen));
    draw(*review, twoStrata(12, 1, 2));
    review->submit(Assign{{.name = "the pilot", .frame = "sample:s", .coders = {"ann", "bob"}, .overlap = 2}, 4});
    const SnapshotPtr snapshot = review->snapshot();
    const ViewSpec queue = queueOf(*snapshot, snapshot->assignment("The Pilot"), "ann");
    QCOMPARE(idsWhere(snapshot, queue.query, queue.sort), idsWhere(snapshot, "sample:s", "sample.s").first(4));
    QCOMPARE(idsWhere(snapshot, queryOf(snapshot->assignments[0])).size(), 4);
    QVERIFY(assignmentIn(*snapshot, queue));
    QCOMPARE(snapshot->sample("s").roster, (std::set<std::string>{"ann", "bob"}));
    const DealOutcome rest =
        review->submit(Assign{{.name = "rest", .frame = "sample:s -has:assigned", .coders = {"ANN", "cy"}}});
    QCOMPARE(rest.shares, (Shares{{"ann", 4}, {"cy", 4}}));
    VERIFY_CONTAINS(rest.caution.text(), "needs 2 coders");
    label(*review, idsWhere(review->snapshot(), "assigned:bob").front().toStdString(), "bob", R"({"hit":false})");
    QCOMPARE(progressOf(Study(review->snapshot(), "s", {})).coders.at(0).share, 4U);
    QCOMPARE(idsWhere(review->snapshot(), withinShare(*review->snapshot(), {"sample:s"}, "ann").query).size(), 8);
    rename(*review, "why.a=b");
    const Study study(review->snapshot(), "s", {});
    VERIFY_CONTAINS(methodsOf(study, progressOf(study), {0, flagYes}),
                    "The changes were: Merge “A” in “Why” into “B”.");
    review->submit(RemoveAssignment{"the pilot"});
    QCOMPARE(idsWhere(review->snapshot(), "has:assigned").size(), 8);
}

void AssignmentTest::theLeadSeesProgressAndDifferences()
{
    const Sandbox sandbox;
    const auto review = openReview(habitats(sandbox, "h.jsonl", 4));
    review->submit(Assign{{.name = "pilot", .coders = {"ann", "bob"}, .overlap = 2}});
    for (const char* id : {"r0", "r1", "r2", "r3"})
        label(*review, id, "ann", R"({"habitat":"bog","traits":["wet"]})");
    label(*review, "r0", "bob", R"({"habitat":"fen","traits":["wet","tall"]})");
    label(*review, "r1", "bob", R"({"habitat":"fen"})");
    label(*review, "r2", "bob", R"({"habitat":"bog"})");
    const SnapshotPtr snapshot = review->snapshot();
    const TeamProgress team(snapshot, snapshot->assignments[0], {});
    QCOMPARE(team.summary(),
             "7 of 8 labels are in, on 4 records. The coders differ on 2 records. 2 conflicts to adjudicate.");
    QCOMPARE(team.agreement.rows[0][2].text, "33.3%");
    QStringList differences;
    for (const std::vector<ReportCell>& row : team.differences.rows)
        differences << row[1].text + ": " + idsWhere(snapshot, row[2].query).join(' ');
    QCOMPARE(differences, QStringList({"“Bog” or “Fen”: r0 r1", "“Tall” or not: r0"}));
    QCOMPARE(ownWorkOf(*snapshot, "bob").left, 1U);

    Snapshot seenByBob = *snapshot;
    seenByBob.viewer = "bob";
    QVERIFY(seenByBob.isWaiting(seenByBob.labels.at(3)));
}

void AssignmentTest::aBlindCoderLearnsNothingOfOthers()
{
    const Sandbox sandbox;
    const auto review = openReview(habitats(sandbox));
    review->submit(Assign{{.name = "pilot", .frame = "keep@a:yes", .coders = {"ann", "bob", "cy"}, .overlap = 2}});
    const SnapshotPtr blind = Blinder("human:ann").blind(review->snapshot());
    QCOMPARE(blind->assignments.at(0).coders, std::vector<std::string>{"ann"});
    QVERIFY(blind->assignments[0].frame.isEmpty());
    QCOMPARE(idsWhere(blind, "has:assigned"), idsWhere(review->snapshot(), "assigned:ann"));
    QVERIFY(!failureOf([&] { idsWhere(blind, "assigned:bob"); }).isEmpty());

    const std::string own = idsWhere(blind, "has:assigned").front().toStdString();
    label(*review, own, "bob", R"({"habitat":"bog"})");
    label(*review, own, "cy", R"({"habitat":"fen"})");
    const auto conflictsSeenBy = [&](const char* viewer) {
        return idsWhere(Blinder(viewer).blind(review->snapshot()), "is:conflict").size();
    };
    QCOMPARE(conflictsSeenBy("adjudicated:lead"), 1);
    QCOMPARE(conflictsSeenBy("adjudicated:ann"), 0);
}

void AssignmentTest::onlyWorkThatIsNotBegunMoves()
{
    const Sandbox sandbox;
    const QString source = habitats(sandbox);
    COMPARE_JSON(cli({"assign", source, "--name", "n", "--to", "ann,bob,cy", "--overlap", "2", "--json"}).json(),
                 "{\"shares\":{\"ann\":8,\"bob\":8,\"cy\":8}}");
    const QString begun = idsWhere(openReview(source)->snapshot(), "assigned:ann").back();
    cli({"label", source, begun, "--curator", "ann", "--set", "keep=yes"});
    COMPARE_JSON(cli({"assign", source, "--name", "n", "--from", "ann", "--to", "di", "--limit", "2", "--json"}).json(),
                 "{\"moved\":{\"di\":2}}");
    QCOMPARE(cli({"assign", source, "--name", "n", "--from", "ann", "--to", "bob,cy"}).exitCode, 0);
    const SnapshotPtr snapshot = openReview(source)->snapshot();
    QCOMPARE(idsWhere(snapshot, "assigned:ann"), QStringList{begun});
    Count seats = 0;
    for (const auto& coder :
         cli({"assign", source, "--json"}).json()["assignments"][0]["coders"].get<std::map<std::string, Json>>())
        seats += coder.second["assigned"].get<Count>();
    QCOMPARE(seats, 24U);
}

void AssignmentTest::wrongRequestsAreUsageErrors()
{
    const Sandbox sandbox;
    const QString source = habitats(sandbox);
    for (const QString& options : QStringList{"--to ann,Ann", "--to ann --overlap 2", "--to ann --overlap 0", "--to a",
                                              "--to ann --where id:none", "--to ann,,bob"})
        QCOMPARE(cli(QStringList{"assign", source, "--name", "n"} + options.split(' ')).exitCode, 2);
    QVERIFY(!QFileInfo::exists(source + ".tiebreak"));
    QCOMPARE(cli({"list", source, "--where", "assigned:nobody"}).exitCode, 2);
    const QString own = sandbox.write("own.csv", "id,title,assigned\n1,Moss,yesterday\n");
    QCOMPARE(cli({"list", own, "--where", "assigned:yesterday", "--count"}).out, "1\n");
}

void AssignmentTest::aWorkbookGoesOutAndComesBack()
{
    const Sandbox sandbox;
    const QString source = habitats(sandbox);
    const QString workbook = sandbox.path("cy.xlsx");
    cli({"assign", source, "--name", "n", "--to", "ann,cy"});
    QCOMPARE(cli({"export", source, "-o", workbook, "--blind", "--where", "assigned:cy"}).exitCode, 0);
    QStringList headings;
    for (const auto& [key, heading] : readPlainTable(workbook, 100, {}).columns)
        headings << toQString(heading);
    QCOMPARE(headings.join(' '), "abstract codebook_edition confidence habitat id keep note rater title traits");
    fillWorkbook(workbook, [](const std::string&) {
        return Json{
            {"habitat", "Bare rock"}, {"traits", "none"}, {"keep", "Yes"}, {"confidence", "low"}, {"note", "Unsure"}};
    });
    QCOMPARE(cli({"import-labels", source, workbook, "--json"}).json()["imported"], 6);
    QCOMPARE(cli({"list", source, "--count", "--where",
                  "assigned:cy habitat@cy:rock traits@cy:none keep@cy:yes confidence@cy:low note@cy:unsure"})
                 .out,
             "6\n");

    cli({"export", source, "-o", workbook, "--blind"});
    fillWorkbook(workbook, [](const std::string&) { return Json{{"habitat", "Fen"}}; });
    QCOMPARE(cli({"import-labels", source, workbook}).exitCode, 2);
    fillWorkbook(workbook, [](const std::string& id) { return id == "r5" ? Json{{"rater", "di"}} : Json::object(); });
    QCOMPARE(cli({"import-labels", source, workbook, "--json"}).json()["imported"], 12);
}

TIEBREAK_TEST_MAIN(AssignmentTest)
#include "assignment_test.moc"
