#include "app/analysis/stats/answer_counts.h"
#include "app/base/share_interval.h"
#include "app/base/text.h"
#include "tests/support/sandbox.h"

using namespace tiebreak;
using namespace tiebreak::test;

class AgreementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void krippendorffsFourCoders();
    void threeModelsOnStudyDesign();
    void missingAnswersAreNoClass();
    void undefinedFiguresSayWhy();
    void wilsonsInterval();
    void threeModelsInTheSource();
};

namespace {

/// One text a rater, one letter a record; "-" is no answer.
Agreement agreementOf(const QStringList& raters, const QString& classes)
{
    Ratings ratings{classes.split("", Qt::SkipEmptyParts), static_cast<std::size_t>(raters.size())};
    for (qsizetype record = 0; record < raters.front().size(); ++record) {
        std::vector<int> pattern;
        for (const QString& answers : raters)
            pattern.push_back(static_cast<int>(classes.indexOf(answers[record])));
        ++ratings.patterns[pattern];
    }
    return measureAgreement(ratings);
}

QString sixDigits(const std::vector<std::optional<double>>& values)
{
    QStringList texts;
    for (const std::optional<double> value : values)
        texts << (value ? QString::number(*value, 'f', 6) : QString("undefined"));
    return texts.join(' ');
}

} // namespace

void AgreementTest::krippendorffsFourCoders()
{
    const QStringList coders{"123321412---", "1233224125--", "-3332342251-", "12332441251-"};
    QStringList withLoneAnswer = coders;
    withLoneAnswer[2][11] = u'3';
    const Agreement all = agreementOf(withLoneAnswer, "12345");
    QCOMPARE(sixDigits({all.observed, all.cohenKappa, all.fleissKappa, all.krippendorffAlpha, all.gwetAc1}),
             "0.818182 undefined 0.761169 0.743421 0.775444");
    const Agreement two = agreementOf(coders.first(2), "12345");
    QCOMPARE(two.n, 9U);
    QCOMPARE(
        sixDigits({two.observed, two.cohenKappa, two.cohenError, two.fleissKappa, two.krippendorffAlpha, two.gwetAc1}),
        "0.888889 0.844828 0.146542 0.843478 0.852174 0.864916");
}

void AgreementTest::threeModelsOnStudyDesign()
{
    if (sharedData("metacan/round1").isEmpty())
        QSKIP("The reference data is not beside the project.");
    const Sandbox sandbox;
    std::map<std::string, Json> records;
    for (const char* model : {"codex", "opus", "grok"}) {
        for (Json entry :
             parseJson(bytesOf(sharedData(QString("metacan/round1/labels_%1.json").arg(QString::fromLatin1(model))))
                           .toStdString())) {
            entry["model"] = model;
            records[entry["id"]]["direct_labels"].push_back(entry);
            records[entry["id"]]["id"] = entry["id"];
        }
    }
    QByteArray lines;
    for (const auto& [id, record] : records)
        lines += QByteArray::fromStdString(toText(record)) + '\n';
    const QStringList command{"agreement", sandbox.write("r.jsonl", lines), "--question", "study_design", "--json",
                              "--raters"};
    const Json three = cli(command + QStringList{"direct-codex,opus,grok"}).json();
    QCOMPARE(sixDigits({three["observed"], three["fleiss_kappa"], three["krippendorff_alpha"]}),
             "0.840000 0.741972 0.745413");
    const Json two = cli(command + QStringList{"direct-codex,opus"}).json();
    QCOMPARE(sixDigits(
                 {two["n"], two["cohen_kappa"], two["cohen_kappa_se"], two["fleiss_kappa"], two["krippendorff_alpha"]}),
             "25.000000 0.618321 0.119786 0.609883 0.617685");
}

void AgreementTest::missingAnswersAreNoClass()
{
    const Agreement agreement = agreementOf({"xxy-xy", "x-yyxx"}, "xy");
    QCOMPARE(agreement.n, 4U);
    QCOMPARE(sixDigits({agreement.observed, agreement.cohenKappa}), "0.750000 0.500000");
    QVERIFY(agreement.matrix == (std::vector<std::vector<Count>>{{2, 0}, {1, 1}}));
}

void AgreementTest::undefinedFiguresSayWhy()
{
    VERIFY_CONTAINS(agreementOf({"x-", "-x"}, "xy").undefinedReason.text(), "no record");
    const Sandbox sandbox;
    const Json json = cli({"agreement", sandbox.realRecords(), "--question", "categories.metaresearch", "--raters",
                           "codex,gemma", "--json"})
                          .json();
    COMPARE_JSON(
        json,
        R"({"n":5,"observed":1.0,"cohen_kappa":null,"cohen_kappa_se":null,"fleiss_kappa":null,"krippendorff_alpha":null,)"
        R"("gwet_ac1":1.0,"classes":["yes","no"],"matrix":[[0,0],[0,5]],"undefined_reason":"one class only: no other was ever chosen, so chance would agree just as well"})");
}

void AgreementTest::wilsonsInterval()
{
    QCOMPARE(sixDigits({wilsonInterval(1, 1).low, wilsonInterval(81, 263).low, wilsonInterval(81, 263).high}),
             "0.206549 0.255289 0.366210");
}

void AgreementTest::threeModelsInTheSource()
{
    const Sandbox sandbox;
    const std::map<char, std::string> designs{{'q', "qualitative"}, {'o', "observational"}, {'r', "randomized_trial"}};
    const std::map<std::string, std::string> answers{
        {"codex", "qqqoorrqoqrq"}, {"second", "qqooorqqoqrr"}, {"third", "qoqooqrqrqrq"}};
    std::vector<Json> records = jsonLines(bytesOf(sandbox.demo(12)));
    QByteArray lines;
    for (std::size_t at = 0; at < records.size(); ++at) {
        for (const auto& [model, letters] : answers)
            records[at]["direct_labels"].push_back({{"model", model}, {"study_design", designs.at(letters[at])}});
        lines += QByteArray::fromStdString(toText(records[at])) + '\n';
    }
    const QStringList command{"agreement", sandbox.write("r.jsonl", lines), "--question", "study_design", "--json",
                              "--raters"};
    // The expected figures were computed apart from Tiebreak, from the formulas that docs/statistics.md names.
    const Json three = cli(command + QStringList{"direct-codex,second,third"}).json();
    QCOMPARE(sixDigits({three["observed"], three["fleiss_kappa"], three["krippendorff_alpha"]}),
             "0.666667 0.476998 0.491525");
    const Json two = cli(command + QStringList{"direct-codex,second"}).json();
    QCOMPARE(sixDigits(
                 {two["n"], two["cohen_kappa"], two["cohen_kappa_se"], two["fleiss_kappa"], two["krippendorff_alpha"]}),
             "12.000000 0.612903 0.194174 0.610811 0.627027");
}

TIEBREAK_TEST_MAIN(AgreementTest)
#include "agreement_test.moc"
