#include "app/base/text.h"
#include "app/query/catalog.h"
#include "tests/support/sandbox.h"

using namespace tiebreak;
using namespace tiebreak::test;

/// Predictions and earlier decisions, as other tools write them.
class PredictionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachToolsOutputIsUnderstood_data();
    void eachToolsOutputIsUnderstood();
    void aValueOfUnclearMeaningIsRefused_data();
    void aValueOfUnclearMeaningIsRefused();
    void aStrayWordHidesNoEarlierDecision();
    void aLabelTableTakesTheUsualWords();
};

void PredictionsTest::eachToolsOutputIsUnderstood_data()
{
    QTest::addColumn<QString>("text");
    // Each field is followed by its value in each record.
    QTest::addColumn<QString>("expected");
    QTest::newRow("an answer and the confidence in it")
        << "id,title,llm_decision,llm_confidence\na,Bog,Include,0.9\nb,Heath,exclude,0.97\n"
        << "included.yes@llm=true,false included@llm=0.9,0.03";
    QTest::newRow("PyCaret 2") << "id,title,Label,Score\na,Bog,0,0.8\nb,Heath,1,0.6\n"
                               << "included.yes@model=false,true included@model=0.2,0.6";
    QTest::newRow("an answer and the probability of yes")
        << "id,title,prediction_label,prediction_score,truth\na,Bog,0,0.2,1\nb,Heath,1,0.6,1\n"
        << "included.yes@model=false,true included@model=0.2,0.6 included@earlier=yes,yes";
    QTest::newRow("the truth and a probability") << "id,title,label,score\na,Bog,0,0.7\nb,Heath,1,0.4\n"
                                                 << "included@model=0.7,0.4 included@earlier=no,yes";
    QTest::newRow("the best of several classes")
        << R"({"id":"a","text":"Bog","label":"wet","score":0.5} {"id":"b","text":"Heath","label":"dry","score":0.9})"
           R"({"id":"c","text":"Shore","label":"salt","score":0.4})"
        << "class@model=wet,dry,salt class.wet@model=0.5,,";
    QTest::newRow("zero-shot") << R"({"id":"a","sequence":"Bog","labels":["wet","dry"],"scores":[0.8,0.2]})"
                                  R"({"id":"b","sequence":"Heath","labels":["dry","wet"],"scores":[0.7,0.3]})"
                               << "class@model=wet,dry class.wet@model=0.8,0.3 abstract=Bog,Heath";
    QTest::newRow("zero-shot, with any number of classes")
        << R"({"id":"a","sequence":"Bog","labels":["wet","dry"],"scores":[0.8,0.7]})"
           R"({"id":"b","sequence":"Heath","labels":["dry","wet"],"scores":[0.4,0.3]})"
        << "class.dry@model=0.7,0.4 class@model=wet;dry,none";
    QTest::newRow("the best two classes")
        << R"({"id":"a","text":"Bog","predictions":[{"label":"wet","score":0.4},{"label":"dry","score":0.35}]})"
           R"({"id":"b","text":"Heath","predictions":[{"label":"salt","score":0.6},{"label":"wet","score":0.3}]})"
        << "class@model=wet,salt class.wet@model=0.4,0.3";
    QTest::newRow("every class with its score")
        << R"({"id":"a","text":"Bog","predictions":[{"label":"wet","score":0.8},{"label":"dry","score":0.2}]})"
           R"({"id":"b","text":"Heath","predictions":[{"label":"dry","score":0.7},{"label":"wet","score":0.3}]})"
        << "class@model=wet,dry class.wet@model=0.8,0.3";
    QTest::newRow("two columns of answers")
        << "id,title,big_decision,small_decision\na,Bog,include,Exclude\nb,Heath,exclude,Maybe\n"
        << "included@big=yes,no included@small=no,";
    QTest::newRow("a batch of OpenAI's")
        << R"({"id":"q1","custom_id":"b","response":{"body":{"model":"m-1.5","choices":[{"message":{"content":"Exclude."}}]}}})"
           R"({"id":"q2","custom_id":"a","response":{"body":{"model":"m-1.5","choices":[{"message":)"
           R"({"content":"{\"why\":\"Wet.\",\"decision\":\"include\"}"}}]}}})"
           R"({"id":"q3","custom_id":"c","response":null,"error":{"code":"failed"}})"
        << "id=b,a,c included@m-1-5=no,yes,";
    QTest::newRow("Label Studio")
        << R"([{"id":1,"data":{"text":"Bog"},"annotations":[{"completed_by":4,"result":[{"from_name":"soil","value":)"
           R"({"choices":["dry"]}}]}],"predictions":[{"model_version":"v1","score":0.8,"result":[{"from_name":"soil",)"
           R"("value":{"choices":["wet"]}}]}]},{"id":2,"data":{"text":"Heath"},"annotations":[{"completed_by":4,)"
           R"("was_cancelled":true,"result":[]}],"predictions":[]}])"
        << "soil@v1=wet, soil.dry@v1=0.2, soil@annotator4=dry, title=Bog,Heath";
    QTest::newRow("Prodigy's choices")
        << R"({"text":"Bog","meta":{"id":"a"},"_input_hash":1,"options":[],"accept":["wet"],"answer":"accept"})"
           R"({"text":"Heath","meta":{"id":"b"},"_input_hash":2,"options":[],"accept":["dry"],"answer":"accept"})"
           R"({"text":"Shore","meta":{"id":"c"},"_input_hash":3,"options":[],"accept":["dry"],"answer":"ignore"})"
        << "id=a,b,c class@earlier=wet,dry,";
    QTest::newRow("Prodigy's yes or no")
        << R"({"text":"Bog","_input_hash":1,"_task_hash":5,"label":"WET","answer":"accept"})"
           R"({"text":"Heath","_input_hash":2,"_task_hash":6,"label":"WET","answer":"reject"})"
        << "included@earlier=yes,no";
    QTest::newRow("Prodigy's yes or no on several labels")
        << R"({"text":"Bog","_input_hash":1,"_task_hash":5,"label":"WET","answer":"accept"})"
           R"({"text":"Heath","_input_hash":2,"_task_hash":6,"label":"DRY","answer":"reject"})"
        << "WET@earlier=yes, DRY@earlier=,no";
    QTest::newRow("a heading that asks") << "id,title,Include?\na,Bog,Yes\nb,Heath,No\n" << "included@earlier=yes,no";
    QTest::newRow("doccano") << R"({"id":1,"text":"Bog","label":["wet"]} {"id":2,"text":"Heath","label":["dry"]})"
                             << "class@earlier=wet,dry";
    QTest::newRow("ASReview's table") << "record_id,title,asreview_label\n1,Bog,1\n2,Heath,0\n3,Shore,-1\n"
                                      << "included@earlier=yes,no,";
    QTest::newRow("ASReview's RIS")
        << "TY  - JOUR\nID  - a\nTI  - Bog\nER  -\nTY  - JOUR\nID  - b\nTI  - Heath\nN1  - Cited: 1\n"
           "N1  - ASReview_irrelevant\nER  -\n"
        << "included@earlier=,no";
    QTest::newRow("Rayyan")
        << "key,title,notes\na,Bog,\"RAYYAN-INCLUSION: {\"\"one\"\"=>\"\"Included\"\", \"\"two\"\"=>\"\"Maybe\"\"}\"\n"
           "b,Heath,\"RAYYAN-INCLUSION: {\"\"two\"\"=>\"\"Excluded\"\"}\"\n"
        << "included@one=yes, included@two=,no";
    QTest::newRow("one named score") << "id,title,included,score_a\na,Bog,1,1.00001\nb,Heath,0,0.6\n"
                                     << "included@a=1,0.6";
}

void PredictionsTest::eachToolsOutputIsUnderstood()
{
    QFETCH(QString, text);
    QFETCH(QString, expected);
    const Sandbox sandbox;
    const auto review = openReview(
        sandbox.write("output.csv", text.replace(QRegularExpression(R"(\} ?\{)"), "}\n{").toUtf8()), Access::Read);
    QStringList found;
    for (const QString& part : expected.split(' ')) {
        const QString name = part.section('=', 0, 0);
        const Field field = findField(review->snapshot(), name);
        QStringList values;
        for (Row row = 0; row < review->snapshot()->index->rowCount(); ++row)
            values << toQString(field.text(row)).remove(' ');
        found << name + '=' + values.join(',');
    }
    QCOMPARE(found.join(' '), expected);
    QCOMPARE(review->state().problemCount(), 0U);
}

void PredictionsTest::aValueOfUnclearMeaningIsRefused_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("cause");
    QTest::newRow("a probability or a confidence")
        << "id,title,llm_decision,llm_score\na,Bog,include,0.9\nb,Heath,exclude,0.95\nc,Shore,exclude,0.1\n"
        << "“llm_score” could be the probability of “yes”";
    QTest::newRow("no or not seen") << "id,title,label\na,Bog,1\nb,Heath,-1\nc,Shore,1\n" << "only 1 and -1";
    QTest::newRow("percentages") << "id,title,score\na,Bog,90%\nb,Heath,5%\n" << "“score” is left out";
}

void PredictionsTest::aValueOfUnclearMeaningIsRefused()
{
    QFETCH(QString, text);
    QFETCH(QString, cause);
    const Sandbox sandbox;
    const CliResult result = cli({"list", sandbox.write("r.csv", text.toUtf8())});
    QCOMPARE(result.exitCode, 1);
    VERIFY_CONTAINS(result.err, cause);
}

void PredictionsTest::aStrayWordHidesNoEarlierDecision()
{
    const Sandbox sandbox;
    const auto review =
        openReview(sandbox.write("chat.csv", "```csv\nid,title,included\na,A,1\nb,B,0\nc,C,ask\nd,D,0\ne,E,1\n```\n"),
                   Access::Read);
    QCOMPARE(review->snapshot()->index->rowCount(), 5U);
    QCOMPARE(idsWhere(review->snapshot(), "included@earlier:yes"), QStringList({"a", "e"}));
    VERIFY_CONTAINS(review->state().problems().at(0).toString(), "chat.csv:5");
}

void PredictionsTest::aLabelTableTakesTheUsualWords()
{
    const Sandbox sandbox;
    sandbox.write("r.csv.codebook.json", R"({"codebook":1,"questions":[{"key":"included","kind":"flag"},)"
                                         R"({"key":"places","kind":"multi","classes":["NA","wet, cold","dry"]}]})");
    const QString source = sandbox.write("r.csv", "id,title\na,Bog\nb,Heath\nc,Shore\n");
    const auto import = [&](const QByteArray& table) {
        return cli({"import-labels", source, sandbox.write("t.csv", table), "--rater", "ann"}).exitCode;
    };
    QCOMPARE(import("id,included\na,perhaps not\n"), 1);
    QCOMPARE(import("id,included,places,confidence,reason\na,Include,\"wet, cold; "
                    "dry\",0.9,1.50\nb,EXCLUDED,NA,,\nc,Maybe,,,\n"),
             0);
    const auto review = openReview(source);
    const Json first = entryOf(*review, "a", "ann");
    const Json second = entryOf(*review, "b", "ann");
    COMPARE_JSON(
        Json::array({first["included"], first["places"], first["reason"], second["included"], second["places"]}),
        R"([true,["wet, cold","dry"],"1.50",false,["NA"]])");
    QVERIFY(entryOf(*review, "c", "ann").is_null());
}

TIEBREAK_TEST_MAIN(PredictionsTest)
#include "predictions_test.moc"
