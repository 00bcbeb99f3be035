#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "app/codebook/outline.h"
#include "app/output/export/export.h"
#include "tests/support/sandbox.h"

using namespace tiebreak;
using namespace tiebreak::test;

class GuessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void predictionsAreFound_data();
    void predictionsAreFound();
    void anAmbiguousGuessIsRefusedAndNamesNoClass();
    void aStoredCodebookOutlastsALaterGuess();
    void anEditThatWouldOrphanLabelsIsRefused();
    void labelsOfAnotherFileWithTheSameIdsAreNotApplied();

    void aJoinKeepsTheQuestionsThatLabelsAnswer();
};

void GuessTest::predictionsAreFound_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("query");
    QTest::newRow("columns")
        << "record_id,Title,included,score_logistic,score_naive_bayes\n1,A,1,0.9,0.2\n2,B,0,0.1,0.3"
        << "id:1 title:a included@logistic:yes included@naive_bayes:no included@earlier:yes";
    QTest::newRow("teacher first") << "id,text,a_prob,b_prob\nx,Moss,0.9,0.2\ny,Fern,0.1,0.3"
                                   << "moss included@a:yes split:included";
    QTest::newRow("a dirty cell") << "id,title,score_a,score_b\nx,A,0.9,0.2\ny,B,#DIV/0!,0.3\nz,C,0.1,0.3"
                                  << "included@a:yes included@b:no";
    QTest::newRow("several labels in a cell")
        << "id,text,labels,p_a_cat,p_a_dog,p_a_eel,p_b_cat,p_b_dog,p_b_eel\nx,A,cat; "
           "eel,0.9,0.1,0.8,0.2,0.1,0.7\ny,B,dog,0.1,0.9,0.3,0.4,0.6,0.6"
        << "class@reference:cat class@reference:eel split.class@a@reference:no class@b:eel";
    QTest::newRow("scores that do not sum to 1") << "id,text,label,p_cat,p_dog\nx,A,Cat,0.9,0.6\ny,B,dog,0.1,0.3"
                                                 << "class@model:dog class@reference:dog";
    QTest::newRow("a round gap") << "id,title,score_a,score_b\nx,A,0.5,0.1\ny,B,0.2,0.3" << "gap:0.4";
    QTest::newRow("one score") << "id,title,probability\nx,A,0.9\ny,B,0.1" << "included@model:yes";
    QTest::newRow("class columns")
        << "id,title,p_a_cat,p_a_dog,p_b_cat,p_b_dog\nx,A,0.9,0.1,0.2,0.8\ny,B,0.3,0.7,0.4,0.6"
        << "class@a:cat class@b:dog";
    QTest::newRow("objects")
        << R"({"id":"x","title":"A","gpt":{"topic":{"cat":0.9,"dog":0.1}},"opus":{"topic":{"dog":0.7,"cat":0.3}}})"
        << "topic@gpt:cat topic@opus:dog";
    QTest::newRow("independent")
        << R"({"id":"x","title":"A","scores":{"a":{"cat":0.9,"dog":0.8},"b":{"cat":0.3,"dog":0.6}}})"
        << "class@a:cat class@b:dog split:class";
    QTest::newRow("named vector")
        << R"({"id":"x","title":"A","classes":["cat","dog"],"probs_a":[0.9,0.1],"probs_b":[0.2,0.8]})"
        << "class@a:cat class@b:dog";
    QTest::newRow("two questions")
        << R"({"id":"x","title":"A","kind_a":{"u":0.9,"v":0.1},"kind_b":{"u":0.6,"v":0.4},"spam_score_a":0.7,"spam_score_b":0.1})"
        << "kind@b:u split:spam";
    QTest::newRow("a stray label") << "id,message,label,p_cat,p_dog\na,A,N/"
                                      "A,0.9,0.1\nb,B,cat,0.2,0.8\nc,C,dog,0.3,0.7\nd,D,dog,0.3,0.7\ne,E,dog,0.4,0.6"
                                   << "class@reference:cat class@model:dog abstract:B";
    QTest::newRow("a confidence beside y_pred")
        << "id,text,y_true,y_pred,proba\na,A,cat,dog,0.6\nb,B,dog,cat,0.4\nc,C,eel,eel,0.9"
        << "class@reference:cat class@model:dog class.dog@model:0.6";
    QTest::newRow("a leading number") << "Ticket No.,text,score\nT-7,A,0.9\nT-9,B,0.1" << "id:T-9 included@model:no";
    QTest::newRow("none") << "id,title,share\nx,A,0.5" << "-has:included@final -has:exclusion_reason@final";
}

void GuessTest::predictionsAreFound()
{
    QFETCH(QString, text);
    QFETCH(QString, query);
    const Sandbox sandbox;
    const CliResult result = cli({"list", sandbox.write("r.csv", text.toUtf8()), "--where", query, "--count"});
    QVERIFY2(result.out == "1\n", qPrintable(result.err));
}

void GuessTest::anAmbiguousGuessIsRefusedAndNamesNoClass()
{
    const Sandbox sandbox;
    const QString source =
        sandbox.write("r.json", R"({"id":"x","title":"A","scores_a":[0.9,0.1],"scores_b":[0.2,0.8]})");
    const CliResult refused = cli({"list", source});
    QCOMPARE(refused.exitCode, 1);
    VERIFY_CONTAINS(refused.err, "nothing names their classes");
    COMPARE_JSON(cli({"codebook", source, "--draft"}).json()["questions"][0]["classes"], "[]");
    VERIFY_CONTAINS(cli({"info", sandbox.write("r.csv", "id,title,logistic,bayes\n1,A,0.3,0.4")}).err, "nothing says");
    VERIFY_CONTAINS(cli({"info", sandbox.write("r.csv", "id,title,score_a,score_b\n1,A,30,0.4")}).err,
                    "not all from 0 to 1");
}

void GuessTest::aStoredCodebookOutlastsALaterGuess()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.csv", "id,title,score_a,score_b\nx,A,0.9,0.2");
    label(*openReview(source), "x", "ann", R"({"included":true})");
    sandbox.write("r.csv", "id,title,score_c,score_d\nx,A,0.9,0.2");
    COMPARE_JSON(cli({"codebook", source}).json()["teachers"], R"(["a","b"])");
}

void GuessTest::anEditThatWouldOrphanLabelsIsRefused()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.realRecords());
    label(*review, "W3157856659", "ann", R"({"genre":"software"})");
    const std::string text = review->snapshot()->codebook().text;
    QCOMPARE(withOutline(text, outlineOf(text)), text);
    const auto objectionTo = [&](const std::function<void(Outline&)>& edit) {
        Outline outline = outlineOf(text);
        edit(outline);
        return orphanedBy(*review->snapshot(), *parseCodebook(withOutline(text, outline), {})).text();
    };
    QCOMPARE(objectionTo([](Outline& outline) { outline.questions[3].classes.replace("dataset", "poem"); }), "");
    VERIFY_CONTAINS(objectionTo([](Outline& outline) { outline.questions[3].classes.replace("software", "code"); }),
                    "software");
    VERIFY_CONTAINS(objectionTo([](Outline& outline) { outline.questions[3].key = "kind"; }), "genre");
    VERIFY_CONTAINS(objectionTo([](Outline& outline) { outline.id = "doi"; }), "must stay the id");
}

void GuessTest::labelsOfAnotherFileWithTheSameIdsAreNotApplied()
{
    const Sandbox sandbox;
    label(*openReview(sandbox.write("a.csv", "record_id,title\n1,Moss")), "1", "ann", R"({"included":true})");
    sandbox.write("b.csv.tiebreak", bytesOf(sandbox.path("a.csv.tiebreak")));
    const ReviewState state = openReview(sandbox.write("b.csv", "record_id,title\n1,Software"))->state();
    QVERIFY(idsWhere(state.snapshot, "is:labeled").isEmpty());
    VERIFY_CONTAINS(state.problems().at(0).message.text(), "another work");
}

void GuessTest::aJoinKeepsTheQuestionsThatLabelsAnswer()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.csv", "id,title\n1,One\n2,Two\n");
    label(*openReview(source), "1", "ann", R"({"included":false,"exclusion_reason":"off_topic"})");
    const auto joined = [&](const QString& from, const QString& name, const QByteArray& table) {
        cli({"join", from, sandbox.write(name + ".csv", table), "-o", sandbox.path(name + ".jsonl")});
        return openReview(sandbox.path(name + ".jsonl"), Access::Read)->snapshot();
    };
    const QString kept = "is:labeled -is:partial exclusion_reason@ann:off_topic ";
    const QStringList first{"1"};
    QCOMPARE(idsWhere(joined(source, "two", "id,score_a,score_b\n1,0.9,0.2\n2,0.1,0.2\n"), kept + "split:included"),
             first);
    QCOMPARE(idsWhere(joined(sandbox.path("two.jsonl"), "three", "id,score_c\n1,0.7\n"), kept + "included@c:yes"),
             first);
    QCOMPARE(idsWhere(joined(source, "other", "id,prob_relevant\n1,0.9\n2,0.2\n"), kept + "relevant@model:yes"), first);
    QCOMPARE(idsWhere(joined(source, "text", "id,summary\n1,Peat\n"), kept + "abstract:peat"), first);
    QCOMPARE(idsWhere(joined(source, "unclear", "id,scores\n1,\"[0.2,0.8]\"\n"), kept), first);

    QVERIFY(QFile::remove(sandbox.path("other.jsonl.codebook.json")));
    VERIFY_CONTAINS(cli({"info", sandbox.path("other.jsonl")}).err,
                    "label of ann answers no question of this codebook");
}

TIEBREAK_TEST_MAIN(GuessTest)
#include "guess_test.moc"
