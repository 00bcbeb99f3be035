#include "app/analysis/disagreement/scores.h"
#include "app/codebook/codebook_reader.h"
#include "app/labels/entry.h"
#include "app/query/periods.h"
#include "app/review/guide_commands.h"
#include "app/session/pace.h"
#include "app/session/views/facets.h"
#include "app/session/views/guide_sheet.h"
#include "app/session/views/highlights.h"
#include "app/session/views/record_sheet.h"
#include "app/session/views/table_layout.h"
#include "tests/support/sandbox.h"

using namespace tiebreak;
using namespace tiebreak::test;
using namespace std::chrono_literals;

/// The logic behind the Review tab: a label's own fields, the guide, the pace and the table's columns.
class DeskLogicTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("TZ", "EST5"); }
    void aLabelsCircumstancesAreFields();
    void aQuestionKeepsItsNameOverALabelsField();
    void aQuestionKeepsItsNameOverALaterKeyOfAnEntry();
    void aNumbersFacetMarksTheRangeSearchedFor();
    void onlyAPublicationMissesItsAbstract();
    void daysAreNamedInWords();
    void highlightsMarkWholeWords();
    void theGuideIsStoredAndTravelsWithAPack();
    void aNewCodebooksGuideWinsOverOlderEdits();
    void thePaceLeavesOutBreaks();
    void columnsFitAnyWidthOrAreDroppedByRank();
    void scoresFollowThePair();
};

namespace {

constexpr const char* labeledWorks =
    R"({"id":"W1","title":"a","direct_labels":[{"model":"human:ann","genre":"review","confidence":"low","reason":"Très douteux","revision":1,"labeled_at":"2026-02-04T03:30:15.000Z","via":{"genre":"codex"}}]}
{"id":"W2","title":"b","direct_labels":[{"model":"human:ann","genre":"methods","confidence":"low","revision":1,"labeled_at":"2026-02-04T12:00:00.000Z","via":{"genre":"bulk"}}]}
{"id":"W3","title":"c","direct_labels":[{"model":"human:ann","genre":"methods","confidence":"high","revision":1,"labeled_at":"2026-03-01T12:00:00+01:00"}]}
{"id":"W4","title":"d"}
)";

QString marked(const QString& text, const QStringList& words)
{
    QStringList found;
    for (const TextSpan span : findWords(text, words, Matching::WholeWords))
        found << text.mid(span.start, span.length);
    return found.join('|');
}

} // namespace

void DeskLogicTest::aLabelsCircumstancesAreFields()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("works.jsonl", labeledWorks);
    auto snapshot = std::make_shared<Snapshot>(*openReview(source, Access::Read)->snapshot());
    snapshot->viewer = "ann";
    const QList<std::pair<QString, QString>> cases{{"confidence@ann:low", "W1 W2"},
                                                   {"confidence@me:low labeled_at@me:2026-02-03", "W1"},
                                                   {"labeled_at@ann:2026-02-04", "W2"},
                                                   {"labeled_at@ann>2026-02-03", "W2 W3"},
                                                   {"labeled_at@ann<=2026-02", "W1 W2"},
                                                   {"labeled_at@ann:2026-02-04..", "W2 W3"},
                                                   {"labeled_at@ann:\"2026-02-04T03:30Z\"", "W1"},
                                                   {"note@ann:\"tres DOU\"", "W1"},
                                                   {"-has:note@ann", "W2 W3 W4"},
                                                   {"via.genre@ann:codex,bulk", "W1 W2"},
                                                   {"is:taken", "W1"},
                                                   {"by:me answers@me:methods", "W2 W3"}};
    for (const auto& [query, ids] : cases)
        QCOMPARE(query + ": " + idsWhere(snapshot, query).join(' '), query + ": " + ids);
    VERIFY_CONTAINS(failureOf([&] { idsWhere(snapshot, "labeled_at@ann:soon"); }), "not a day");
    VERIFY_CONTAINS(failureOf([&] { idsWhere(snapshot, "confidence@ann:lwo"); }), "low, medium or high");
    VERIFY_CONTAINS(failureOf([&] { idsWhere(snapshot, "note@codex:x"); }), "needs a curator");
    COMPARE_JSON(
        cli({"list", source, "--limit", "1", "--json", "--fields", "note@ann,labeled_at@ann,via.genre@ann"}).json(),
        R"({"note@ann":"Très douteux","labeled_at@ann":"2026-02-04T03:30:15.000Z","via.genre@ann":"codex"})");

    int itemCount = 0;
    for (const Facet& facet : countFacets(snapshot, {}, {})) {
        for (const Facet::Item& item : facet.family == "My labels" ? facet.items : std::vector<Facet::Item>()) {
            QCOMPARE(static_cast<Count>(idsWhere(snapshot, item.field + ':' + item.value).size()), item.count);
            ++itemCount;
        }
    }
    // Two confidences, three days, one note and two origins.
    QCOMPARE(itemCount, 8);
}

void DeskLogicTest::aQuestionKeepsItsNameOverALabelsField()
{
    const Sandbox sandbox;
    const QString codebook = sandbox.write(
        "c.json", R"({"codebook":1,"questions":[{"key":"note","kind":"single","classes":["good","bad"]}]})");
    const auto review = openReview(sandbox.write("t.csv", "id,title\na,A\nb,B\n"), Access::Write, codebook);
    label(*review, "a", "me", R"({"note":"good","reason":"bad"})");
    QCOMPARE(idsWhere(review->snapshot(), "note@me:good"), QStringList{"a"});
    QCOMPARE(idsWhere(review->snapshot(), "note@me:bad"), QStringList());
}

void DeskLogicTest::aQuestionKeepsItsNameOverALaterKeyOfAnEntry()
{
    for (const char* name : {"overrules", "based_on_answers", "codebook_edition", "before_merge"}) {
        const Json question{{"key", name}, {"kind", "single"}, {"classes", Json::array({"good", "bad"})}};
        const CodebookPtr codebook =
            parseCodebook(toText({{"codebook", 1}, {"questions", Json::array({question})}}), QString("test"));
        const Label decision{.raterId = "adjudicated:ann",
                             .form = formFromJson(*codebook, toText({{name, "bad"}})),
                             .ruling = {.resolved = true, .answers = CoderAnswers()},
                             .overrules = {{"bo", 1}},
                             .edition = 2};
        const LabelPtr read = readLabel(*codebook, makeLabel(*codebook, decision, nullptr)->json);
        QCOMPARE(parseJson(read->json)[name], "bad");
        QVERIFY(read->form.answer(0) == decision.form.answer(0));
        QVERIFY(read->overrules == decision.overrules && read->ruling.answers);
        QCOMPARE(read->edition, 2U);
    }
}

void DeskLogicTest::aNumbersFacetMarksTheRangeSearchedFor()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.write("t.csv", "id,title,year\na,A,2001\nb,B,2002\nc,C,2003\nd,D,2004\n"));
    const auto chosenYears = [&](const QString& query) {
        const std::vector<Facet> facets = countFacets(review->snapshot(), query, {});
        return std::ranges::find(facets, QString("year"), &Facet::name)->chosenBins;
    };
    QCOMPARE(chosenYears("year:2002..2003"), (std::vector{false, true, true, false}));
    QVERIFY(chosenYears({}).empty());
}

void DeskLogicTest::onlyAPublicationMissesItsAbstract()
{
    const Sandbox sandbox;
    const auto noteOn = [&](const QString& name, const QByteArray& text) {
        return makeRecordSheet(*openReview(sandbox.write(name, text))->snapshot(), 0, {}).textNote;
    };
    QCOMPARE(noteOn("tickets.csv", "id,title\nt1,Late parcel\n"), QString());
    QCOMPARE(noteOn("works.csv", "id,title,doi\nr1,Moss,10.5555/1\n"), "The abstract is not in this file.");
}

void DeskLogicTest::daysAreNamedInWords()
{
    const QDate thursday(2026, 1, 1);
    const auto dayOf = [&](const QString& text) { return parsePeriod(text, thursday).value().begin.date(); };
    QCOMPARE(dayOf("Today"), thursday);
    QCOMPARE(dayOf("thursday"), thursday);
    QCOMPARE(dayOf("yesterday"), QDate(2025, 12, 31));
    QCOMPARE(dayOf("tuesday"), QDate(2025, 12, 30));
    QCOMPARE(dayOf("friday"), QDate(2025, 12, 26));
    QVERIFY(!parsePeriod("2026-02-30", thursday));
}

void DeskLogicTest::highlightsMarkWholeWords()
{
    const QString text = "Rats, strategies and a RAT: nonrandomized, randomisé trials in Québec.";
    QCOMPARE(marked(text, {"rat"}), "RAT");
    QCOMPARE(marked(text, {"random*"}), "randomisé");
    QCOMPARE(marked(text, {"*random*", "in quebec"}), "nonrandomized|randomisé|in Québec");
    QCOMPARE(marked(text, {"*", "(", "r.t"}), QString());
}

void DeskLogicTest::theGuideIsStoredAndTravelsWithAPack()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    Guide guide;
    {
        const auto review = openReview(source);
        guide = review->snapshot()->guide();
        guide.instructions = "Read <twice>.";
        guide.highlights = {{"For", HighlightColor::Green, {"RDMA", "cluster*"}}};
        guide.classes[{"genre", "review"}] = {"Sums up.", {"One", "Two"}};
        const IndexPtr before = review->snapshot()->index;
        review->submit(SetGuide{guide});
        QCOMPARE(review->snapshot()->index, before);
        QVERIFY(!review->state().notes->needsReopening);
    }
    VERIFY_CONTAINS(QString::fromUtf8(cli({"codebook", source}).out), "cluster*");
    const QString pack = sandbox.path("pack.csv");
    QCOMPARE(cli({"export", source, "--blind", "-o", pack}).exitCode, 0);
    const SnapshotPtr packed = openReview(pack, Access::Read)->snapshot();
    QVERIFY(packed->guide() == guide);
    const RecordSheet sheet = makeGuideSheet(*packed);
    QCOMPARE(sheet.text, "Read <twice>.");
    QCOMPARE(sheet.sections[2].entries[1].value, "Sums up.");
    QCOMPARE(sheet.sections[2].entries[1].examples, QStringList({"One", "Two"}));
}

void DeskLogicTest::aNewCodebooksGuideWinsOverOlderEdits()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("t.csv", "id,title\na,A\n");
    const auto codebook = [&](const QByteArray& guide) {
        return sandbox.write("c.json",
                             R"({"codebook":1,"questions":[{"key":"q","kind":"flag"}],"guide":)" + guide + '}');
    };
    const auto instructionsUnder = [&](const QByteArray& guide) {
        return openReview(source, Access::Read, codebook(guide))->snapshot()->guide().instructions;
    };
    openReview(source, Access::Write, codebook(R"({"instructions":"First"})"))->submit(SetGuide{{"Edited"}});
    QCOMPARE(instructionsUnder(R"({"instructions":"First"})"), "Edited");
    QCOMPARE(instructionsUnder(R"("a key of that name, from before it had a meaning")"), "Edited");
    QCOMPARE(instructionsUnder(R"({"instructions":"Second"})"), "Second");
    VERIFY_CONTAINS(failureOf([&] { instructionsUnder(R"({"highlights":[{"color":"pink"}]})"); }),
                    "guide.highlights[0].color");
}

void DeskLogicTest::thePaceLeavesOutBreaks()
{
    Pace pace;
    Pace::Clock::time_point now;
    for (const auto taken : {0s, 10s, 20s, 3600s}) {
        pace.noteSave(now += taken);
        QCOMPARE(pace.describe(100), QString());
    }
    pace.noteSave(now + 30s);
    QCOMPARE(pace.describe(0), "20 s a record");
    QCOMPARE(pace.describe(10), "about 4 min to go, at 20 s a record");
    QCOMPARE(pace.describe(200), "about 1 h 7 min to go, at 20 s a record");
}

void DeskLogicTest::columnsFitAnyWidthOrAreDroppedByRank()
{
    const std::vector<ColumnWish> columns{{30, 30}, {300, 150, {}, true}, {60, 60, 1}, {200, 90, 3}, {200, 90, 2}};
    for (int room = 180; room < 1200; ++room) {
        const std::vector<int> widths = fitWidths(columns, room);
        QCOMPARE(std::accumulate(widths.begin(), widths.end(), 0), room);
        QCOMPARE(std::tuple(widths[2] > 0, widths[4] > 0, widths[3] > 0),
                 std::tuple(room >= 420, room >= 360, room >= 270));
    }
    QCOMPARE(fitWidths(columns, 100), std::vector({30, 150, 0, 0, 0}));
}

void DeskLogicTest::scoresFollowThePair()
{
    const Sandbox sandbox;
    const QString codebook = sandbox.write(
        "c.json",
        R"({"codebook":1,"teachers":["a","b","c"],"questions":[{"key":"q","kind":"flag","scores":"{teacher}","threshold":0.5}]})");
    const auto review = openReview(sandbox.write("t.csv", "id,title,a,b,c\nx,X,0.5,0.1,1\ny,Y,0.2,0.2,\nz,Z,0.9,,0\n"),
                                   Access::Write, codebook);
    label(*review, "x", "ann", R"({"q":true})");
    label(*review, "y", "ann", R"({"q":false})");
    const SnapshotPtr snapshot = review->snapshot();
    const auto spreads = [&](const char* first, const char* second) {
        return spreadScores({snapshot, {}, snapshot->rater(first), snapshot->rater(second)}, 0, 0, {});
    };
    const auto idsIn = [&](const Spread& spread) {
        const ReportCell whole = spread.describe({0, spread.x.size() - 1});
        return whole.text + ": " + idsWhere(snapshot, whole.query).join(' ');
    };
    QCOMPARE(idsWhere(snapshot, "gap.q@a@b:0.4"), QStringList{"x"});
    QCOMPARE(idsIn(spreads("a", "b").distributions[0]), "2: x y");
    QCOMPARE(idsIn(spreads("c", "a").distributions[0]), "2: x z");
    const ScoreSpreads byAnswer = spreads("ann", "b");
    QVERIFY(!byAnswer.scoreAgainstScore);
    QCOMPARE(idsIn(byAnswer.distributions[1]), "1: x");
    QCOMPARE(idsIn(byAnswer.distributions[2]), "1: y");
    QVERIFY(spreads("ann", "final").distributions.empty());
}

TIEBREAK_TEST_MAIN(DeskLogicTest)
#include "desk_test.moc"
