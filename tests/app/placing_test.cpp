#include "app/source/formats/lines.h"
#include "tests/support/sandbox.h"

#include <QDir>

using namespace tiebreak;
using namespace tiebreak::test;

/// A label stays with its work when the source is made anew, and goes into no other record.
class PlacingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLabelFollowsItsWorkWhenIdsAreSwapped_data();
    void aLabelFollowsItsWorkWhenIdsAreSwapped();
    void aConflictedCopyInAFolderTakesNoLabel();
    void everyRecordOfARepeatedIdGetsItsOwnMergedLabel();
    void aRecordIsNeverWrittenPastALimit_data();
    void aRecordIsNeverWrittenPastALimit();
};

namespace {

constexpr const char* codebook = R"({"codebook":1,"text":"text","questions":[{"key":"included","kind":"flag"}]})";

} // namespace

void PlacingTest::aLabelFollowsItsWorkWhenIdsAreSwapped_data()
{
    QTest::addColumn<QByteArray>("labeled");
    QTest::addColumn<QByteArray>("other");
    QTest::newRow("no title") << QByteArray(R"("text":"Mosses cover the wall.")")
                              << QByteArray(R"("text":"The ferry was late.")");
    QTest::newRow("one title, two DOIs") << QByteArray(R"("title":"Editorial","doi":"10.5555/moss","text":"Mosses")")
                                         << QByteArray(R"("title":"Editorial","doi":"10.5555/kelp","text":"Kelp")");
    QTest::newRow("one title, two texts") << QByteArray(R"("title":"Editorial","text":"Mosses cover the wall.")")
                                          << QByteArray(R"("title":"Editorial","text":"The ferry was late.")");
    QTest::newRow("two titles") << QByteArray(R"("title":"Mosses of the north")")
                                << QByteArray(R"("title":"Kelp forests")");
}

void PlacingTest::aLabelFollowsItsWorkWhenIdsAreSwapped()
{
    QFETCH(QByteArray, labeled);
    QFETCH(QByteArray, other);
    const Sandbox sandbox;
    sandbox.write("s.jsonl.codebook.json", codebook);
    const auto numbered = [&](const QByteArray& first, const QByteArray& second) {
        return sandbox.write("s.jsonl", R"({"id":"1",)" + first + "}\n" + R"({"id":"2",)" + second + "}\n");
    };
    label(*openReview(numbered(labeled, other)), "1", "ann", R"({"included":true})");
    const auto review = openReview(numbered(other, labeled));
    QCOMPARE(idsWhere(review->snapshot(), "by:ann"), QStringList{"2"});

    label(*review, "1", "ann", R"({"included":false})");
    review->sync().save({});
    const std::vector<Json> records = jsonLines(bytesOf(review->source()));
    COMPARE_JSON(Json::array({records[0]["direct_labels"][0]["included"], records[1]["direct_labels"][0]["included"]}),
                 "[false,true]");
}

void PlacingTest::aConflictedCopyInAFolderTakesNoLabel()
{
    const Sandbox sandbox;
    const QByteArray records = "{\"id\":\"r1\",\"title\":\"Moss\"}\n{\"id\":\"r2\",\"title\":\"Fern\"}\n";
    const QString part = sandbox.write("source/part.jsonl", records);
    label(*openReview(sandbox.path("source")), "r2", "ann", R"({"included":true})");
    const QString copy = sandbox.write("source/part (conflicted copy).jsonl", records);
    QCOMPARE(openReview(sandbox.path("source"))->sync().save({}), 1U);
    VERIFY_CONTAINS(QString::fromUtf8(bytesOf(part)), "human:ann");
    QCOMPARE(bytesOf(copy), records);
}

void PlacingTest::everyRecordOfARepeatedIdGetsItsOwnMergedLabel()
{
    const Sandbox sandbox;
    constexpr int count = 600;
    QByteArray ours;
    QByteArray theirs;
    for (int number = 0; number < count; ++number) {
        const QByteArray start = R"({"id":"r","title":"Moss )" + QByteArray::number(number) + '"';
        ours += start + "}\n";
        theirs += start + R"(,"direct_labels":[{"model":"human:bob","revision":1,"included":)" +
                  (number % 3 == 0 ? "true" : "false") + "}]}\n";
    }
    sandbox.write("s.jsonl.codebook.json", codebook);
    const auto review = openReview(sandbox.write("s.jsonl", ours));
    QCOMPARE(mergeInto(*review, {sandbox.write("bob.jsonl", theirs)}).total.added, Count{count});
    const QStringList included = idsWhere(review->snapshot(), "included@bob:yes");
    QCOMPARE(included.size(), count / 3);
    QCOMPARE(included.mid(0, 3), QStringList({"r", "r#4", "r#7"}));
}

void PlacingTest::aRecordIsNeverWrittenPastALimit_data()
{
    QTest::addColumn<QByteArray>("members");
    QTest::newRow("size") << R"("text":")" + QByteArray(largestRecord - 80, 'x') + '"';
    QByteArrayList keys;
    for (std::size_t number = 1; number < mostKeysInAnObject; ++number)
        keys << "\"k" + QByteArray::number(qulonglong{number}) + "\":1";
    QTest::newRow("keys") << keys.join(',');
}

void PlacingTest::aRecordIsNeverWrittenPastALimit()
{
    QFETCH(QByteArray, members);
    const Sandbox sandbox;
    sandbox.write("s.jsonl.codebook.json", codebook);
    const QString source = sandbox.write("s.jsonl", R"({"id":"small","title":"Moss"})"
                                                    "\n"
                                                    R"({"id":"big",)" +
                                                        members + "}\n");
    {
        const auto review = openReview(source);
        label(*review, "small", "ann", R"({"included":true})");
        label(*review, "big", "ann", R"({"included":true})");
        VERIFY_CONTAINS(failureOf([&] { review->sync().save({}); }), "big");
    }
    QCOMPARE(bytesOf(source).count("human:ann"), 1);
    QDir(sandbox.path("xdg_cache_home")).removeRecursively();
    QCOMPARE(idsWhere(openReview(source)->snapshot(), "included@ann:yes"), QStringList({"small", "big"}));
}

TIEBREAK_TEST_MAIN(PlacingTest)
#include "placing_test.moc"
