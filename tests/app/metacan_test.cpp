#include "app/base/text.h"
#include "app/query/catalog.h"
#include "app/session/views/captions.h"
#include "app/session/views/record_sheet.h"
#include "tests/support/sandbox.h"

#include <QCryptographicHash>

using namespace tiebreak;
using namespace tiebreak::test;

class MetacanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRealRecordsReadAsPublished();
    void candidatesAreTracedToTheirTeacher_data();
    void candidatesAreTracedToTheirTeacher();
    void theSheetWarnsOfARetractionAndLinksOnlyToTheWeb();
    void theDemoHasMetacansRates();
    void theDemoObeysTheFormat();
};

void MetacanTest::theRealRecordsReadAsPublished()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.realRecords(), Access::Read);
    const SnapshotPtr snapshot = review->snapshot();
    QCOMPARE(idsWhere(snapshot, "genre@codex:methods genre@gemma:software"), QStringList{"W3157856659"});
    QCOMPARE(idsWhere(snapshot, "gap.genre:0.6395..0.6405"), QStringList{"W3189640247"});
    QCOMPARE(idsWhere(snapshot, "split:genre,study_design").size(), 5);
    QCOMPARE(idsWhere(snapshot, "split:categories,domain,about_ca_topic").size(), 0);

    const QuestionIndex genre = requireQuestion(snapshot->codebook(), "genre");
    QCOMPARE(captionOf(*snapshot->index, rowOf(*review, "W3157856659"), genre),
             "Both score Methods highest, but Gemma answered Software.");
    QCOMPARE(captionOf(*snapshot->index, rowOf(*review, "W4210863326"), genre),
             "Both say “Methods”. Only scores differ: those of Gemma peak at Empirical.");
}

void MetacanTest::candidatesAreTracedToTheirTeacher_data()
{
    QTest::addColumn<QString>("changes");
    QTest::addColumn<QString>("query");
    const QString reached = R"("category_scores_codex":[0.2,0,0,0,0,0,0,0,0],"candidate_categories":["metaresearch"])";
    QTest::newRow("Codex reached its threshold")
        << reached << "categories@codex:metaresearch categories@gemma:none split:categories";
    QTest::newRow("else it was Gemma") << R"("candidate_categories":["metaresearch"])"
                                       << "categories@codex:none categories@gemma:metaresearch split:categories";
    QTest::newRow("consensus") << reached + R"(,"consensus_categories":["metaresearch"])"
                               << "categories@codex:metaresearch categories@gemma:metaresearch -split:categories";
    QTest::newRow("an abstention is no split")
        << R"("candidate_categories":["sts"])" << "categories@gemma:sts -categories.sts@codex:yes,no -split:categories";
    QTest::newRow("exempt") << reached + R"(,"threshold_uncertainty_score":0)"
                            << "categories@gemma:metaresearch -has:categories@codex";
    QTest::newRow("another model") << reached + R"(,"model_version":"v4")"
                                   << "-categories@codex:metaresearch -categories@gemma:metaresearch";
    QTest::newRow("flag") << R"("about_ca_topic_candidate":true,"about_ca_topic_score_codex":0.50292736)"
                          << "about_ca_topic@codex:yes about_ca_topic@gemma:no";
}

void MetacanTest::candidatesAreTracedToTheirTeacher()
{
    QFETCH(QString, changes);
    QFETCH(QString, query);
    const Sandbox sandbox;
    Json record = parseJson(bytesOf(":/samples/W3157856659.txt").toStdString());
    record["prediction"].update(parseJson('{' + changes.toStdString() + '}'));
    const auto review = openReview(sandbox.write("r.json", QByteArray::fromStdString(toText(record))));
    QCOMPARE(idsWhere(review->snapshot(), query).size(), 1);
}

void MetacanTest::theSheetWarnsOfARetractionAndLinksOnlyToTheWeb()
{
    const Sandbox sandbox;
    const QString source = sandbox.write(
        "r.json",
        R"({"id":"W1","doi":"https://doi.org/10.1/a<b>#c","is_retracted":false,"retraction":{"nature":"Retraction","reason":"Fraud"}})");
    const RecordSheet sheet = makeRecordSheet(*openReview(source)->snapshot(), 0, {});
    QVERIFY(sheet.alerts.at(0).severe);
    VERIFY_CONTAINS(sheet.alerts.at(0).text, "Fraud");
    QCOMPARE(sheet.links.at(0).url.toEncoded(), "https://doi.org/10.1/a%3Cb%3E%23c");
    QCOMPARE(sheet.links.at(1).url.toEncoded(), "https://openalex.org/W1");
}

void MetacanTest::theDemoHasMetacansRates()
{
    const Sandbox sandbox;
    const auto review = openReview(sandbox.demo(20000), Access::Read);
    QCOMPARE(review->state().problemCount(), 0U);
    const std::map<QString, std::pair<double, double>> shares{
        {"prediction.candidate_categories:metaresearch", {0.014, 0.021}},
        {"prediction.consensus_categories:insufficient_payload", {0.024, 0.034}},
        {"prediction.about_ca_topic_candidate:true", {0.11, 0.13}},
        {"has_abstract:false", {0.21, 0.25}},
        {"-split:genre", {0.74, 0.80}},
        {"prediction.threshold_uncertainty_score:0", {0.007, 0.013}},
        {"synthetic:true", {1, 1}}};
    for (const auto& [query, range] : shares) {
        const double share = static_cast<double>(idsWhere(review->snapshot(), query).size()) / 20000;
        QVERIFY2(share >= range.first && share <= range.second, qPrintable(query + ' ' + QString::number(share)));
    }
}

void MetacanTest::theDemoObeysTheFormat()
{
    const Sandbox sandbox;
    const QByteArray bytes = bytesOf(sandbox.demo(400));
    QVERIFY(bytes.startsWith(bytesOf(sandbox.demo(10, "again.jsonl"))));
    // A seed gives the same records under every compiler.
    QCOMPARE(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex(), "0e2d65c49b5be9a247924c0d40b46e6d");
    for (const Json& record : jsonLines(bytes)) {
        const Json& prediction = record["prediction"];
        for (const std::string question : {"genre", "study_design", "domain"}) {
            const auto scores = prediction[question + "_scores_gemma"].get<std::vector<double>>();
            QVERIFY(std::abs(std::accumulate(scores.begin(), scores.end(), 0.0) - 1) < 1e-5);
            const Json& gemma = prediction[question + "_gemma"];
            QVERIFY(prediction[question + "_candidate"] == gemma);
            QVERIFY(prediction[question + "_consensus"] == (gemma == prediction[question + "_codex"] ? gemma : Json()));
        }
    }
}

TIEBREAK_TEST_MAIN(MetacanTest)
#include "metacan_test.moc"
