#include "tests/support/searches.h"

#include <QFileInfo>
#include <QImage>
#include <QTest>

using namespace tiebreak;
using namespace tiebreak::test;

class ScreeningCliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFlowIsWrittenInEveryFormat();
    void aPlainSourceKeepsItsKeysAndGetsAFigure();
    void aPackOfFullTextsKeepsTheFirstStage();
    void aReasonCanBeRenamedAndTheStagesStay();
};

void ScreeningCliTest::theFlowIsWrittenInEveryFormat()
{
    const Sandbox sandbox;
    const QString folder = startMadeUpScreening(sandbox, "ann");
    for (const QString& id : QStringList{"1", "2"})
        cli({"label", folder, id, "--curator", "ann", "--set", "abstract_passes=yes"});
    cli({"label", folder, "1", "--curator", "ann", "--set", "included=yes"});
    cli({"label", folder, "2", "--curator", "ann", "--set", "included=no", "--set",
         "exclusion_reason=Letter, comment or news"});
    for (const QString& type : QStringList{"svg", "png", "pdf"})
        QCOMPARE(cli({"flow", folder, "-o", sandbox.path("flow." + type)}).exitCode, 0);
    QVERIFY(bytesOf(sandbox.path("flow.svg")).contains(">Letter, comment or news<"));
    QCOMPARE(QImage(sandbox.path("flow.png")).width(), 3040);
    QVERIFY(bytesOf(sandbox.path("flow.pdf")).startsWith("%PDF"));
    QCOMPARE(cli({"flow", folder, "-o", sandbox.path("flow.doc")}).exitCode, 2);
    QCOMPARE(cli({"flow", folder, "-o", folder + "/searches/flow.svg"}).exitCode, 1);

    const Json result =
        cli({"flow", folder, "--included", sandbox.path("in.ris"), "--excluded", sandbox.path("out.csv"), "--json"})
            .json();
    QCOMPARE(result["finished"], false);
    QCOMPARE(result["stages"].back()["stage"], "Included");
    QCOMPARE(result["stages"].back()["records"], 1);
    QCOMPARE(cli({"list", sandbox.path("in.ris"), "--fields", "title", "--json"}).json()["title"],
             titleOfWork(1).toStdString());
    QVERIFY(bytesOf(sandbox.path("out.csv")).endsWith(",Wall Botany,,\"Letter, comment or news\",\r\n"));
}

void ScreeningCliTest::aPlainSourceKeepsItsKeysAndGetsAFigure()
{
    const Sandbox sandbox;
    const QString source = sandbox.write("r.csv", csvOfWorks({1, 2, 3}));
    cli({"label", source, "P1", "--curator", "ann", "--set", "included=no"});
    QStringList lines;
    const Json result = cli({"flow", source, "--json", "-o", sandbox.path("flow.svg")}).json();
    for (const Json& stage : result["stages"])
        lines << QString::fromStdString(scalarText(stage["stage"]) + ' ' + toText(stage["records"]));
    QCOMPARE(lines.join(", "), "Identified 3, Duplicates 0, Awaiting a decision 2, Screened 1, Excluded 1, Excluded: "
                               "No reason given 1, Included 0");
    QCOMPARE(cli({"list", source, "--count", "--where", QString::fromStdString(result["stages"][5]["query"])}).out,
             "1\n");
    QVERIFY(!bytesOf(sandbox.path("flow.svg")).contains("retrieval"));
    QCOMPARE(cli({"screening", source}).exitCode, 2);
}

void ScreeningCliTest::aPackOfFullTextsKeepsTheFirstStage()
{
    const Sandbox sandbox;
    const QString folder = startMadeUpScreening(sandbox);
    for (const QString& name : QStringList{"ann", "bob"})
        cli({"label", folder, "4", "--curator", name, "--set", "abstract_passes=yes"});
    QCOMPARE(cli({"screening", folder, "--deal", "--json"}).json()["full_texts"]["screeners"]["bob"]["left"], 1);
    const QString pack = sandbox.path("bob.jsonl");
    cli({"export", folder, "-o", pack, "--blind", "--where", "assigned.full_texts:bob"});
    cli({"label", pack, "4", "--curator", "bob", "--set", "included=no", "--set",
         "exclusion_reason=letter_comment_or_news"});
    cli({"label", pack, "4", "--curator", "bob", "--set", "included=yes"});
    QCOMPARE(cli({"list", pack, "--where", "is:partial", "--count"}).out, "0\n");
    for (const int imported : {1, 0})
        QCOMPARE(cli({"import-labels", folder, pack + ".tiebreak", "--json"}).json()["imported"], imported);
    QCOMPARE(cli({"list", folder, "--where", "abstract_passes@bob:yes included@bob:yes", "--count"}).out, "1\n");
}

void ScreeningCliTest::aReasonCanBeRenamedAndTheStagesStay()
{
    const Sandbox sandbox;
    const QString folder = startMadeUpScreening(sandbox, "ann");
    cli({"label", folder, "1", "--curator", "ann", "--set", "abstract_passes=yes", "--set", "included=no", "--set",
         "exclusion_reason=letter_comment_or_news"});
    QCOMPARE(cli({"codebook", folder, "--rename", "exclusion_reason.letter_comment_or_news=No study"}).exitCode, 0);
    QCOMPARE(cli({"codebook", folder, "--rename", "abstract_passes=first"}).exitCode, 0);
    VERIFY_CONTAINS(QString::fromUtf8(cli({"flow", folder}).out).simplified(), "Excluded: No study 1");
    QCOMPARE(cli({"assign", folder, "--name", "abstracts", "--remove"}).exitCode, 2);
}

TIEBREAK_TEST_MAIN(ScreeningCliTest)
#include "screening_test.moc"
