#include "app/base/duckdb.h"
#include "app/base/random.h"
#include "app/base/text.h"
#include "app/output/export/export.h"
#include "app/review/merge/merge.h"
#include "app/review/merge/merge_log.h"
#include "tests/support/sandbox.h"

using namespace tiebreak;
using namespace tiebreak::test;

class MergeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRealLabelFilesMerge();
    void aTableListsWhatItCannotTake();
    void noColumnIsPassedOverInSilence();
    void aModelStaysAModel();
    void aNameInTwoCasesIsOneRater();
    void aDifferingRowWaitsForAChoice();
    void anyOrderOfCopiesGivesTheLatest();
    void aReviewFileCarriesRemovals();
    void anUndoneMergeCanBeMadeAgain();
    void aBlindPackComesBackInEveryFormat();
    void anExportedTableMergesIntoAnotherCopy();
    void anExportsHeadingsMayBeInAnyCase();
    void aColumnThatEndsInKindIsNotAlwaysARater();
    void aModelIsNotMistakenForATeacherInAnotherCase();
    void severalModelsLabelFilesMergeOnce();
};

namespace {

/// "imported unchanged unknown rejected"
QString mergeFile(Review& review, const MergeRequest& request)
{
    const MergeOutcome outcome = mergeInto(review, request);
    return QString("%1 %2 %3 %4")
        .arg(outcome.total.imported())
        .arg(outcome.total.same + outcome.total.older)
        .arg(outcome.unknownIds.size())
        .arg(outcome.rejected.size());
}

QString genreBy(const Review& review, const std::string& id, const QString& curator)
{
    return toQString(scalarText(member(entryOf(review, id, curator), "genre")));
}

void exportAll(const Review& review, const ExportRequest& request)
{
    exportRecords(review.snapshot(), Selection(review.snapshot(), {}, {}).rows(), request, {});
}

constexpr const char* one = "DEMO0000001";
constexpr const char* two = "DEMO0000002";

} // namespace

void MergeTest::theRealLabelFilesMerge()
{
    if (sharedData("metacan/round1").isEmpty())
        QSKIP("The reference data is not beside the project.");
    const Sandbox sandbox;
    const auto review = openReview(sandbox.write("works.json", bytesOf(sharedData("metacan/round1/works.json"))));
    for (const QString& name : {QString("codex"), QString("grok"), QString("opus")}) {
        const MergeRequest request{sharedData("metacan/round1/labels_" + name + ".json"), name, true};
        QCOMPARE(mergeFile(*review, request), "20 0 5 0");
        QCOMPARE(mergeFile(*review, request), "0 20 5 0");
    }
    QCOMPARE(idsWhere(review->snapshot(), "is:unlabeled has:genre@direct-codex has:genre@grok has:genre@opus").size(),
             20);
    QCOMPARE(review->sync().save({}), 20U);
    QCOMPARE(bytesOf(review->source()).count("direct model label, unvalidated"), 60);
}

void MergeTest::noColumnIsPassedOverInSilence()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(3));
    const MergeRequest request{sandbox.write("t.csv",
                                             "Id,Rater,Study Design,About-Ca-Topic,categories,about_ca_system,gnere\n"
                                             "https://openalex.org/demo0000001,ann,qualitative,Y,none,no,review\n"
                                             "DEMO0000002,ann,qualitative,0.01,none,no,review\n")};
    const MergeOutcome outcome = mergeInto(*review, request);
    const Json entry = entryOf(*review, one, "ann");
    COMPARE_JSON(Json::array({entry["study_design"], entry["about_ca_topic"]}), R"(["qualitative",true])");
    QCOMPARE(outcome.cautions.size(), 1U);
    QCOMPARE(outcome.cautions[0].text(), "The table has no column for these questions: genre");
    VERIFY_CONTAINS(outcome.rejected.at(0).message.text(), "has no class “0.01”. It can be: yes, no.");
}

void MergeTest::aTableListsWhatItCannotTake()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(9));
    const MergeRequest request{sandbox.write("t.csv", "ID;Rater;categories;domain;Genre;about_ca_topic;confidence\r\n"
                                                      "DEMO0000001;ann;\"sts; Open science\";;Review;TRUE;High\r\n"
                                                      "DEMO0000001;bob;none;;;0;\r\n"
                                                      "DEMO0000002;ann;metaresearch;;;;\r\n"
                                                      "DEMO0000003;ann;;;revue;;\r\n"
                                                      "DEMO0000004;ann;;;;;\r\n"
                                                      "DEMO0000001;ann;;;other;;\r\n"
                                                      "W1;ann;;;other;;\r\n"
                                                      "DEMO0000005;;;;other;;\r\n"
                                                      "DEMO0000006;ann;sts;methods;;;\r\n")};
    const Incoming incoming = readIncoming(*review->snapshot(), request, {});
    const MergeOutcome preview = review->preview(Merge{&incoming, request});
    QStringList lines;
    for (const Problem& problem : preview.rejected)
        lines << QString::number(problem.line);
    QCOMPARE(lines.join(' '), "4 5 7 9 10");
    VERIFY_CONTAINS(preview.rejected[1].message.text(), "Did you mean “review”?");
    QCOMPARE(preview.unknownIds, QStringList{"W1"});
    QVERIFY(!QFileInfo::exists(review->state().notes->reviewPath));

    QCOMPARE(mergeFile(*review, request), "2 0 1 5");
    const Json entry = entryOf(*review, one, "ann");
    COMPARE_JSON(
        Json::array({entry["categories"], entry["about_ca_topic"], entry["confidence"], entry["saw_predictions"]}),
        R"([["sts","open_science"],true,"high",null])");
    COMPARE_JSON(entryOf(*review, one, "bob")["categories"], "[]");
    VERIFY_CONTAINS(failureOf([&] { mergeFile(*review, {sandbox.write("u.csv", "id,color\nDEMO0000001,red\n")}); }),
                    "holds no labels");
    VERIFY_CONTAINS(failureOf([&] { mergeFile(*review, {sandbox.write("v.csv", "id,genre\nDEMO0000001,other\n")}); }),
                    "whose labels");
}

void MergeTest::aNameInTwoCasesIsOneRater()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(3));
    const QString table = sandbox.write("t.csv", "id,rater,genre\nDEMO0000001,Ann,review\nDEMO0000002,ANN,other\n");
    QCOMPARE(mergeFile(*review, {table}), "2 0 0 0");
    QCOMPARE(review->snapshot()->labels.raterIds().count("human:ANN"), 0U);
    QCOMPARE(idsWhere(review->snapshot(), "by:Ann").size(), 2);
}

void MergeTest::aModelStaysAModel()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(3));
    const QString table = sandbox.write("t.json", R"([{"id":"DEMO0000001","genre":"review"}])");
    QCOMPARE(mergeFile(*review, {table, "opus", true}), "1 0 0 0");
    VERIFY_CONTAINS(failureOf([&] { mergeFile(*review, {table, "Opus"}); }), "is a model here");
    VERIFY_CONTAINS(failureOf([&] { mergeFile(*review, {table, "gemma"}); }), "is a model here");

    review->sync().save({});
    const auto other = openReview(sandbox.demo(3, "other.jsonl"));
    QCOMPARE(mergeFile(*other, {review->source()}), "1 0 0 0");
    QCOMPARE(idsWhere(other->snapshot(), "genre@opus:review is:unlabeled -has:genre@final").size(), 1);
}

void MergeTest::aDifferingRowWaitsForAChoice()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(3));
    const QString first = sandbox.write("a.csv", "id,genre\nDEMO0000001,review\n");
    const QString corrected = sandbox.write("b.csv", "id,genre\nDEMO0000001,other\n");
    QCOMPARE(mergeFile(*review, {first, "ann"}), "1 0 0 0");
    QCOMPARE(mergeFile(*review, {sandbox.write("c.csv", "id,about_ca_topic\nDEMO0000001,no\n"), "ann"}), "1 0 0 0");
    QCOMPARE(mergeFile(*review, {first, "ann"}), "0 1 0 0");
    QCOMPARE(mergeFile(*review, {corrected, "ann"}), "0 0 0 1");
    QCOMPARE(mergeFile(*review, {corrected, "ann", false, true}), "1 0 0 0");
    QCOMPARE(idsWhere(review->snapshot(), "genre@ann:other about_ca_topic@ann:no").size(), 1);
    removeLabel(*review, one, "ann");
    QCOMPARE(mergeFile(*review, {corrected, "ann"}), "0 0 0 1");
}

void MergeTest::anyOrderOfCopiesGivesTheLatest()
{
    const Sandbox sandbox;
    Random random(3);
    const QStringList genres{"review", "methods", "other", "dataset"};
    const QStringList curators{"ann", "bob"};
    const auto theirs = openReview(sandbox.demo(4, "theirs.jsonl"));
    const QStringList ids = idsWhere(theirs->snapshot(), {});
    QStringList copies;
    for (int round = 0; round < 5; ++round) {
        for (int edit = 0; edit < 5; ++edit)
            label(*theirs, random.pick(ids).toStdString(), random.pick(curators),
                  toText({{"genre", random.pick(genres).toStdString()}}));
        theirs->sync().save({});
        const bool isReviewFile = round % 2 == 0;
        copies << sandbox.write(QString("copy%1").arg(round),
                                bytesOf(isReviewFile ? theirs->state().notes->reviewPath : theirs->source()));
    }
    for (int round = 0; round < 6; ++round) {
        const auto ours = openReview(sandbox.demo(4, QString("ours%1.jsonl").arg(round)));
        for (qsizetype at = copies.size() - 1; at > 0; --at)
            copies.swapItemsAt(at, static_cast<qsizetype>(random.below(at + 1)));
        for (const QString& copy : std::as_const(copies)) {
            mergeFile(*ours, {copy});
            if (random.chance(0.5))
                ours->sync().save({});
        }
        const std::uint64_t version = ours->state().version;
        for (const QString& copy : std::as_const(copies))
            QVERIFY(mergeFile(*ours, {copy}).startsWith("0 "));
        QCOMPARE(ours->state().version, version);
        for (const QString& id : ids) {
            for (const QString& curator : curators)
                QCOMPARE(toText(entryOf(*ours, id.toStdString(), curator)),
                         toText(entryOf(*theirs, id.toStdString(), curator)));
        }
    }
}

void MergeTest::aReviewFileCarriesRemovals()
{
    const Sandbox sandbox;
    const auto theirs = openReview(sandbox.demo(3, "theirs.jsonl"));
    const auto ours = openReview(sandbox.demo(3));
    label(*theirs, one, "ann", R"({"genre":"review"})");
    theirs->sync().save({});
    const QString old = sandbox.write("old.jsonl", bytesOf(theirs->source()));
    removeLabel(*theirs, one, "ann");
    QCOMPARE(mergeFile(*ours, {theirs->state().notes->reviewPath}), "1 0 0 0");
    QCOMPARE(mergeFile(*ours, {old}), "0 1 0 0");
    QVERIFY(entryOf(*ours, one, "ann").is_null());

    const QString another = sandbox.write(
        "x.jsonl", R"({"id":"DEMO0000002","title":"Else","direct_labels":[{"model":"human:ann","genre":"other"}]})");
    QCOMPARE(mergeFile(*ours, {another}), "0 0 0 1");
}

void MergeTest::anUndoneMergeCanBeMadeAgain()
{
    const Sandbox sandbox;
    const auto theirs = openReview(sandbox.demo(3, "theirs.jsonl"));
    const QString source = sandbox.demo(3);
    label(*theirs, one, "ann", R"({"genre":"review"})");
    label(*theirs, two, "ann", R"({"genre":"review"})");
    mergeFile(*openReview(source), {theirs->source()});
    label(*theirs, one, "ann", R"({"genre":"other"})");
    {
        const auto ours = openReview(source);
        QCOMPARE(mergeFile(*ours, {theirs->source()}), "1 1 0 0");
        label(*ours, two, "ann", R"({"genre":"dataset"})");
        ours->sync().save({});
    }
    const auto ours = openReview(source);
    QCOMPARE(ours->submit(UndoMerge{}).restored, 1U);
    QCOMPARE(genreBy(*ours, one, "ann"), "review");
    QCOMPARE(ours->submit(UndoMerge{}).kept, 1U);
    QCOMPARE(genreBy(*ours, one, "ann") + ',' + genreBy(*ours, two, "ann"), ",dataset");
    VERIFY_CONTAINS(failureOf([&] { ours->submit(UndoMerge{}); }), "no merge");
    ours->sync().save({});

    // Our undo is not Ann's doing, and must not reach her copy.
    mergeFile(*theirs, {source});
    QCOMPARE(genreBy(*theirs, one, "ann"), "other");
    QCOMPARE(mergeFile(*ours, {theirs->source()}), "1 1 0 0");
    QCOMPARE(mergeFile(*ours, {theirs->source()}), "0 2 0 0");
    label(*theirs, one, "ann", R"({"genre":"software"})");
    mergeFile(*ours, {theirs->source()});
    QCOMPARE(genreBy(*ours, one, "ann"), "software");
}

void MergeTest::aBlindPackComesBackInEveryFormat()
{
    const Sandbox sandbox;
    const QString source = sandbox.write(
        "w.jsonl",
        R"({"id":"W1","title":"Twin","selected_for":"hint","direct_labels":[{"model":"opus","genre":"other"}]}
{"id":"W1","title":"Twin","year":2001,"routes":{"about_ca":true},"prediction":{"genre_codex":"other"}}
{"title":"Nameless","screen":{"stratum":"hint"}})");
    const auto ours = openReview(source);
    for (const ExportFormatInfo& format : exportFormats()) {
        if (format.format == ExportFormat::Labels ||
            (format.format == ExportFormat::Parquet && duckdb::program().isEmpty()))
            continue;
        const QString pack = sandbox.path(format.key + "-pack." + format.extension);
        exportAll(*ours, {.path = pack, .format = format.format, .isBlind = true});
        const QRegularExpression leak("hint|opus|codex|gemma|predict|about_ca\"|score|threshold|direct_labels",
                                      QRegularExpression::CaseInsensitiveOption);
        QCOMPARE(leak.match(QString::fromUtf8(bytesOf(pack) + bytesOf(pack + ".codebook.json"))).captured(), QString());

        const auto theirs = openReview(pack);
        for (const QString& id : idsWhere(theirs->snapshot(), {}))
            label(*theirs, id.toStdString(), format.key, R"({"genre":"review"})");
        QCOMPARE(format.key + ' ' + mergeFile(*ours, {pack}), format.key + " 3 0 0 0");
        VERIFY_CONTAINS(failureOf([&] { exportAll(*ours, {.path = pack, .isBlind = true}); }), "labeled");
    }
    QCOMPARE(idsWhere(ours->snapshot(), "genre@final:review").size(), 3);
}

void MergeTest::anExportedTableMergesIntoAnotherCopy()
{
    const Sandbox sandbox;
    const auto theirs = openReview(sandbox.demo(3, "theirs.jsonl"));
    label(*theirs, one, "Ann Lee", R"({"categories":[],"genre":"review","reason":"=1+1"})");
    mergeFile(*theirs, {sandbox.write("m.csv", "id,genre\nDEMO0000002,other\n"), "codex", true});
    exportAll(*theirs, {sandbox.path("all.csv"), ExportFormat::Csv});
    const auto ours = openReview(sandbox.demo(3));
    QCOMPARE(mergeFile(*ours, {sandbox.path("all.csv")}), "2 0 0 0");
    QCOMPARE(toText(entryOf(*ours, one, "Ann Lee")), toText(entryOf(*theirs, one, "Ann Lee")));
    QCOMPARE(idsWhere(ours->snapshot(), "genre@direct-codex:other"), QStringList{QString::fromLatin1(two)});
    QCOMPARE(mergeFile(*theirs, {sandbox.path("all.csv")}), "0 2 0 0");
}

void MergeTest::anExportsHeadingsMayBeInAnyCase()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(3));
    label(*review, one, "Ann Lee", R"({"genre":"review"})");
    mergeFile(*review, {sandbox.write("m.csv", "id,genre\nDEMO0000001,review\n"), "codex", true});
    const QString table =
        sandbox.write("capitals.csv", "ID,ANN LEE.GENRE,ANN LEE.KIND,DIRECT-CODEX.GENRE,DIRECT-CODEX.KIND\n"
                                      "DEMO0000002,methods,human,other,model\n");
    QCOMPARE(mergeFile(*review, {table}), "2 0 0 0");
    QCOMPARE(genreBy(*review, two, "Ann Lee"), "methods");
    QCOMPARE(idsWhere(review->snapshot(), "genre@direct-codex:other"), QStringList{QString::fromLatin1(two)});
}

void MergeTest::aColumnThatEndsInKindIsNotAlwaysARater()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(3));
    QCOMPARE(mergeFile(*review, {sandbox.write("a.csv", "id,venue.kind,genre\nDEMO0000001,journal,review\n"), "ann"}),
             "1 0 0 0");
    QCOMPARE(genreBy(*review, one, "ann"), "review");
}

void MergeTest::aModelIsNotMistakenForATeacherInAnotherCase()
{
    const Sandbox sandbox;
    const auto theirs = openReview(sandbox.demo(3, "theirs.jsonl"));
    mergeFile(*theirs, {sandbox.write("m.csv", "id,genre\nDEMO0000002,software\n"), "Codex", true});
    exportAll(*theirs, {sandbox.path("all.csv"), ExportFormat::Csv});
    const auto ours = openReview(sandbox.demo(3));
    QCOMPARE(mergeFile(*ours, {sandbox.path("all.csv")}), "1 0 0 0");
    QCOMPARE(idsWhere(ours->snapshot(), "genre@Codex:software"), QStringList{QString::fromLatin1(two)});
}

void MergeTest::severalModelsLabelFilesMergeOnce()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.write("works.json", R"([
  {
    "id": "W1",
    "title": "Moss"
  },
  {
    "id": "W2",
    "title": "Fern"
  }
])"));
    const QString labels = sandbox.write(
        "labels.json",
        R"([{"id":"W1","categories":[],"domain":null,"study_design":"qualitative","genre":"review",)"
        R"("about_ca_system":false,"about_ca_topic":true,"confidence":"high","reason":"It surveys bogs."},)"
        R"({"id":"W2","categories":["metaresearch"],"domain":"reporting","genre":"methods"},{"id":"W3","genre":"other"}])");
    for (const QString& name : {QString("codex"), QString("second"), QString("third")}) {
        QCOMPARE(mergeFile(*review, {labels, name, true}), "2 0 1 0");
        QCOMPARE(mergeFile(*review, {labels, name, true}), "0 2 1 0");
    }
    QCOMPARE(idsWhere(review->snapshot(), "is:unlabeled has:genre@direct-codex has:genre@second has:genre@third"),
             QStringList({"W1", "W2"}));
    QCOMPARE(review->sync().save({}), 2U);
    QCOMPARE(bytesOf(review->source()).count("direct model label, unvalidated"), 6);
    QCOMPARE(bytesOf(review->source()).count("It surveys bogs."), 3);
}

TIEBREAK_TEST_MAIN(MergeTest)
#include "merge_test.moc"
