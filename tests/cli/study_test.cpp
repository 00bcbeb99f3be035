#include "app/base/text.h"
#include "app/labels/blinder.h"
#include "tests/support/sandbox.h"

using namespace tiebreak;
using namespace tiebreak::test;

class StudyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAdoptedSampleGivesTheReferenceValues_data();
    void anAdoptedSampleGivesTheReferenceValues();
    void aWholeStudy();
    void aStudyOfOneQuestion();
    void onlyTheRosterCountsInASample();
    void aMergeKeepsTheSampleAndItsCoders();
    void aNewQuestionLeavesASampleFinished();
    void aModelThatIsNamedLikeATeacher();
    void wrongUsageIsRefused();
};

void StudyTest::anAdoptedSampleGivesTheReferenceValues_data()
{
    QTest::addColumn<QString>("folder");
    QTest::newRow("fixture") << fixture("statistics");
    QTest::newRow("reference data") << sharedData("statistics");
}

void StudyTest::anAdoptedSampleGivesTheReferenceValues()
{
    QFETCH(QString, folder);
    if (folder.isEmpty())
        QSKIP("The reference data is not beside the project.");
    const QString table = folder + "/stratified-sample.csv";
    const Json expected = parseJson(bytesOf(folder + "/stratified-sample.expected.json").toStdString());
    const Sandbox sandbox;
    const QString source = sandbox.write("s.csv", bytesOf(table));
    sandbox.write(
        "s.csv.codebook.json",
        R"({"codebook":1,"teachers":["model"],"questions":[{"key":"truth","kind":"flag","answer":"{teacher}"}]})");
    QCOMPARE(cli({"sample", source, "--name", "s", "--from", table}).exitCode, 0);
    QCOMPARE(cli({"import-labels", source, table, "--rater", "ann", "--json"}).json()["imported"],
             expected["resolved"]);

    Json actual = cli({"estimate", source, "--sample", "s", "--question", "truth", "--json"}).json();
    actual.update(Json(actual["teachers"]["model"]));
    for (const char* measure : {"prevalence", "sensitivity", "specificity", "precision"}) {
        const Json& ours = actual[measure];
        const Json& theirs = expected[measure];
        const Json pairs{{ours["estimate"], theirs["estimate"]},
                         {ours["se"], theirs["se"]},
                         {ours["n"], theirs["n"]},
                         {ours["low"], theirs["melded_gamma_frame_unknown"][0]},
                         {ours["high"], theirs["melded_gamma_frame_unknown"][1]},
                         {ours["korn_graubard"][0], theirs["korn_graubard"][0]},
                         {ours["korn_graubard"][1], theirs["korn_graubard"][1]}};
        for (const Json& pair : pairs)
            QVERIFY2(std::abs(pair[0].get<double>() - pair[1].get<double>()) < 1e-8, toText(pair).c_str());
    }
}

void StudyTest::aWholeStudy()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(200);
    const Json sample = cli({"sample", source, "--name", "my audit", "--size", "6", "--seed", "1", "--coders", "2",
                             "--stratum", "old=year<2015", "--allocation", "equal", "--json"})
                            .json();
    QCOMPARE(sample["strata"][0]["size"].get<int>() + sample["strata"][1]["size"].get<int>(), 200);
    COMPARE_JSON(Json::array({sample["strata"][1]["name"], sample["strata"][1]["drawn"]}), R"(["rest",3])");

    const QString where = "sample:\"my audit\"";
    const QString pack = sandbox.path("pack.jsonl");
    QCOMPARE(cli({"export", source, "-o", pack, "--where", where, "--blind"}).exitCode, 0);
    const QByteArray order =
        cli({"list", source, "--where", where, "--sort", "sample.\"my audit\"", "--fields", "id", "--json"}).out;
    QCOMPARE(cli({"list", pack, "--fields", "id", "--json"}).out, order);

    QStringList ids;
    for (const Json& record : jsonLines(order)) {
        ids << toQString(scalarText(record["id"]));
        cli({"label", source, ids.back(), "--curator", "ann", "--set", "about_ca_topic=no"});
        cli({"label", pack, ids.back(), "--curator", "bob", "--set",
             ids.size() <= 2 ? QString("about_ca_topic=yes") : QString("about_ca_topic=no")});
    }
    const QStringList estimate{"estimate", source, "--sample", "my audit", "--question", "about_ca_topic", "--json"};
    VERIFY_CONTAINS(toQString(toText(cli(estimate).json()["prevalence"])), "\"estimate\":null");
    COMPARE_JSON(cli({"import-labels", source, pack, "--json"}).json(),
                 R"({"imported":6,"unchanged":0,"unknown_ids":0,"rejected":0})");
    QCOMPARE(cli({"list", source, "--where", "is:conflict", "--count"}).out, "2\n");

    QCOMPARE(cli({"adjudicate", source, ids[0], "--curator", "cat", "--set", "genre=other"}).exitCode, 2);
    COMPARE_JSON(cli({"adjudicate", source, ids[0], "--curator", "cat", "--take", "bob", "--json"}).json()["via"],
                 R"({"about_ca_topic":"bob"})");
    QCOMPARE(cli({"adjudicate", source, ids[1], "--curator", "cat", "--unresolved", "--note", "no abstract"}).exitCode,
             0);
    const Json result = cli(estimate + QStringList{"--by", "lang"}).json();
    COMPARE_JSON(Json::array({result["resolved"], result["unresolved"], result["agreement"][0]["n"]}), "[5,1,6]");
    QVERIFY(result["prevalence"]["estimate"] > 0 && result["consensus"].is_object() && !result["groups"].empty());

    QCOMPARE(cli({"sample", source, "--name", "my audit", "-o", sandbox.path("w.csv")}).exitCode, 0);
    QVERIFY(bytesOf(sandbox.path("w.csv")).mid(3).startsWith("id,stratum,stratum_size,weight,order,"));
    QCOMPARE(cli({"sample", source, "--name", "again", "--from", sandbox.path("w.csv")}).exitCode, 0);
    QCOMPARE(cli({"list", source, "--where", "sample:again", "--sort", "sample.again", "--fields", "id", "--json"}).out,
             order);
    QCOMPARE(cli({"report", source, "-o", sandbox.path("r.html")}).exitCode, 0);
    VERIFY_CONTAINS(QString::fromUtf8(bytesOf(sandbox.path("r.html"))), "Adjudicated by cat.");
    COMPARE_JSON(cli({"undo-import", source, "--json"}).json(), R"({"undone":6,"kept":0})");
    QVERIFY(!bytesOf(source).contains("human:"));
}

void StudyTest::aStudyOfOneQuestion()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(4);
    cli({"sample", source, "--name", "s", "--size", "4", "--seed", "1"});
    for (const QString& id : QStringList{"DEMO0000001", "DEMO0000002", "DEMO0000003", "DEMO0000004"})
        cli({"label", source, id, "--curator", "ann", "--set", "genre=other"});
    const Json last =
        cli({"list", source, "--sort", "sample.s", "--desc", "--limit", "1", "--fields", "id", "--json"}).json();
    cli({"label", source, toQString(scalarText(last["id"])), "--curator", "bob", "--set", "genre=review"});
    cli({"sample", source, "--name", "s", "--roster", "ann,bob"});
    const QString warnings = cli({"estimate", source, "--sample", "s", "--question", "genre.other"}).err;
    VERIFY_CONTAINS(warnings, "unfinished on 3 records");
    QVERIFY(!warnings.contains("passed over"));

    QCOMPARE(cli({"sample", source, "--name", "s", "--ask", "genre", "--json"}).json()["flow"]["agreed"], 3);
    QCOMPARE(cli({"sample", source, "--name", "s", "--ask", "genre,gnere"}).exitCode, 2);
}

void StudyTest::aMergeKeepsTheSampleAndItsCoders()
{
    const Sandbox sandbox;
    const QString ours = sandbox.demo(4);
    cli({"sample", ours, "--name", "s", "--size", "4", "--seed", "1", "--coders", "2", "--ask", "genre"});
    const QString copy = sandbox.demo(4, "copy.jsonl");
    sandbox.write("copy.jsonl.tiebreak", bytesOf(ours + ".tiebreak"));
    const auto set = [](const QString& source, const QString& curator, const QString& answer) {
        return cli({"label", source, "DEMO0000001", "--curator", curator, "--set", answer}).err;
    };
    QCOMPARE(set(ours, "dan", "about_ca_topic=yes"), "");
    VERIFY_CONTAINS(set(ours, "ann", "genre=review"), "ann now counts as a coder");
    set(ours, "bob", "genre=review");
    VERIFY_CONTAINS(set(ours, "eve", "genre=other"), "eve is not a coder");
    set(copy, "cat", "genre=other");
    const auto flow = [&] { return toText(cli({"sample", ours, "--name", "s", "--json"}).json()["flow"]); };
    const std::string before = flow();
    QCOMPARE(cli({"import-labels", ours, copy + ".tiebreak"}).exitCode, 0);
    QCOMPARE(flow(), before);
    QCOMPARE(idsWhere(Blinder("adjudicated:lead").blind(openReview(ours)->snapshot()), "is:conflict"), QStringList());

    for (const QString& seed : QStringList{"2", "3", "4", "5"}) {
        const QString other = sandbox.demo(4, seed + ".jsonl");
        cli({"sample", other, "--name", "s", "--size", "2", "--seed", seed});
        VERIFY_CONTAINS(cli({"import-labels", ours, other + ".tiebreak"}).err, "is called “s-" + seed);
        QCOMPARE(flow(), before);
    }
    cli({"sample", ours, "--name", "s", "--ask", "genre,about_ca_topic"});
    QCOMPARE(cli({"list", ours, "--where", "sample:s", "--count"}).out, "4\n");
}

void StudyTest::onlyTheRosterCountsInASample()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(4);
    cli({"sample", source, "--name", "s", "--size", "4", "--seed", "1", "--coders", "2", "--ask", "genre"});
    for (const QString& id : QStringList{"DEMO0000001", "DEMO0000002", "DEMO0000003", "DEMO0000004"}) {
        for (const QString& coder : QStringList{"ann", "bob"})
            cli({"label", source, id, "--curator", coder, "--set",
                 id < "DEMO0000003" ? QString("genre=other") : QString("genre=review")});
    }
    const auto standing = [&](const QStringList& options = {}) {
        const Json sample = cli(QStringList{"sample", source, "--name", "s", "--json"} + options).json();
        const Json share =
            cli({"estimate", source, "--sample", "s", "--question", "genre.other", "--json"}).json()["prevalence"];
        return Json::array({sample["roster"], sample["flow"]["agreed"], share["n"], share["estimate"]});
    };
    COMPARE_JSON(standing(), R"([["ann","bob"],4,4,0.5])");

    cli({"label", source, "DEMO0000001", "--curator", "cy", "--set", "genre=methods", "--saw-predictions"});
    cli({"label", source, "DEMO0000002", "--curator", "dee", "--set", "genre=methods"});
    COMPARE_JSON(standing(), R"([["ann","bob"],4,4,0.5])");
    COMPARE_JSON(standing({"--roster", "ann,bob,dee,cy"}), R"([["ann","bob","cy","dee"],2,2,0.0])");
    COMPARE_JSON(standing({"--roster", "ann,bob"}), R"([["ann","bob"],4,4,0.5])");
}

void StudyTest::aNewQuestionLeavesASampleFinished()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", "{\"id\":\"a\",\"title\":\"A\"}\n{\"id\":\"b\",\"title\":\"B\"}\n");
    const QByteArray opening = R"({"codebook":1,"questions":[{"key":"hit","kind":"flag"})";
    const QString first = sandbox.write("first.json", opening + "]}");
    const QString second = sandbox.write("second.json", opening + R"(,{"key":"rare","kind":"flag"}]})");
    cli({"sample", source, "--name", "s", "--size", "2", "--seed", "1", "--codebook", first});
    for (const QString& id : QStringList{"a", "b"})
        cli({"label", source, id, "--curator", "ann", "--set", "hit=yes"});
    QCOMPARE(cli({"label", source, "a", "--curator", "ann", "--set", "rare=no", "--codebook", second}).exitCode, 0);

    const Json sample = cli({"sample", source, "--name", "s", "--json"}).json();
    COMPARE_JSON(Json::array({sample["questions"], sample["flow"]["agreed"], sample["flow"]["partly_coded"]}),
                 R"([["hit"],2,0])");
}

void StudyTest::aModelThatIsNamedLikeATeacher()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("w.jsonl", R"({"id":"W1","title":"Unscored"})");
    sandbox.write("w.jsonl.codebook.json", bytesOf(TIEBREAK_SOURCE_DIR "/resources/codebooks/metacan.json"));
    const QString labels = sandbox.write("l.csv", "id,rater,genre\nW1,codex,review\nW1,other,review\n");
    VERIFY_CONTAINS(cli({"import-labels", source, labels, "--model"}).err, "those of the rater “direct-codex”");
    const QStringList agreement{"agreement", source, "--question", "genre", "--raters"};
    VERIFY_CONTAINS(cli(agreement + QStringList{"codex,other"}).err, "Did you mean “direct-codex”?");
    QVERIFY(!cli(agreement + QStringList{"direct-codex,other"}).err.contains("has no answer"));
}

void StudyTest::wrongUsageIsRefused()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(20);
    cli({"sample", source, "--name", "s", "--size", "4", "--seed", "1"});
    const std::vector<QStringList> wrong{
        {"sample", source, "--name", "t", "--size", "4"},
        {"sample", source, "--name", "t", "--size", "40", "--seed", "1"},
        {"sample", source, "--name", "t", "--size", "4", "--seed", "1", "--coders", "0"},
        {"sample", source, "--name", "t", "--size", "4", "--seed", "1", "--stratum", "lang:fr"},
        {"estimate", source, "--sample", "t", "--question", "about_ca_topic"},
        {"estimate", source, "--sample", "s", "--question", "genre"},
        {"export", source, "-o", sandbox.path("x.json"), "--format", "labels", "--blind"},
        {"import-labels", source, sandbox.write("t.csv", "id,genre\nDEMO0000001,other\n")}};
    for (const QStringList& arguments : wrong)
        QVERIFY2(cli(arguments).exitCode == 2, qPrintable(arguments.join(' ')));
    QCOMPARE(cli({"report", source, "-o", source}).exitCode, 1);
}

TIEBREAK_TEST_MAIN(StudyTest)
#include "study_test.moc"
