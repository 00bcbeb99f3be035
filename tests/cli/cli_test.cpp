#include "tests/support/sandbox.h"

#include <QProcess>

using namespace tiebreak;
using namespace tiebreak::test;

class CliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void labelSaveAndExport();
    void listPrintsTheFieldsAsTyped();
    void exitCodes_data();
    void exitCodes();
    void aWriteNamesTheHolderOfTheLock();
    void theWindowsProgramExplainsItselfWithoutADisplay();
    void theMostTeachersThatACodebookAllowsAreListed();
    void namesMayBeSpelledInAnyScript_data();
    void namesMayBeSpelledInAnyScript();
    void anInvisibleCharacterInANameIsNamed();
};

void CliTest::labelSaveAndExport()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    const QStringList labelIt{"label", source, "W3157856659", "--curator", "coder1", "--json"};
    COMPARE_JSON(cli({"info", source, "--json"}).json()["records"], "5");
    QCOMPARE(cli(labelIt + QStringList{"--set", "genre=methods", "--set", "categories="}).exitCode, 0);
    const Json entry = cli(labelIt + QStringList{"--set", "about_ca_topic=1", "--unset", "genre"}).json();
    COMPARE_JSON(Json::array({entry["categories"], entry["genre"], entry["about_ca_topic"], entry["revision"]}),
                 "[[],null,true,2]");
    QCOMPARE(bytesOf(source + "/W3157856659.txt"), bytesOf(":/samples/W3157856659.txt"));

    COMPARE_JSON(
        cli({"export", source, "-o", sandbox.path("out.csv"), "--where", "by:coder1", "--json"}).json()["exported"],
        "1");
    QVERIFY(bytesOf(sandbox.path("out.csv")).startsWith("\xef\xbb\xbfid,doi,title,"));
    COMPARE_JSON(cli({"save", source, "--json"}).json(), R"({"written":1})");
    COMPARE_JSON(cli({"save", source, "--json"}).json(), R"({"written":0})");
    QCOMPARE(cli(labelIt + QStringList{"--remove"}).exitCode, 0);
    cli({"save", source});
    QCOMPARE(bytesOf(source + "/W3157856659.txt"), bytesOf(":/samples/W3157856659.txt"));
}

void CliTest::listPrintsTheFieldsAsTyped()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    QCOMPARE(cli({"list", source, "--where", "split:genre", "--count"}).out, "2\n");
    COMPARE_JSON(
        cli({"list", source, "--sort", "gap.genre", "--desc", "--limit", "1", "--json", "--fields",
             "id,Year,genre@gemma,categories@gemma,routes.ca_aff,abstract"})
            .json(),
        R"({"id":"W3189640247","Year":2021,"genre@gemma":"empirical","categories@gemma":[],"routes.ca_aff":true,"abstract":null})");
}

void CliTest::exitCodes_data()
{
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<int>("exitCode");
    QTest::addColumn<QString>("message");
    QTest::newRow("no command") << "" << 2 << "Usage";
    QTest::newRow("unknown command") << "lst S" << 2 << "“list”";
    QTest::newRow("unknown option") << "list S --nope" << 2 << "nope";
    QTest::newRow("bad query") << "list S --where yeer:1" << 2 << "character 1";
    QTest::newRow("column as field") << "list S --fields codex.genre" << 2 << "“genre@codex”";
    QTest::newRow("field as column") << "export S -o S.csv --columns genre@codex" << 2 << "“codex.genre”";
    QTest::newRow("bad limit") << "list S --limit x" << 2 << "whole number";
    QTest::newRow("no source") << "info /no/such/file" << 1 << "/no/such/file";
    QTest::newRow("skipped") << "info S" << 0 << "r.jsonl:2:";
    QTest::newRow("strict") << "info S --strict" << 1 << "--strict";
    QTest::newRow("no curator") << "label S W1 --set genre=other" << 2 << "--curator";
    QTest::newRow("reserved name") << "label S W1 --curator final --set genre=other" << 2 << "taken";
    QTest::newRow("unknown class") << "label S W1 --curator a --set genre=metods" << 2 << "“methods”";
    QTest::newRow("unknown id") << "label S W9 --curator a --set genre=other" << 1 << "W9";
    QTest::newRow("no domain") << "label S W1 --curator a --set categories=metaresearch" << 1 << "Domain";
    QTest::newRow("stray domain") << "label S W1 --curator a --set domain=methods" << 1 << "only answered";
    QTest::newRow("export over source") << "export S -o S" << 1 << "never overwrites";
    QTest::newRow("demo over records") << "demo S" << 1 << "other records";
}

void CliTest::exitCodes()
{
    QFETCH(QString, arguments);
    QFETCH(int, exitCode);
    QFETCH(QString, message);
    const Sandbox sandbox;
    const QString source = sandbox.write("r.jsonl", "{\"id\":\"W1\"}\n{\"id\":\n");
    QStringList words = arguments.split(' ', Qt::SkipEmptyParts);
    words.replaceInStrings(QRegularExpression("^S"), source);
    const CliResult result = cli(words);
    VERIFY_CONTAINS(result.err, message);
    QCOMPARE(result.exitCode, exitCode);
    QVERIFY(!QFileInfo::exists(source + ".tiebreak"));
}

void CliTest::aWriteNamesTheHolderOfTheLock()
{
    const Sandbox sandbox;
    const QString source = sandbox.realRecords();
    const auto holder = openReview(source);
    const CliResult result = cli({"save", source});
    QCOMPARE(result.exitCode, 1);
    VERIFY_CONTAINS(result.err, QString::number(QCoreApplication::applicationPid()));
    QCOMPARE(cli({"list", source, "--count"}).out, "5\n");
}

void CliTest::theWindowsProgramExplainsItselfWithoutADisplay()
{
    QVERIFY(runProgram("tiebreak", {"--help"}).out.contains("--curator"));
    const CliResult result = runProgram("tiebreak", {});
    QCOMPARE(result.exitCode, 1);
    VERIFY_CONTAINS(result.err, "tiebreak-cli");
}

void CliTest::theMostTeachersThatACodebookAllowsAreListed()
{
    const Sandbox sandbox;
    Json record{{"id", "r1"}, {"title", "Moss"}};
    Json codebook = parseJson(
        R"({"codebook":1,"questions":[{"key":"hit","kind":"flag","scores":"score_{teacher}","threshold":0.5}]})");
    for (int number = 1; number <= 32; ++number) {
        codebook["teachers"].push_back("t" + std::to_string(number));
        record["score_t" + std::to_string(number)] = number == 32 ? 0.9 : 0.1;
    }
    sandbox.write("r.jsonl.codebook.json", QByteArray::fromStdString(toText(codebook)));
    const QString source = sandbox.write("r.jsonl", QByteArray::fromStdString(toText(record)));
    // If the cost doubled with each teacher, the limit on processor time would end the program.
    QProcess capped;
    capped.start("sh", {"-c", R"(ulimit -t 5; exec "$0" list "$1" --where 'hit@*:yes' --fields 'hit@*' --json)",
                        TIEBREAK_BIN_DIR "/tiebreak-cli", source});
    QVERIFY(capped.waitForFinished(120000));
    QVERIFY2(capped.exitStatus() == QProcess::NormalExit && capped.exitCode() == 0,
             capped.readAllStandardError().constData());
    const Json answers = parseJson(capped.readAllStandardOutput().toStdString())["hit@*"];
    COMPARE_JSON(Json::array({answers.front(), answers.back()}), R"(["no","yes"])");
}

void CliTest::namesMayBeSpelledInAnyScript_data()
{
    QTest::addColumn<QString>("name");
    QTest::newRow("Persian, with a non-joiner") << "علی\u200cرضا";
    QTest::newRow("Sinhala, with a joiner") << "ශ්\u200dරී";
    QTest::newRow("Hindi, ending in a vowel sign") << "सीता";
    QTest::newRow("a combining accent") << "Rene\u0301";
}

void CliTest::namesMayBeSpelledInAnyScript()
{
    QFETCH(QString, name);
    const Sandbox sandbox;
    const QString source = sandbox.demo(5);
    QCOMPARE(cli({"label", source, "DEMO0000001", "--curator", name, "--set", "genre=review"}).exitCode, 0);
    QCOMPARE(cli({"save", source}).exitCode, 0);
    QCOMPARE(cli({"list", source, "--where", "by:\"" + name + '"', "--count"}).out, "1\n");
    QCOMPARE(cli({"sample", source, "--name", name, "--size", "3", "--seed", "1"}).exitCode, 0);
    QCOMPARE(cli({"list", source, "--where", "sample:\"" + name + '"', "--count"}).out, "3\n");
}

void CliTest::anInvisibleCharacterInANameIsNamed()
{
    const Sandbox sandbox;
    const QString source = sandbox.demo(5);
    for (const char* code : {"200B", "200C", "202E", "2060"}) {
        const QString name = QString("an") + QChar(QByteArray(code).toUShort(nullptr, 16)) + 'n';
        const CliResult refused = cli({"label", source, "DEMO0000001", "--curator", name, "--set", "genre=review"});
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.err, "U+" + QString::fromLatin1(code));
        QCOMPARE(cli({"sample", source, "--name", name, "--size", "3"}).exitCode, 2);
    }
}

TIEBREAK_TEST_MAIN(CliTest)
#include "cli_test.moc"
