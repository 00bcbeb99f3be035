#include "app/analysis/stats/groups.h"
#include "app/base/random.h"
#include "app/base/text.h"
#include "app/query/catalog.h"
#include "app/query/syntax.h"
#include "app/session/views/completion.h"
#include "tests/support/sandbox.h"

using namespace tiebreak;
using namespace tiebreak::test;

class QueryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matches_data();
    void matches();
    void errorsSayWhereAndWhat_data();
    void errorsSayWhereAndWhat();
    void sortingPutsMissingValuesLast();
    void everyFieldIsFoundByItsOwnName();
    void queriesAgreeWithAPlainLoop();
    void wordsAreFoundAsInTheWholeFoldedText();
    void groupsCountWhatTheirQueriesFind();
    void sortsAgreeWithAStableSort();
    void anyTextSurvivesQuoting();
    void completionOffersFieldsAndValues();
};

namespace {

constexpr const char* records = R"json(
{"id":"W1","title":"Peer review à Montréal","year":2010,"lang":"fr","venue":"IEEE Micro","doi":"10.1/a(1)b","keywords":"Moss; Salt, sand","routes":{"ca_fund":true},"Author Names":"Ann","is":"x","w":0.1234567891,"date":"2020-03-01","prediction":{"about_ca_topic_score_codex":0.3}}
{"id":"W2","title":"A review of peers","year":2015.0,"lang":"EN","venue":"IEEE Micro Letters","doi":"","abstract":"Cancer œuvre","routes":{"ca_fund":false},"w":0.123456789,"date":"2021-01-01"}
{"id":"W3","title":"éclair","year":null,"lang":"en","type":"preprint","w":-2}
)json";

/// A query, and the same test written as plain code over a record.
struct Term {
    QString query;
    std::function<bool(const Json&)> holds;
};

double genreGap(const Json& record)
{
    const Json& prediction = record["prediction"];
    double sum = 0;
    for (std::size_t at = 0; at < 9; ++at)
        sum += std::abs(prediction["genre_scores_codex"][at].get<double>() -
                        prediction["genre_scores_gemma"][at].get<double>());
    return sum / 2;
}

Term randomLeaf(Random& random)
{
    const int year = 2000 + static_cast<int>(random.below(26));
    const double cut = static_cast<double>(1 + random.below(9)) / 10;
    const std::string genre = random.pick(std::array{"empirical", "review", "methods", "other"});
    const std::string word = random.pick(std::array{"trial", "carbon", "of", "modest", "ed ef", "z"});
    const auto prose = [](const Json& record, const char* key) { return folded(scalarText(record[key])); };
    const std::vector<Term> leaves{
        {QString("year>=%1").arg(year), [=](const Json& r) { return r["year"] >= year; }},
        {QString("year<%1").arg(year), [=](const Json& r) { return r["year"] < year; }},
        {QString("year:%1..%2").arg(year).arg(year + 3),
         [=](const Json& r) { return r["year"] >= year && r["year"] <= year + 3; }},
        {"lang:FR", [](const Json& r) { return r["lang"] == "fr"; }},
        {"type:report,preprint", [](const Json& r) { return r["type"] == "report" || r["type"] == "preprint"; }},
        {"has:doi", [](const Json& r) { return !r["doi"].is_null(); }},
        {"routes.ca_fund:true", [](const Json& r) { return r["routes"]["ca_fund"] == true; }},
        {R"(ca_institutions:"demo lakes hospital")",
         [](const Json& r) { return scalarText(r["ca_institutions"]).find("Lakes") != std::string::npos; }},
        {"genre@gemma:" + toQString(genre), [=](const Json& r) { return r["prediction"]["genre_gemma"] == genre; }},
        {"split:genre", [](const Json& r) { return r["prediction"]["genre_gemma"] != r["prediction"]["genre_codex"]; }},
        {"split.study_design@gemma@codex:no",
         [](const Json& r) { return !r["prediction"]["study_design_consensus"].is_null(); }},
        {QString("gap.genre>%1").arg(cut), [=](const Json& r) { return genreGap(r) > cut; }},
        {QString("genre.methods@codex<=%1").arg(cut),
         [=](const Json& r) { return r["prediction"]["genre_scores_codex"][2] <= cut; }},
        {QString("about_ca_topic@gemma>%1").arg(cut),
         [=](const Json& r) { return r["prediction"]["about_ca_topic_score_gemma"] > cut; }},
        {"title:" + quoted(toQString(word)),
         [=](const Json& r) { return prose(r, "title").find(word) != std::string::npos; }},
        {quoted(toQString(word)), [=](const Json& r) {
             return (prose(r, "title") + '|' + prose(r, "keywords") + '|' + prose(r, "abstract")).find(word) !=
                    std::string::npos;
         }}};
    return random.pick(leaves);
}

Term randomTerm(Random& random, int depth)
{
    if (depth == 0)
        return randomLeaf(random);
    const Term a = randomTerm(random, depth - 1);
    const Term b = randomTerm(random, static_cast<int>(random.below(depth)));
    const Term c = randomLeaf(random);
    const std::vector<Term> shapes{
        {'-' + a.query, [=](const Json& r) { return !a.holds(r); }},
        {QString("(%1 %2)").arg(a.query, b.query), [=](const Json& r) { return a.holds(r) && b.holds(r); }},
        {QString("(%1 OR -%2 %3)").arg(a.query, b.query, c.query),
         [=](const Json& r) { return a.holds(r) || (!b.holds(r) && c.holds(r)); }}};
    return random.pick(shapes);
}

} // namespace

void QueryTest::matches_data()
{
    QTest::addColumn<QString>("query");
    QTest::addColumn<QString>("ids");
    const std::vector<std::pair<QString, QString>> cases{{"peer review", "W1 W2"},
                                                         {R"("peer review")", "W1"},
                                                         {"“peer review”", "W1"},
                                                         {"MONTREAL", "W1"},
                                                         {"oeuvre", "W2"},
                                                         {"moss", "W1"},
                                                         {"lang:en", "W2 W3"},
                                                         {"lang != en", "W1"},
                                                         {R"(venue:"ieee micro")", "W1"},
                                                         {"venue:IEEE", ""},
                                                         {"title:ECLAIR", "W3"},
                                                         {"year >= 2015", "W2"},
                                                         {"year:2010..2015", "W1 W2"},
                                                         {"year:..2010", "W1"},
                                                         {"-year>2000", "W3"},
                                                         {"year:soon", ""},
                                                         {"has:doi", "W1"},
                                                         {"has:routes", "W1 W2"},
                                                         {"(doi:10.1/A(1)b)", "W1"},
                                                         {R"(keywords:"salt, sand")", "W1"},
                                                         {"keywords:salt", ""},
                                                         {"routes.ca_fund:no", "W2"},
                                                         {R"(field."Author Names":ann)", "W1"},
                                                         {R"(field."is":x)", "W1"},
                                                         {R"(has:field."is")", "W1"},
                                                         {"date>2020-06", "W2"},
                                                         {"date:2020-01-01..2020-12-31", "W1"},
                                                         {"about_ca_topic@codex>0.3", ""},
                                                         {"about_ca_topic@codex>=0.3", "W1"},
                                                         {"lang:fr OR lang:en type:preprint", "W1 W3"},
                                                         {"peer or eclair", ""},
                                                         {"-(lang:fr OR type:preprint)", "W2"},
                                                         {"is:labeled", "W1 W2"},
                                                         {"is:partial", "W1 W2"},
                                                         {"is:conflict", "W1"},
                                                         {R"(by:"Zoé B")", "W1"},
                                                         {"genre@final:other", "W2"},
                                                         {"categories@ann:none", "W2"},
                                                         {"categories@ann:sts", "W1"},
                                                         {"categories.sts@ann:no", "W2"},
                                                         {R"(split.genre@ann@"Zoé B":yes)", "W1"}};
    for (const auto& [query, ids] : cases)
        QTest::newRow(qPrintable(query)) << query << ids;
}

void QueryTest::matches()
{
    QFETCH(QString, query);
    QFETCH(QString, ids);
    const Sandbox sandbox;
    const auto review = openReview(sandbox.write("r.jsonl", records));
    label(*review, "W1", "ann", R"({"genre":"review","categories":["sts"]})");
    label(*review, "W1", "Zoé B", R"({"genre":"methods"})");
    label(*review, "W2", "ann", R"({"genre":"other","categories":[]})");
    QCOMPARE(idsWhere(review->snapshot(), query).join(' '), ids);
}

void QueryTest::errorsSayWhereAndWhat_data()
{
    QTest::addColumn<QString>("query");
    QTest::addColumn<int>("position");
    QTest::addColumn<QString>("hint");
    QTest::newRow("field") << "moss yeer>2" << 6 << "“year”";
    QTest::newRow("rater") << "genre@codx:review" << 1 << "“codex”";
    QTest::newRow("class") << "genre@codex:review,metods" << 20 << "“methods”";
    QTest::newRow("no rater") << "genre:review" << 1 << "genre@codex";
    QTest::newRow("question") << "split:gnre" << 7 << "“genre”";
    QTest::newRow("status") << "is:labelled" << 4 << "“labeled”";
    QTest::newRow("number") << "gap>high" << 5 << "not a number";
    QTest::newRow("quote") << "a \"b" << 3 << "never closed";
    QTest::newRow("group") << "a (b" << 3 << "never closed";
    QTest::newRow("or") << "a OR" << 3 << "each side";
    QTest::newRow("value") << "lang:" << 1 << "needs a value";
    QTest::newRow("depth") << QString(5000, u'(') << 102 << "nested";
}

void QueryTest::errorsSayWhereAndWhat()
{
    QFETCH(QString, query);
    QFETCH(int, position);
    QFETCH(QString, hint);
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(sandbox.write("r.jsonl", records))->snapshot();
    const QString failure = failureOf([&] { idsWhere(snapshot, query); });
    VERIFY_CONTAINS(failure, QString("character %1:").arg(position));
    VERIFY_CONTAINS(failure, hint);
}

void QueryTest::sortingPutsMissingValuesLast()
{
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(sandbox.write("r.jsonl", records))->snapshot();
    QCOMPARE(idsWhere(snapshot, "", "year", true).join(' '), "W2 W1 W3");
    QCOMPARE(idsWhere(snapshot, "", "title").join(' '), "W2 W3 W1");
    QCOMPARE(idsWhere(snapshot, "", "lang", true).join(' '), "W1 W2 W3");
    QCOMPARE(idsWhere(snapshot, "", "w").join(' '), "W3 W2 W1");
    QCOMPARE(idsWhere(snapshot, "", "abstract", true).join(' '), "W2 W1 W3");
}

void QueryTest::everyFieldIsFoundByItsOwnName()
{
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(sandbox.write("r.jsonl", records))->snapshot();
    for (const Field& field : allFields(snapshot)) {
        QCOMPARE(findField(snapshot, field.name).label, field.label);
        QCOMPARE(idsWhere(snapshot, "", field.name).size(), 3);
    }
}

void QueryTest::queriesAgreeWithAPlainLoop()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(400);
    const SnapshotPtr snapshot = openReview(source)->snapshot();
    const std::vector<Json> all = jsonLines(bytesOf(source));
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        const Term term = randomTerm(random, round % 4);
        QStringList expected;
        for (const Json& record : all) {
            if (term.holds(record))
                expected << toQString(scalarText(record["id"]));
        }
        QVERIFY2(idsWhere(snapshot, term.query) == expected, qPrintable(term.query));
    }
}

void QueryTest::wordsAreFoundAsInTheWholeFoldedText()
{
    const Sandbox sandbox;
    Random random(5);
    const std::vector<std::string> plain{"a", "B", "e", "O", "s", "ss", " ", "-", "{", "[", "@", "`"};
    const std::vector<std::string> special{"É", "œ", "ß", "e\u0301", "–", "\n", "\t", "Ω", "漢", "ﬁ"};
    std::vector<std::string> texts(120);
    QByteArray lines;
    for (std::size_t number = 0; number < texts.size(); ++number) {
        std::string& text = texts[number] = "x";
        for (std::size_t length = random.below(200); length > 0; --length)
            text += random.pick(random.chance(number % 3 == 0 ? 0.3 : 0.02) ? special : plain);
        text += 'x';
        lines +=
            toText({{"id", std::to_string(number)}, {"title", "T"}, {"abstract", text}}).c_str() + QByteArray("\n");
    }
    const SnapshotPtr snapshot = openReview(sandbox.write("r.jsonl", lines))->snapshot();
    for (int round = 0; round < 600; ++round) {
        const QString whole = toQString(folded(random.pick(texts)));
        const auto begin = static_cast<qsizetype>(random.below(whole.size()));
        const QString needle = whole.mid(begin, 1 + round % 40).trimmed();
        QStringList expected;
        for (std::size_t number = 0; number < texts.size(); ++number) {
            if (toQString(folded(texts[number])).contains(needle))
                expected << QString::number(number);
        }
        QVERIFY2(needle.isEmpty() || idsWhere(snapshot, "abstract:\"" + needle + '"') == expected, qPrintable(needle));
    }
    QStringList ordered = idsWhere(snapshot, {}, "abstract");
    QVERIFY(std::ranges::is_sorted(ordered, {}, [&](const QString& id) { return folded(texts[id.toULong()]); }));
}

void QueryTest::groupsCountWhatTheirQueriesFind()
{
    const Sandbox sandbox;
    Random random(9);
    const std::vector<std::string> values{"Été", "ÉTÉ", "été", "bog", "Bog", "fen", "7", ""};
    QByteArray lines;
    // So many records fill two segments, each with codes of its own.
    for (int number = 0; number < 20000; ++number) {
        const Json tags = {random.pick(values), random.pick(values)};
        const Json kind = number < 16384 ? Json(number % 3 + 6) : Json(random.pick(values));
        lines += toText({{"id", std::to_string(number)}, {"tags", tags}, {"kind", kind}}).c_str() + QByteArray("\n");
    }
    const SnapshotPtr snapshot = openReview(sandbox.write("r.jsonl", lines))->snapshot();
    const Selection outer(snapshot, "-kind:8", {});
    const Selection marked(snapshot, "tags:fen", {});
    for (const auto& [name, groupCount] : {std::pair(QString("tags"), 5U), std::pair(QString("kind"), 6U)}) {
        const std::vector<Group> groups = countGroups(snapshot, findField(snapshot, name), outer, &marked, 10, {});
        QCOMPARE(groups.size(), groupCount);
        for (const Group& group : groups) {
            QCOMPARE(group.count, Selection(snapshot, outer, group.query, {}).count());
            QCOMPARE(group.marked, Selection(snapshot, outer, group.query + " tags:fen", {}).count());
        }
        QCOMPARE(countGroups(snapshot, findField(snapshot, name), outer, nullptr, 2, {}).back().value, groups[1].value);
    }
}

void QueryTest::sortsAgreeWithAStableSort()
{
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(sandbox.demo(20000))->snapshot();
    for (const QString& name : QStringList{"title", "venue", "doi", "year", "gap", "genre@codex", "random.1"}) {
        const Field field = findField(snapshot, name);
        std::vector<std::tuple<bool, double, std::string, QString>> keyed;
        for (const QString& id : idsWhere(snapshot, "lang:fr")) {
            const std::string text = field.text(snapshot->index->ids().find(id.toStdString()).value());
            keyed.emplace_back(text.empty(), parseNumber(text).value_or(0), folded(text), id);
        }
        std::ranges::sort(keyed);
        QStringList expected;
        for (const auto& item : keyed)
            expected << std::get<QString>(item);
        QVERIFY2(idsWhere(snapshot, "lang:fr", name) == expected, qPrintable(name));
    }
}

void QueryTest::anyTextSurvivesQuoting()
{
    const QString alphabet = " \"\\(),:<>=!@.-“”OR\tab";
    Random random(5);
    for (int round = 0; round < 3000; ++round) {
        QString text;
        for (std::size_t length = random.below(7); length > 0; --length)
            text += alphabet[static_cast<qsizetype>(random.below(alphabet.size()))];
        QCOMPARE(parseQuery("f:" + quoted(text) + " x").children.at(0).values.at(0).text, text);
        QCOMPARE(unquoted(quoted(text)), text);
    }
}

void QueryTest::completionOffersFieldsAndValues()
{
    const Sandbox sandbox;
    const SnapshotPtr snapshot = openReview(sandbox.realRecords())->snapshot();
    const auto first = [&](const QString& typed) {
        const Completions completions = completeQuery(snapshot, typed, {});
        return completions.items.empty() ? QString()
                                         : typed.left(completions.span.start) + completions.items.front().text;
    };
    QCOMPARE(first("moss -(genre@co"), "moss -(genre@codex:");
    QCOMPARE(first("genre@codex:review,me"), "genre@codex:review,methods");
    QCOMPARE(first("ca_institutions:\"y of tor"), "ca_institutions:\"University of Toronto\"");
    QCOMPARE(first("has:do"), "has:doi");
    QCOMPARE(first("peer rev"), "");
}

TIEBREAK_TEST_MAIN(QueryTest)
#include "query_test.moc"
