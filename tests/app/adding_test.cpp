#include "tests/support/sandbox.h"

using namespace tiebreak;
using namespace tiebreak::test;

class AddingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fieldsAreLaidOverByIdAndRemembered();
    void labelsAndSamplesStayThroughAddingAndTakingOff();
    void predictionsFindTheirQuestion_data();
    void predictionsFindTheirQuestion();
    void anAddedTeachersThresholdCanBeEdited();
    void clashingScoresNeedAName();
    void metacansPredictionsJoinItsWorks();
    void aQuestionStaysWhileLabelsAnswerIt();
    void aMovedOrChangedFileIsReported();
    void whatIsLeftOutIsNamed();
    void badRequestsChangeNothing();
};

namespace {

const QByteArray works = "id,title\nr1,Moss\nr2,Fern\nr3,Peat\n";

SnapshotPtr current(const QString& source)
{
    return openReview(source, Access::Read)->snapshot();
}

QString noticesOf(const QString& source)
{
    return asLines(openReview(source, Access::Read)->state().notes->notices).text();
}

} // namespace

void AddingTest::fieldsAreLaidOverByIdAndRemembered()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("s.csv", works);
    const QString more =
        sandbox.write("more.tsv", "shelf\tid\tSummary\nnorth\tr3\tA bog\nsouth\tr1\tA wall\nx\tr9\ty\n");
    COMPARE_JSON(cli({"add", source, more, "--json"}).json(), R"({"matched":2,"unmatched":1,"unused":1})");
    QCOMPARE(bytesOf(source), works);
    QCOMPARE(idsWhere(current(source), "shelf:north abstract:bog"), QStringList{"r3"});
    COMPARE_JSON(parseJson(current(source)->index->read(0)),
                 R"({"id":"r1","title":"Moss","shelf":"south","Summary":"A wall"})");
    VERIFY_CONTAINS(cli({"export", source, "-o", more, "--format", "csv"}).err, "has been added");

    QCOMPARE(cli({"add", source, "--remove", more}).exitCode, 0);
    QVERIFY(!current(source)->index->table().has("shelf"));
    QCOMPARE(current(source)->codebook().textField, "abstract");
}

void AddingTest::labelsAndSamplesStayThroughAddingAndTakingOff()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("s.jsonl", "{\"id\":1,\"score\":0.9}\n{\"id\":2,\"score\":0.2}\n");
    const QString titles = sandbox.write("titles.csv", "id,title,doi\n1,Moss,10.5555/a\n2,Fern,10.5555/b\n");
    label(*openReview(source), "1", "ann", R"({"included":true})");
    QCOMPARE(cli({"sample", source, "--name", "audit", "--size", "2", "--seed", "1"}).exitCode, 0);
    QCOMPARE(cli({"add", source, titles}).exitCode, 0);
    label(*openReview(source), "2", "ann", R"({"included":false})");
    QCOMPARE(cli({"save", source}).exitCode, 0);
    QVERIFY(!bytesOf(source).contains("Moss"));
    QCOMPARE(idsWhere(current(source), "sample:audit title:moss included@ann:yes"), QStringList{"1"});

    QCOMPARE(cli({"add", source, "--remove", "titles.csv"}).exitCode, 0);
    QCOMPARE(idsWhere(current(source), "sample:audit is:labeled"), QStringList({"1", "2"}));
    QCOMPARE(openReview(source)->state().problemCount(), 0);
}

void AddingTest::predictionsFindTheirQuestion_data()
{
    QTest::addColumn<QByteArray>("source");
    QTest::addColumn<QByteArray>("added");
    QTest::addColumn<QString>("matchesFirst");
    const QByteArray scored = "id,title,included,score_a\nr1,Moss,1,0.9\nr2,Fern,0,0.1\n";
    const QByteArray classed = "id,title,p_moss,p_peat\nr1,Moss,0.9,0.1\nr2,Peat,0.2,0.8\n";
    QTest::newRow("two teachers") << works << QByteArray("id,score_a,score_b\nr2,0.1,0.2\nr1,0.9,0.2\n")
                                  << "split:included";
    QTest::newRow("a lone teacher") << works << QByteArray("id,score_b\nr1,0.9\nr2,0.1\n") << "included@b:yes";
    QTest::newRow("one more of the same form")
        << scored << QByteArray("id,score_b\nr1,0.2\nr2,0.1\n") << "split:included";
    QTest::newRow("a confidence") << scored << QByteArray("id,decision,confidence\nr1,exclude,0.97\nr2,exclude,0.6\n")
                                  << "included@model:no included@model<0.05 included@a:yes";
    QTest::newRow("classes, with no question yet") << works << classed << "class@model:moss";
    QTest::newRow("include and exclude as classes")
        << works << QByteArray("id,p_exclude,p_include\nr1,0.1,0.9\nr2,0.8,0.2\n") << "included@model:yes";
    QTest::newRow("ids that pandas made decimal")
        << QByteArray("id,title\nr1,Moss\n2,Fern\n") << QByteArray("id,n\n2.0,5\n") << "-n:5";
    QTest::newRow("the truth") << classed << QByteArray("id,truth\nr1,peat\nr2,moss\n") << "class@earlier:peat";
    QTest::newRow("ids as links") << QByteArray("id,title\nr1,Moss\nW2,Fern\n")
                                  << QByteArray("id,n\nhttps://openalex.org/W2,5\n") << "-n:5";
}

void AddingTest::predictionsFindTheirQuestion()
{
    QFETCH(QByteArray, source);
    QFETCH(QByteArray, added);
    QFETCH(QString, matchesFirst);
    const Sandbox sandbox;
    const QString path = sandbox.write("s.csv", source);
    const Json before = parseJson(current(path)->codebook().text);
    const CliResult result = cli({"add", path, sandbox.write("added.csv", added)});
    QVERIFY2(result.exitCode == 0, qPrintable(result.err));
    QCOMPARE(idsWhere(current(path), matchesFirst), QStringList{"r1"});
    QCOMPARE(cli({"add", path, "--remove", sandbox.path("added.csv")}).exitCode, 0);
    const Json after = parseJson(current(path)->codebook().text);
    QCOMPARE(after["questions"], before["questions"]);
    QCOMPARE(member(after, "teachers").size(), member(before, "teachers").size());
}

void AddingTest::anAddedTeachersThresholdCanBeEdited()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("s.csv", works);
    const CliResult added =
        cli({"add", source, sandbox.write("p.csv", "id,score_a,score_b\nr1,0.9,0.6\nr2,0.6,0.1\n")});
    VERIFY_CONTAINS(QString::fromUtf8(added.out), "New teachers: a, b.");
    Json codebook = parseJson(current(source)->codebook().text);
    QCOMPARE(codebook["questions"][0]["threshold"], 0.5);
    codebook["questions"][0]["threshold"] = 0.7;
    const QString edited = sandbox.write("edited.json", QByteArray::fromStdString(toText(codebook)));
    QCOMPARE(cli({"list", source, "--codebook", edited, "--where", "included@a:yes", "--count"}).out, "1\n");
}

void AddingTest::clashingScoresNeedAName()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("s.csv", "id,title,score_a,score_b\nr1,Moss,0.9,0.8\nr2,Fern,0.1,0.2\n");
    const QString retrained = sandbox.write("new.csv", "id,title,score_b\nr1,Moss,0.8\nr2,Fern,0.7\n");
    for (const CliResult& refused :
         {cli({"add", source, retrained}), cli({"join", source, retrained, "-o", sandbox.path("j.jsonl")})}) {
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.err, "--as");
    }
    QVERIFY(!QFileInfo::exists(sandbox.path("j.jsonl")));
    QCOMPARE(cli({"add", source, sandbox.write("same.csv", "id,score_b\nr2,0.20\n")}).exitCode, 0);

    QCOMPARE(cli({"join", source, retrained, "--as", "v2", "-o", sandbox.path("j.jsonl")}).exitCode, 0);
    QCOMPARE(cli({"add", source, retrained, "--as", "v2"}).exitCode, 0);
    QCOMPARE(cli({"add", source, retrained}).exitCode, 0);
    for (const QString& path : {source, sandbox.path("j.jsonl")}) {
        QCOMPARE(idsWhere(current(path), "included@b:no included@v2-b:yes"), QStringList{"r2"});
        QCOMPARE(current(path)->codebook().teachers.size(), 3);
    }
    VERIFY_CONTAINS(cli({"add", source, sandbox.write("third.csv", bytesOf(retrained)), "--as", "V2"}).err, "taken");
}

void AddingTest::metacansPredictionsJoinItsWorks()
{
    const Sandbox sandbox;
    const QString whole = sandbox.demo(300);
    QByteArray bare;
    QByteArray predictions;
    for (Json record : jsonLines(bytesOf(whole))) {
        Json flat = member(record, "prediction");
        flat["id"] = record["id"];
        predictions.prepend(QByteArray::fromStdString(toText(flat)) + '\n');
        record.erase("prediction");
        bare += QByteArray::fromStdString(toText(record)) + '\n';
    }
    const QString source = sandbox.write("works.jsonl", bare);
    QCOMPARE(cli({"add", source, sandbox.write("v3.jsonl", predictions)}).exitCode, 0);
    QCOMPARE(cli({"add", source, sandbox.write("again.jsonl", predictions), "--as", "v4"}).exitCode, 0);

    const IndexPtr expected = current(whole)->index;
    const IndexPtr index = current(source)->index;
    QCOMPARE(index->codebook().teachers.at(2).key, "v4-codex");
    for (Row row = 0; row < expected->rowCount(); ++row) {
        for (QuestionIndex question = 0; question < expected->codebook().questions.size(); ++question) {
            for (TeacherIndex teacher = 0; teacher < 4; ++teacher) {
                QCOMPARE(index->answer(row, question, teacher), expected->answer(row, question, teacher % 2));
                QCOMPARE(index->scores(row, question, teacher).back(),
                         expected->scores(row, question, teacher % 2).back());
            }
        }
    }
}

void AddingTest::aQuestionStaysWhileLabelsAnswerIt()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("s.csv", works);
    const QString added = sandbox.write("p.csv", "id,p_moss,p_peat\nr1,0.9,0.1\nr2,0.2,0.8\n");
    QCOMPARE(cli({"add", source, added}).exitCode, 0);
    label(*openReview(source), "r1", "ann", R"({"class":"peat"})");
    QCOMPARE(cli({"add", source, "--remove", added}).exitCode, 0);
    QCOMPARE(idsWhere(current(source), "class@ann:peat -is:partial"), QStringList{"r1"});
    QVERIFY(current(source)->codebook().teachers.empty());
}

void AddingTest::aMovedOrChangedFileIsReported()
{
    const Sandbox sandbox;
    sandbox.write("first/s.csv", works);
    QCOMPARE(cli({"add", sandbox.path("first/s.csv"), sandbox.write("first/more.csv", "id,n\nr1,1\n")}).exitCode, 0);
    QVERIFY(QDir().rename(sandbox.path("first"), sandbox.path("second")));
    const QString source = sandbox.path("second/s.csv");
    QCOMPARE(noticesOf(source), "");
    QCOMPARE(idsWhere(current(source), "n:1"), QStringList{"r1"});

    const QString more = sandbox.write("second/more.csv", "id,n\nr2,1\n");
    VERIFY_CONTAINS(noticesOf(source), "more.csv has changed");
    QCOMPARE(idsWhere(current(source), "n:1"), QStringList{"r2"});

    QVERIFY(QFile::rename(more, sandbox.path("more.csv")));
    VERIFY_CONTAINS(noticesOf(source), "more.csv has been moved or deleted");
    QCOMPARE(current(source)->index->rowCount(), 3);
    QCOMPARE(cli({"add", source, sandbox.path("more.csv")}).exitCode, 0);
    QCOMPARE(noticesOf(source), "");
    QCOMPARE(cli({"info", source, "--json"}).json()["added"].size(), 1);
}

void AddingTest::whatIsLeftOutIsNamed()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("s.csv", works);
    const QString added = sandbox.write("a.jsonl", R"({"id":"r1","title":"Lichen"}
{"id":"r1","title":"Again"}
{"id":"r2","title":"Fern","direct_labels":[{"model":"human:ann","included":true}]}
{"id":"r3",
)");
    const QString warnings = cli({"add", source, added}).err;
    for (const QString& part :
         QStringList{"1 record had another value of “title”", "an id", "The labels in", "a.jsonl:4"})
        VERIFY_CONTAINS(warnings, part);
    QCOMPARE(current(source)->index->title(0), "Moss");
}

void AddingTest::badRequestsChangeNothing()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("s.csv", works);
    const QString other = sandbox.write("other.csv", "id,n\nx1,1\n");
    VERIFY_CONTAINS(cli({"add", source, other}).err, "No id of");
    VERIFY_CONTAINS(cli({"add", source, sandbox.write("bare.csv", "title,n\nMoss,1\n")}).err, "has no ids");
    VERIFY_CONTAINS(cli({"add", source, source}).err, "is the source");
    VERIFY_CONTAINS(cli({"add", source, other, "--as", "a b"}).err, "will not do");
    VERIFY_CONTAINS(cli({"add", source, "--remove", other}).err, "has not been added");
    VERIFY_CONTAINS(cli({"add", source, sandbox.write("v.csv", "id,scores\nr1,\"[0.2,0.8]\"\n")}).err,
                    "--file-codebook");
    QCOMPARE(cli({"add", source}).exitCode, 2);
    QVERIFY(!QFileInfo::exists(source + ".tiebreak"));
}

TIEBREAK_TEST_MAIN(AddingTest)
#include "adding_test.moc"
