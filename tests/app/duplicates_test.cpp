#include "app/base/random.h"
#include "app/base/text.h"
#include "app/review/pair_commands.h"
#include "app/session/views/pair_sheet.h"
#include "tests/support/sandbox.h"
#include "tests/support/searches.h"

#include <QTest>

using namespace tiebreak;
using namespace tiebreak::test;

class DuplicatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pairsAreJudged_data();
    void pairsAreJudged();
    void aBareRecordDoesNotJoinTwoWorks();
    void aDatabasesIdOutlastsACorrectedTitle();
    void aMarkedSearchIsDeduplicated();
    void amongManyPredictionsOnlyExactMatchesCount();
    void theLatestDecisionWinsAndLasts();
    void groupsFollowAnyDecisions();
    void aPairShowsTheWordsThatDiffer();
};

namespace {

Duplicates duplicatesAmong(const Sandbox& sandbox, const QStringList& lines)
{
    QString text = "id\ttitle\tauthors\tyear\tvenue\tvolume\tpages\tdoi\n";
    for (qsizetype at = 0; at < lines.size(); ++at)
        text += QString("r%1\t").arg(at) + QString(lines[at]).replace('|', '\t') + '\n';
    return openReview(sandbox.write("r.tsv", text.toUtf8()), Access::Read)->snapshot()->pairings->duplicates();
}

} // namespace

void DuplicatesTest::pairsAreJudged_data()
{
    QTest::addColumn<QString>("first");
    QTest::addColumn<QString>("second");
    QTest::addColumn<QString>("expected");
    const auto add = [](const char* name, const char* first, const char* second, const char* expected) {
        QTest::newRow(name) << QString::fromUtf8(first) << QString::fromUtf8(second) << QString::fromUtf8(expected);
    };
    const char* usual = "Peat depth under grazed and ungrazed rush pasture|Lindqvar, Oda; Merrow, T.|2019|Journal of "
                        "Mire Research|6|187-192|10.5555/mire.6";
    add("markup", "Uptake of CO<sub>2</sub> by <i>Carex</i> &amp; &#945;-moss|Lindqvar, O.|2019|Mire Res|6|10-18|",
        "Uptake of CO2 by Carex and alpha-moss.|Lindqvar O|2019|Mire Research|6|10-8|", "sure");
    add("escaped markup", "Roots of &lt;i&gt;Carex&lt;/i&gt; in the caf&eacute; gardens|Lindqvar, O.|2019||||",
        "Roots of Carex in the café gardens|Oda Lindqvar|2019||||", "sure");
    add("abbreviations", usual,
        "PEAT DEPTH UNDER GRAZED AND UNGRAZED RUSH PASTURE. [Review] [12 refs]|Lindqvar O; Merrow T|2019|J Mire "
        "Res|6|187-92|",
        "sure");
    add("ahead of print", usual, "Peat depth under grazed and ungrazed rush pasture|Lindqvar, O.|2018|J Mire Res|||",
        "sure");
    add("spelling", "A randomised trial of colour in paediatric wards|Merrow, T.|2019|Mire Res|6||",
        "Randomized trial of color in pediatric wards|Merrow, T.|2019|Mire Res|6||", "sure");
    add("no subtitle", usual,
        "Peat depth under grazed and ungrazed rush pasture: a survey of forty farms|Lindqvar, O.|2019|J Mire "
        "Res|6|187-192|",
        "sure");
    add("translated", usual,
        "[Torftiefe unter beweidetem Binsengrünland]|Lindqvar, O.; Merrow, T.|2019|J Mire Res|6|187-92|", "sure");
    add("pages that a spreadsheet made a date", usual,
        "Peat depth under grazed and ungrazed rush pasture|Lindqvar, O.|2019|J Mire Res|6|Oct-18|", "sure");
    add("only a DOI", usual, "||||||https://doi.org/10.5555/MIRE.6", "sure");
    add("conference abstract", usual,
        "Peat depth under grazed and ungrazed rush pasture|Lindqvar, O.|2019|Wetland Days|3|S12|10.5555/days.3",
        "possible");
    add("one page of a supplement",
        "Rush pollen and asthma in young men|Merrow, T.|2021|Mire Res|8 Suppl 1|S12|10.5555/s1",
        "Rush pollen and asthma in young women|Merrow, T.|2021|Mire Res|8 Suppl 1|S12|10.5555/s1", "possible");
    add("a supplement's DOI", "Midges in barn lofts|Merrow, T.|2021|Mire Res|8 Suppl 1|S12|10.5555/s1",
        "A gauge for sluices|Lindqvar, O.|2021|Mire Res|8 Suppl 1|S12|10.5555/s1", "distinct");
    add("erratum", usual,
        "Erratum: Peat depth under grazed and ungrazed rush pasture|Lindqvar, O.|2019|J Mire Res|6|301|", "distinct");
    add("parts", "Peat depth under rush pasture, part I|Merrow, T.|2019|Mire Res|6|1-9|",
        "Peat depth under rush pasture, part II|Merrow, T.|2019|Mire Res|6|10-19|", "distinct");
    add("editorials", "Editorial|Merrow, T.|2020|Mire Res|||", "Editorial|Lindqvar, O.|2020|Mire Res|||", "distinct");
    add("bare editorials", "Editorial||2020||||", "Editorial||2020||||", "distinct");
    add("one editor", "Editorial|Merrow, T.|2020|Mire Res|7|1|", "Editorial|Merrow, T.|2020|Mire Res|7|95|",
        "distinct");
    add("one editorial", "Editorial|Merrow, T.|2020|Mire Res|7|95|", "Editorial.|Merrow T|2020|Mire Research|7|95-6|",
        "sure");
    add("yearly", "Introduction to the track on mires and fens|Merrow, T.|2020|Wetland Days|||",
        "Introduction to the track on mires and fens|Merrow, T.|2021|Wetland Days|||", "possible");
}

void DuplicatesTest::pairsAreJudged()
{
    QFETCH(QString, first);
    QFETCH(QString, second);
    QFETCH(QString, expected);
    const Sandbox sandbox;
    for (const QStringList& lines : {QStringList{first, second}, QStringList{second, first}}) {
        const Duplicates found = duplicatesAmong(sandbox, lines);
        QCOMPARE(found.groups.hasOthers(0) ? QString("sure")
                 : found.possible.empty()  ? QString("distinct")
                                           : QString("possible"),
                 expected);
    }
}

void DuplicatesTest::aBareRecordDoesNotJoinTwoWorks()
{
    const Sandbox sandbox;
    const QString title = "Peat depth under grazed and ungrazed rush pasture|Lindqvar, O.|2019|";
    const Duplicates found = duplicatesAmong(
        sandbox, {title + "Mire Res|6|187-192|10.5555/a", title + "|||", title + "Wetland Days|3|S12|10.5555/b"});
    QVERIFY(found.groups.hasOthers(1));
    QVERIFY(!found.groups.areTogether({0, 2}));
    QCOMPARE(found.possible.size(), 1U);
}

void DuplicatesTest::aDatabasesIdOutlastsACorrectedTitle()
{
    const Sandbox sandbox;
    const QByteArray heading = "PMID,Title,Authors,Year,Journal\n";
    sandbox.write("s/a.csv", heading + "31000001,Mosses of the attic,Merrow T,2019,Mire Res\n");
    sandbox.write("s/b.csv", heading + "31000001,Bryophytes in roof spaces,Merrow T,2020,Mire Res\n");
    QCOMPARE(idsWhere(openReview(sandbox.path("s"))->snapshot(), "duplicate:31000001").size(), 2);
}

void DuplicatesTest::aMarkedSearchIsDeduplicated()
{
    const QString path = sharedData("exports/copper.xml.gz");
    if (path.isEmpty())
        QSKIP("The reference data is absent.");
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(sandbox.write("copper.xml.gz", bytesOf(path)), Access::Read)->snapshot();
    const Duplicates& found = snapshot->pairings->duplicates();
    const Groups loose = found.atWorst();
    int marked = 0;
    int sure = 0;
    for (Row row = 0; row < snapshot->index->rowCount(); ++row) {
        const bool isMarked = snapshot->index->table().view("endnote_xml.caption", row) == "Duplicate";
        QVERIFY(isMarked ? loose.hasOthers(row) : !found.groups.hasOthers(row));
        marked += isMarked ? 1 : 0;
        sure += found.groups.hasOthers(row) ? 1 : 0;
    }
    QCOMPARE(marked, 281);
    QCOMPARE(sure, 279);
    QCOMPARE(found.possible.size(), 3U);
}

void DuplicatesTest::amongManyPredictionsOnlyExactMatchesCount()
{
    const Sandbox sandbox;
    QByteArray csv = "id,title,year,venue,doi,score\n";
    for (int number = 0; number < 20000; ++number)
        csv += QString("w%1,Work %1,2020,V,,0.5\n").arg(number).toUtf8();
    const QByteArray title = "A title that is long enough to tell one work by,2020,V,";
    csv += "a," + title + ",0.5\nb," + title + "10.5555/b,0.5\nc," + title +
           "10.5555/c,0.5\nd,Editorial,2020,V,,0.5\ne,Editorial,2020,V,,0.5\n"
           "f,Moss on slate,2020,V,10.5555/f,0.5\ng,Moss on slate.,2021,W,10.5555/F,0.5\n";
    const QString codebook = sandbox.write(
        "c.json", R"({"codebook":1,"teachers":["t"],"questions":[{"key":"q","kind":"flag","scores":"score"}]})");
    QCOMPARE(idsWhere(openReview(sandbox.write("r.csv", csv), Access::Read, codebook)->snapshot(), "is:duplicate"),
             QStringList({"a", "b", "f", "g"}));
}

void DuplicatesTest::theLatestDecisionWinsAndLasts()
{
    const Sandbox sandbox;
    sandbox.write("s/b.csv", csvOfWorks({1, 2, 3}));
    sandbox.write("s/c.ris", risOfWorks({1, 2}));
    const QString source = sandbox.path("s");
    const auto decide = [&](const QStringList& options) {
        return toQString(toText(cli(QStringList{"duplicates", source, "--json"} + options).json()));
    };
    QCOMPARE(decide({}), R"({"groups":[["P1","1"],["P2","2"]],"possible":[]})");
    QCOMPARE(decide({"--distinct", "1,P1", "--same", "P3,2", "--curator", "ann"}),
             R"({"groups":[["P2","P3","2"]],"possible":[]})");
    QCOMPARE(decide({"--same", "1,P3", "--same", "P1,P2"}), R"({"groups":[["P1","P2"],["P3","1","2"]],"possible":[]})");
    QCOMPARE(decide({"--distinct", "P1,P2", "--distinct", "1,P3", "--distinct", "P3,2", "--same", "2,P3"}),
             R"({"groups":[["P2","P3","2"]],"possible":[]})");
    QCOMPARE(cli({"duplicates", source, "--same", "P1,P1"}).exitCode, 2);
    QCOMPARE(cli({"duplicates", source, "--same", "P1"}).exitCode, 2);
    VERIFY_CONTAINS(cli({"duplicates", source, "--same", "P1,nothing"}).err, "“nothing”");

    // The new file comes first, and takes over the ids 1 and 2.
    sandbox.write("s/a.ris", risOfWorks({7, 8}));
    QCOMPARE(decide({}), R"({"groups":[["P2","P3","2#2"]],"possible":[]})");
}

void DuplicatesTest::groupsFollowAnyDecisions()
{
    constexpr Row rowCount = 12;
    Random random(18);
    for (int round = 0; round < 300; ++round) {
        Groups groups;
        std::vector<Row> firsts(rowCount);
        std::iota(firsts.begin(), firsts.end(), 0);
        std::vector<RowPair> apart;
        for (int step = 0; step < 16; ++step) {
            const RowPair pair{random.next() % rowCount, random.next() % rowCount};
            const PairDecision decision{pair, random.next() % 3 > 0};
            groups.follow(std::span(&decision, 1));
            std::vector<Row> joined = firsts;
            std::ranges::replace(joined, std::max(firsts[pair.first], firsts[pair.second]),
                                 std::min(firsts[pair.first], firsts[pair.second]));
            if (!decision.isSame && firsts[pair.first] != firsts[pair.second])
                apart.push_back(pair);
            if (decision.isSame &&
                std::ranges::none_of(apart, [&](RowPair rows) { return joined[rows.first] == joined[rows.second]; }))
                firsts = joined;
        }
        for (Row row = 0; row < rowCount; ++row) {
            QCOMPARE(groups.firstOf(row), firsts[row]);
            QCOMPARE(std::ssize(groups.membersOf(row)), std::ranges::count(firsts, firsts[row]));
        }
    }
}

void DuplicatesTest::aPairShowsTheWordsThatDiffer()
{
    const Sandbox sandbox;
    const SnapshotPtr snapshot =
        openReview(sandbox.write("r.csv", "id,title\na,Moss on OLD walls\nb,\"Moss, on old roofs\"\n"))->snapshot();
    const PairSheet::Side side = makePairSheet(snapshot, {0, 1}).lines.at(0).sides[1];
    QCOMPARE(side.differences.size(), 1U);
    QCOMPARE(side.text.mid(side.differences[0].first, side.differences[0].second), "roofs");
}

TIEBREAK_TEST_MAIN(DuplicatesTest)
#include "duplicates_test.moc"
