#include "app/base/random.h"
#include "app/base/text.h"
#include "app/labels/adjudication.h"
#include "app/labels/rulings.h"
#include "app/output/prisma/flow_figure.h"
#include "app/output/prisma/screening_methods.h"
#include "app/review/label_commands.h"
#include "app/review/pair_commands.h"
#include "app/screening/full_texts.h"
#include "app/screening/pdf_matching.h"
#include "app/screening/stage_progress.h"
#include "app/screening/start.h"
#include "tests/support/searches.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>
#include <QXmlStreamReader>

using namespace tiebreak;
using namespace tiebreak::test;

class ScreeningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRecordNeedsBothScreeners();
    void differentReasonsAreAConflict();
    void anUpdateAddsOnlyWhatIsNew();
    void decisionsInASearchDoNotCount();
    void aBadSearchChangesNothing();
    void aLostSearchIsNamedAndComesBack();
    void threeScreenersShareTheWork();
    void pdfsAreMatchedByDoiOrTitle();
    void aMissingPdfChangesNoDecision();
    void recordsLeftUnreadAreCountedApart();
    void theNumbersAddUpAndLeadToTheirRecords();
    void theFigureAndTheMethodsSayWhatWasDone();
    void aStoredReviewOpensWhole();
};

namespace {

constexpr std::string_view goesOn = R"({"abstract_passes":true})";
constexpr std::string_view stopsHere = R"({"abstract_passes":false})";
constexpr std::string_view isIncluded = R"({"included":true})";
constexpr std::string_view isLetter = R"({"included":false,"exclusion_reason":"letter_comment_or_news"})";

void decide(Review& review, int work, const QString& screener, std::string_view answers)
{
    label(review, leadOfWork(review.snapshot(), work), screener, answers);
}

void decideBoth(Review& review, int work, std::string_view answers)
{
    decide(review, work, "ann", answers);
    decide(review, work, "bob", answers);
}

void sideWithCoder(Review& review, const std::string& id, const QString& coder)
{
    const SnapshotPtr snapshot = review.snapshot();
    const RecordLabels& labels = snapshot->labels.at(rowOf(review, id));
    Form form = formToDecide(snapshot->codebook(), labels);
    sideWith(snapshot->codebook(), labels, *labels.labelOf(curatorId(coder)), form);
    review.submit(EditLabels{{{identify(*snapshot->index, rowOf(review, id)), adjudicatorId("cy"), form, false,
                               rulingOn(snapshot->codebook(), labels, true)}}});
}

QString countsOf(const Review& review)
{
    const Flow flow(review.snapshot());
    QString text = QString("identified %1").arg(flow.identified.count);
    for (const FlowCount& line : flow.byStanding)
        text += line.count == 0 ? QString() : QString(", %1 %2").arg(toQString(line.key)).arg(line.count);
    return text;
}

QString textOfFigure(const Review& review)
{
    QStringList texts;
    for (QXmlStreamReader svg(FlowFigure(Flow(review.snapshot())).svg); !svg.atEnd();) {
        if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
            texts << svg.readElementText();
    }
    return texts.join('|');
}

} // namespace

void ScreeningTest::aRecordNeedsBothScreeners()
{
    const Sandbox sandbox;
    const auto review = openReview(startMadeUpScreening(sandbox));
    QCOMPARE(countsOf(*review), "identified 10, duplicate 2, to_screen 8");
    // Of two copies, the one with an abstract is screened.
    QCOMPARE(leadOfWork(review->snapshot(), 4), "4");
    QCOMPARE(idsWhere(review->snapshot(), "assigned.abstracts:bob").size(), 8);

    decide(*review, 1, "ann", goesOn);
    QVERIFY(idsWhere(review->snapshot(), "abstract_passes@final:yes").isEmpty());
    decide(*review, 1, "bob", R"({"abstract_passes":true,"maybe":true})");
    decide(*review, 2, "ann", goesOn);
    decide(*review, 2, "bob", stopsHere);
    decideBoth(*review, 3, stopsHere);
    QCOMPARE(countsOf(*review),
             "identified 10, duplicate 2, to_screen 5, screening_conflict 1, screened_out 1, to_assess 1");
    QCOMPARE(idsWhere(review->snapshot(), "is:conflict"), QStringList{"2"});
    review->submit(DealStages());
    QCOMPARE(idsWhere(review->snapshot(), "assigned.full_texts:ann"), QStringList{"1"});
    const StageProgress progress(Standings(review->snapshot()), Stage::Abstract);
    QCOMPARE(progress.agreement.n, 3U);
    QCOMPARE(progress.agreement.cohenKappa.value(), 0.4);
    QCOMPARE(progress.screeners.at(1).left, 5U);
}

void ScreeningTest::differentReasonsAreAConflict()
{
    const Sandbox sandbox;
    const auto review = openReview(startMadeUpScreening(sandbox));
    decide(*review, 1, "ann", goesOn);
    decide(*review, 1, "bob", stopsHere);
    sideWithCoder(*review, "1", "ann");
    VERIFY_CONTAINS(failureOf([&] { decide(*review, 1, "ann", R"({"included":false})"); }), "Main reason");
    decide(*review, 1, "ann", isLetter);
    decide(*review, 1, "bob", R"({"included":false,"exclusion_reason":"Not <b>a</b> wall & no plant"})");
    VERIFY_CONTAINS(countsOf(*review), "assessment_conflict 1");
    sideWithCoder(*review, "1", "ann");
    const Flow flow(review->snapshot());
    QCOMPARE(flow.reasons.size(), 1U);
    QCOMPARE(flow.reasons[0].label, "Letter, comment or news");

    // Bob had excluded the abstract, and taking his side on the full text must not bring that back.
    decide(*review, 1, "bob", isIncluded);
    sideWithCoder(*review, "1", "bob");
    QCOMPARE(Flow(review->snapshot())[Standing::Included].count, 1U);

    const auto single = openReview(sandbox.write("one.csv", csvOfWorks({1})));
    label(*single, "P1", "ann", R"({"included":false,"exclusion_reason":"off_topic"})");
    label(*single, "P1", "bob", R"({"included":false,"exclusion_reason":"wrong_design"})");
    QCOMPARE(countsOf(*single), "identified 1, screening_conflict 1");
}

void ScreeningTest::anUpdateAddsOnlyWhatIsNew()
{
    const Sandbox sandbox;
    const auto review = openReview(startMadeUpScreening(sandbox));
    decideBoth(*review, 6, stopsHere);
    decideBoth(*review, 2, goesOn);
    // The ids have shifted, one title has grown, and a work that had no abstract now comes with one.
    const QString update =
        sandbox.write("later/embase.ris", risOfWorks({9, 1, 2, 3, 4, 5, 6}).replace("town 2", "town 2: a survey"));
    QCOMPARE(addSearches(*review, {examineSearch(update, {})}, {}).text(), "Embase: 1 new, 6 already in the review.");
    QCOMPARE(countsOf(*review), "identified 12, repeat 5, duplicate 3, to_screen 7, screened_out 1, to_assess 1");
    QCOMPARE(leadOfWork(review->snapshot(), 6), "P6");
    QCOMPARE(Flow(review->snapshot()).databases.at(0).count, 7U);
    QCOMPARE(idsWhere(review->snapshot(), "assigned.abstracts:ann -by:ann").size(), 7);
    QVERIFY(review->state().problems().empty());
}

void ScreeningTest::decisionsInASearchDoNotCount()
{
    const Sandbox sandbox;
    const auto review = openReview(startMadeUpScreening(sandbox, "ann"));
    const QByteArray record =
        R"({"id":"x","title":"Moss","direct_labels":[{"model":"human:ann","included":true,"revision":1}]})";
    const NewSearch search = examineSearch(sandbox.write("earlier.jsonl", record), {});
    VERIFY_CONTAINS(search.caution.text(), "will not count");
    addSearches(*review, {search}, {});
    label(*review, "x", "ann", goesOn);
    QCOMPARE(idsWhere(review->snapshot(), "prisma:to_assess"), QStringList{"x"});
    QCOMPARE(review->sync().save({}), 0U);
    QCOMPARE(bytesOf(review->source() + "/03-earlier.jsonl"), record);
}

void ScreeningTest::aBadSearchChangesNothing()
{
    const Sandbox sandbox;
    const QString folder = startMadeUpScreening(sandbox);
    const auto review = openReview(folder);
    decideBoth(*review, 1, goesOn);
    const QString before = countsOf(*review);
    const auto add = [&](const QString& name, const QByteArray& bytes) {
        return failureOf([&] {
            addSearches(*review,
                        {examineSearch(sandbox.write("good.csv", csvOfWorks({9})), {}),
                         examineSearch(sandbox.write(name, bytes), {})},
                        {});
        });
    };
    VERIFY_CONTAINS(add("again.txt", risOfWorks({1, 2, 3, 4, 5})), "already, as 01-embase.ris");
    VERIFY_CONTAINS(add("twin.csv", csvOfWorks({9})), "same content");
    VERIFY_CONTAINS(add("empty.ris", ""), "empty.ris");
    VERIFY_CONTAINS(add("weights.csv", "a,b\n1,2\n"), "has a title");
    VERIFY_CONTAINS(failureOf([&] { removeSearch(*review, "01-embase.ris", {}); }), "cannot be removed");
    QCOMPARE(countsOf(*review), before);
    QCOMPARE(QDir(folder + "/searches").entryList(QDir::Files).size(), 2);
    VERIFY_CONTAINS(cli({"screening", folder, "--start", "--search", sandbox.path("good.csv"), "--screeners", "a"}).err,
                    "exists already");

    removeSearch(*review, "02-pubmed.csv", {});
    QCOMPARE(countsOf(*review), "identified 5, to_screen 4, to_assess 1");
    QCOMPARE(QDir(folder + "/searches/removed").entryList(QDir::Files).size(), 1);
}

void ScreeningTest::aLostSearchIsNamedAndComesBack()
{
    const Sandbox sandbox;
    const QString folder = startMadeUpScreening(sandbox);
    const auto review = openReview(folder);
    decideBoth(*review, 7, goesOn);
    const QString before = countsOf(*review);
    QVERIFY(QFile::remove(folder + "/searches/02-pubmed.csv"));
    review->sync().refresh({});
    VERIFY_CONTAINS(textOfFigure(*review), "02-pubmed.csv is missing");
    addSearches(*review, {examineSearch(sandbox.path("pubmed.csv"), {})}, {});
    QCOMPARE(countsOf(*review), before);
    QCOMPARE(review->snapshot()->searches.size(), 2U);
}

void ScreeningTest::threeScreenersShareTheWork()
{
    const Sandbox sandbox;
    const auto review = openReview(startMadeUpScreening(sandbox, "ann,bob,cy"));
    const auto share = [&](const QString& name) { return idsWhere(review->snapshot(), "assigned.abstracts:" + name); };
    QCOMPARE(share("ann").size() + share("bob").size() + share("cy").size(), 16);
    const QString first = share("cy").constFirst();
    label(*review, first.toStdString(), "cy", stopsHere);
    review->submit(SetScreeners{{Stage::Abstract, {"ann", "bob"}, 1}});
    review->submit(DealStages());
    QCOMPARE(share("ann").size() + share("bob").size(), 7);
    QCOMPARE(idsWhere(review->snapshot(), "prisma:screened_out"), QStringList{first});
    VERIFY_CONTAINS(failureOf([&] { review->submit(SetScreeners{{Stage::Abstract, {"ann"}, 2}}); }), "at least two");
}

void ScreeningTest::pdfsAreMatchedByDoiOrTitle()
{
    const Sandbox sandbox;
    const auto review = openReview(startMadeUpScreening(sandbox));
    for (const int number : {1, 2, 4, 6, 7})
        decideBoth(*review, number, goesOn);
    writePdf(sandbox, "pdfs/Alderson - 2020 - " + titleOfWork(1) + ".pdf", "one");
    writePdf(sandbox, "pdfs/deeper/10.5555_wall.4.PDF", "four");
    writePdf(sandbox, "pdfs/10.5555_wall.61.pdf", "another work");
    writePdf(sandbox, "pdfs/main.pdf", "Wall Botany 7\n" + titleOfWork(2) + "\nAs shown in doi:10.5555/wall.6");
    writePdf(sandbox, "pdfs/scan.pdf", "https://doi.org/10.5555/wall.7.");
    sandbox.write("pdfs/" + titleOfWork(6) + ".pdf", "<html>Please sign in</html>");
    const PdfMatches matches = matchPdfs(*review, {sandbox.path("pdfs")}, {});
    const bool readsPages = !QStandardPaths::findExecutable("pdftotext").isEmpty();
    QCOMPARE(idsWhere(review->snapshot(), "has:prisma.pdf"),
             readsPages ? QStringList({"1", "2", "4", "P7"}) : QStringList({"1", "4"}));
    QCOMPARE(matches.unmatched.size(), readsPages ? 2 : 4);
    QCOMPARE(matchPdfs(*review, {sandbox.path("pdfs")}, {}).already, matches.attached);
}

void ScreeningTest::aMissingPdfChangesNoDecision()
{
    const Sandbox sandbox;
    const auto review = openReview(startMadeUpScreening(sandbox));
    for (const int number : {1, 2})
        decideBoth(*review, number, goesOn);
    const auto record = [&](const std::string& id) { return identify(*review->snapshot()->index, rowOf(*review, id)); };
    const QString pdf = writePdf(sandbox, "a.pdf", "one");
    review->submit(SetNotRetrieved{record("1")});
    VERIFY_CONTAINS(countsOf(*review), "not_retrieved 1");
    attachPdf(*review, record("1"), pdf);
    VERIFY_CONTAINS(countsOf(*review), "to_assess 2");
    VERIFY_CONTAINS(failureOf([&] { attachPdf(*review, record("2"), pdf); }), "another record");
    VERIFY_CONTAINS(failureOf([&] { attachPdf(*review, record("2"), sandbox.path("embase.ris")); }), "not a PDF");
    decideBoth(*review, 1, isIncluded);
    VERIFY_CONTAINS(failureOf([&] { review->submit(SetNotRetrieved{record("1")}); }), "has assessed");
    QVERIFY(QFile::remove(pdfPathOf(*review->snapshot(), 0)));
    VERIFY_CONTAINS(failureOf([&] { pdfPathOf(*review->snapshot(), 0); }), "is missing");
    VERIFY_CONTAINS(countsOf(*review), "included 1");

    review->submit(AttachPdfs{{{record("2"), "../../a.pdf"}}});
    VERIFY_CONTAINS(failureOf([&] { pdfPathOf(*review->snapshot(), 1); }), "is missing");
}

void ScreeningTest::recordsLeftUnreadAreCountedApart()
{
    const Sandbox sandbox;
    const auto review = openReview(startMadeUpScreening(sandbox));
    decide(*review, 1, "ann", goesOn);
    LeaveUnread command;
    for (Row row = 0; row < 10; ++row)
        command.records.push_back(identify(*review->snapshot()->index, row));
    QCOMPARE(review->submit(command), 7U);
    decide(*review, 2, "ann", goesOn);
    QCOMPARE(countsOf(*review), "identified 10, duplicate 2, to_screen 2, unread 6");
    QCOMPARE(StageProgress(Standings(review->snapshot()), Stage::Abstract).screeners.at(1).left, 2U);
    VERIFY_CONTAINS(screeningMethods(review->snapshot(), Flow(review->snapshot())), "left 6 of them unread");
    review->submit(ResumeScreening());
    QCOMPARE(countsOf(*review), "identified 10, duplicate 2, to_screen 8");
}

void ScreeningTest::theNumbersAddUpAndLeadToTheirRecords()
{
    const Sandbox sandbox;
    const auto review = openReview(startMadeUpScreening(sandbox));
    addSearches(*review, {examineSearch(sandbox.write("pubmed-2.csv", csvOfWorks({5, 6, 9, 10, 11, 12})), {})}, {});
    const std::array<std::string_view, 7> answers{goesOn, goesOn, goesOn, stopsHere, isIncluded, isIncluded, isLetter};
    Random random(7);
    for (int step = 0; step < 150; ++step) {
        const SnapshotPtr before = review->snapshot();
        const auto anyRow = [&] { return static_cast<Row>(random.next() % before->index->rowCount()); };
        const Row row = anyRow();
        const std::string_view answer = answers.at(random.next() % answers.size());
        failureOf([&] {
            switch (random.next() % 12) {
            case 0: return review->submit(decisionOn(*before, Bond::Work, {row, anyRow()}, random.next() % 3 == 0, {}));
            case 1: return review->submit(decisionOn(*before, Bond::Study, {row, anyRow()}, true, {}));
            case 2: return review->submit(SetNotRetrieved{identify(*before->index, row)});
            case 3: return label(*review, before->index->id(row), "bob", answer);
            default:
                for (const QString& name : QStringList{"ann", "bob"})
                    label(*review, before->index->id(row), name, answer);
            }
        });
        const Flow flow(review->snapshot());
        const auto sum = [](const std::vector<FlowCount>& parts) {
            return std::transform_reduce(parts.begin(), parts.end(), Count(), std::plus(),
                                         std::mem_fn(&FlowCount::count));
        };
        using enum Standing;
        QCOMPARE(flow.identified.count, sum(flow.databases));
        QCOMPARE(flow.identified.count, sum({flow[Duplicate], flow[LeftUnread], flow.awaiting, flow.screened}));
        QCOMPARE(flow.screened.count, sum({flow[ScreenedOut], flow.sought}));
        QCOMPARE(flow.sought.count, sum({flow[NotRetrieved], flow[ToAssess], flow[AssessmentConflict], flow.assessed}));
        QCOMPARE(flow.assessed.count, sum(flow.reasons) + flow[Included].count);
        for (const FlowCount& line : flow.lines())
            QVERIFY(line.query.isEmpty() ||
                    std::cmp_equal(idsWhere(review->snapshot(), line.query).size(), line.count));
    }
}

void ScreeningTest::theFigureAndTheMethodsSayWhatWasDone()
{
    const Sandbox sandbox;
    const auto review = openReview(startMadeUpScreening(sandbox));
    VERIFY_CONTAINS(textOfFigure(*review), "Not finished:|Awaiting screening|(n = 8)");
    for (int number = 1; number <= 8; ++number)
        decideBoth(*review, number, number <= 4 ? goesOn : stopsHere);
    for (int number = 1; number <= 4; ++number)
        decideBoth(*review, number,
                   number <= 3 ? isIncluded
                               : R"({"included":false,"exclusion_reason":"Not <b>a</b> wall & no plant"})");
    review->submit(decisionOn(*review->snapshot(), Bond::Study, {0, 2}, true, {}));
    const QString text = textOfFigure(*review);
    QVERIFY(!text.contains("Not finished"));
    VERIFY_CONTAINS(text,
                    "Records identified|(n = 10)|Embase|(n = 5)|PubMed|(n = 5)|Duplicate records removed|(n = 2)");
    VERIFY_CONTAINS(text, "Reports excluded|(n = 1)|Not <b>a</b> wall & no plant|(n = 1)");
    VERIFY_CONTAINS(text, "Studies included in review|(n = 2)|Reports of included studies|(n = 3)");
    const QString methods = screeningMethods(review->snapshot(), Flow(review->snapshot()));
    VERIFY_CONTAINS(methods, "of 8 records were screened by 2 reviewers.");
    VERIFY_CONTAINS(methods, "(Cohen’s kappa 1.00).");
    VERIFY_CONTAINS(methods, "We included 3 reports of 2 studies.");
}

void ScreeningTest::aStoredReviewOpensWhole()
{
    const Sandbox sandbox;
    for (const QString& name : QStringList{"01-embase.ris", "02-pubmed.csv"})
        sandbox.write("walls/searches/" + name, bytesOf(fixture("screening/" + name)));
    sandbox.write("walls/searches.tiebreak", bytesOf(fixture("screening/review.sqlite")));
    const auto review = openReview(sandbox.path("walls"), Access::Read);
    QCOMPARE(countsOf(*review), "identified 10, duplicate 1, to_screen 5, not_retrieved 1, excluded 1, included 2");
    QCOMPARE(Flow(review->snapshot()).studies.count, 1U);
    QCOMPARE(idsWhere(review->snapshot(), "has:prisma.pdf prisma.database:Embase"), QStringList{"1"});
}

TIEBREAK_TEST_MAIN(ScreeningTest)
#include "screening_test.moc"
