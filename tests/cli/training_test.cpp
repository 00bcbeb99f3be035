#include "tests/support/figures.h"

#include <QSet>

using namespace tiebreak;
using namespace tiebreak::test;

class TrainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFilesLabelsCountAndCorrectionsWin();
    void aSampleAndItsDuplicatesStayOut();
    void oneTextIsNeverInTwoSplits();
    void everyQuestionHasOneColumn();
};

namespace {

Json trainingSet(const QString& source, const QString& path, const QStringList& more = {})
{
    return cli(QStringList{"export", source, "-o", path, "--preset", "training", "--json"} + more).json();
}

} // namespace

void TrainingTest::theFilesLabelsCountAndCorrectionsWin()
{
    const Sandbox sandbox;
    const QString source = fieldNotes(sandbox);
    {
        const auto review = openReview(source);
        label(*review, "n0", "ann", R"({"class":"fen","via":{"class":"v2"}})");
        label(*review, "n1", "ann", R"({"class":"heath"})");
    }
    const QString path = sandbox.path("t.csv");
    const Json result = trainingSet(source, path, {"--card"});
    COMPARE_JSON(Json({result["exported"], result["taken"], result["files"][0]["classes"]}),
                 R"([400,1,{"class":{"bog":132,"fen":134,"heath":134}}])");
    QVERIFY(bytesOf(path).startsWith(
        "id,text,class\r\nn0,Made-up note 0,fen\r\nn1,Made-up note 1,heath\r\nn2,Made-up note 2,bog\r\n"));
    VERIFY_CONTAINS(QString::fromUtf8(bytesOf(path + ".card.md")), "| `class` | `fen` | 134 |");
    VERIFY_CONTAINS(QString::fromUtf8(bytesOf(path + ".card.md")), "Included: 1 answer taken from a teacher.");
    QCOMPARE(cli({"list", path, "--where", "class@reference:fen", "--count"}).out, "134\n");

    // The label that the curator replaced does not come back in its place.
    COMPARE_JSON(trainingSet(source, path, {"--without-taken"})["exported"], "399");
    QVERIFY(bytesOf(path).startsWith("id,text,class\r\nn1,"));
    VERIFY_CONTAINS(cli({"export", source, "-o", path, "--split", "8,1,1"}).err, "--preset training");
}

void TrainingTest::aSampleAndItsDuplicatesStayOut()
{
    const Sandbox sandbox;
    const QString source =
        sandbox.write("r.csv", "id,title,abstract,doi,included\na,Drawn,Text,10.1/x,1\nb,Other title,,10.1/X,1\n"
                               "c,DRAWN,text,,0\nd,Kept?,Yes,,0\ne,No label,,,\nf,=1+1,,,1\n");
    QCOMPARE(cli({"sample", source, "--name", "audit", "--size", "1", "--seed", "1", "--where", "id:a"}).exitCode, 0);
    const QString path = sandbox.path("t.jsonl");
    const Json result = trainingSet(source, path);
    COMPARE_JSON(Json({result["exported"], result["sampled"], result["unlabeled"]}), "[2,3,1]");
    COMPARE_JSON(Json({jsonLines(bytesOf(path))[0]["text"], jsonLines(bytesOf(path))[1]["text"]}),
                 R"(["Kept? Yes","=1+1"])");
    COMPARE_JSON(trainingSet(source, path, {"--with-samples"})["exported"], "5");
    VERIFY_CONTAINS(QString::fromUtf8(bytesOf(path)), R"("text":"Drawn. Text","included":"yes")");
    VERIFY_CONTAINS(QString::fromUtf8(cli({"export", source, "-o", sandbox.path("t.csv"), "--preset", "training"}).out),
                    "An apostrophe goes before 1 text");
    QVERIFY(bytesOf(sandbox.path("t.csv")).contains("f,'=1+1,yes"));
}

void TrainingTest::oneTextIsNeverInTwoSplits()
{
    const Sandbox sandbox;
    QByteArray table = "id,text,label\n";
    for (int number = 0; number < 200; ++number)
        table += QString("%1,tweet %2,%3\n")
                     .arg(number)
                     .arg(number % 50)
                     .arg(number % 50 < 10 ? QString("rare") : QString("usual"))
                     .toUtf8();
    const Json files =
        trainingSet(sandbox.write("r.csv", table), sandbox.path("t.json"), {"--split", "80,10,10"})["files"];
    COMPARE_JSON(files[2]["classes"], R"({"class":{"rare":4,"usual":16}})");
    qsizetype texts = 0;
    for (const Json& file : files) {
        QSet<QString> own;
        for (const Json& record :
             parseJson(bytesOf(QString::fromStdString(file["file"].get<std::string>())).toStdString()))
            own << QString::fromStdString(record["text"].get<std::string>());
        texts += own.size();
    }
    QCOMPARE(texts, 50);
}

void TrainingTest::everyQuestionHasOneColumn()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    cli({"label", source, "W3157856659", "--curator", "ann", "--set", "categories=sts,open_science"});
    cli({"label", source, "W2121207198", "--curator", "ann", "--set", "categories=", "--set", "genre=methods"});
    const QString path = sandbox.path("t.csv");
    COMPARE_JSON(trainingSet(source, path)["exported"], "2");
    const QString text = QString::fromUtf8(bytesOf(path));
    VERIFY_CONTAINS(text, "id,text,categories,domain,study_design,genre,about_ca_system,about_ca_topic\r\n");
    VERIFY_CONTAINS(text, ",\"sts; open_science\",");
    QCOMPARE(cli({"list", path, "--where", "categories@reference:none genre@reference:methods", "--count"}).out, "1\n");
    for (const QStringList& wrong : {QStringList{"t.ris", "--preset", "training"},
                                     {"t.csv", "--preset", "other"},
                                     {"t.csv", "--with-samples"},
                                     {"t.csv", "--preset", "training", "--blind"}})
        QCOMPARE(cli(QStringList{"export", source, "-o", sandbox.path(wrong.front())} + wrong.mid(1)).exitCode, 2);
}

TIEBREAK_TEST_MAIN(TrainingTest)
#include "training_test.moc"
