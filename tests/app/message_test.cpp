#include "app/analysis/messages.h"
#include "app/base/json/message_json.h"
#include "app/base/language.h"
#include "app/source/messages.h"
#include "tests/support/sandbox.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace tiebreak;
using namespace tiebreak::test;

class MessageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { setLanguage("en"); }
    void aCountChoosesThePlural();
    void aNestedMessageFollowsTheLanguage();
    void placeholdersInArgumentsStayText();
    void onlyMarkedNumbersAreLocalized();
    void sequelsFollowInOrder();
    void itSurvivesJson();
    void codesAreUnique();
};

void MessageTest::aCountChoosesThePlural()
{
    QCOMPARE(msg::codingUnfinished(1).text(), "Coding is unfinished on 1 record.");
    QCOMPARE(msg::codingUnfinished(2).text(), "Coding is unfinished on 2 records.");
    const MessageKind found{"found", "%Ln record(s) in %1"};
    QCOMPARE(found(0, QString("%n.csv")).text(), "0 records in %n.csv");
    setLanguage("fr");
    QCOMPARE(msg::codingUnfinished(0).text(), "Le codage est inachevé pour 0 notice.");
    QCOMPARE(msg::codingUnfinished(2).text(), "Le codage est inachevé pour 2 notices.");
}

void MessageTest::aNestedMessageFollowsTheLanguage()
{
    const Error error(msg::skippedRecord(msg::notAnObject()));
    QCOMPARE(error.text(), "Skipped a record: it is not a JSON object.");
    setLanguage("fr");
    VERIFY_CONTAINS(error.text(), "objet JSON");
    QVERIFY(!error.text().contains("Skipped"));
    QVERIFY(error.message() == msg::skippedRecord(msg::notAnObject()));
    QVERIFY(error.message() != msg::skippedRecord(msg::recordWithoutKeys()));
}

void MessageTest::placeholdersInArgumentsStayText()
{
    QCOMPARE(msg::repeatedId(QString("%2"), QString("%1")).text(),
             "The id %2 is repeated, so this record is called %1.");
    QCOMPARE(msg::cannotRead(QString("a"), msg::verbatim(QString("%1 %L2"))).text(), "Cannot read a: %1 %L2.");
}

void MessageTest::onlyMarkedNumbersAreLocalized()
{
    setLanguage("en");
    const MessageKind counted{"counted", "line %1, %L2 records"};
    QCOMPARE(counted(12345, 12345).text(), "line 12345, 12,345 records");
}

void MessageTest::sequelsFollowInOrder()
{
    const Message first = msg::verbatim(QString("First."));
    const Message second = msg::verbatim(QString("Second."));
    QCOMPARE(first.followedBy(second).text(), "First. Second.");
    QCOMPARE(asLines({Message(), first, Message(), second}).text(), "First.\nSecond.");
    QVERIFY(first.followedBy({}) == first);
    QVERIFY(asLines({}).isEmpty());
}

void MessageTest::itSurvivesJson()
{
    const Message message = msg::skippedLines(7, msg::jsonInvalidNear(QString("é\x1e\n"))).followedBy(msg::emptyFile());
    QVERIFY(messageFromJson(parseJson(toText(messageToJson(message)))) == message);
    QVERIFY(messageFromJson(parseJson("[1, 2]")).isEmpty());
}

void MessageTest::codesAreUnique()
{
    const QRegularExpression declaration(R"re(constexpr MessageKind \w+\{\s*"([^"]*)")re");
    QStringList codes;
    QDirIterator files(TIEBREAK_SOURCE_DIR "/app", {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString source = QString::fromUtf8(bytesOf(files.next()));
        for (const QRegularExpressionMatch& match : declaration.globalMatch(source)) {
            QVERIFY2(!codes.contains(match.captured(1)), qPrintable(match.captured(1)));
            codes << match.captured(1);
        }
    }
    QVERIFY(codes.contains("repeated_id"));
}

TIEBREAK_TEST_MAIN(MessageTest)
#include "message_test.moc"
