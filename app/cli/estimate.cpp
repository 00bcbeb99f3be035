#include "app/analysis/audit/estimate_tables.h"
#include "app/analysis/audit/progress_tables.h"
#include "app/base/text.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/query/compiler.h"
#include "app/query/terms.h"

namespace tiebreak::cli {
namespace {

Json estimateToJson(const Estimate& estimate)
{
    const auto& interval = estimate.interval;
    const auto& beta = estimate.kornGraubard;
    return {{"estimate", orNull(estimate.value)},
            {"se", orNull(estimate.standardError)},
            {"low", interval ? Json(interval->low) : Json()},
            {"high", interval ? Json(interval->high) : Json()},
            {"korn_graubard", beta ? Json::array({beta->low, beta->high}) : Json()},
            {"n", estimate.x + estimate.y},
            {"provisional", estimate.isProvisional},
            {"undefined_reason", estimate.value ? Json() : Json(estimate.undefinedReason.text().toStdString())}};
}

Json accuracyToJson(const Accuracy& accuracy)
{
    return {{"sensitivity", estimateToJson(accuracy.sensitivity)},
            {"specificity", estimateToJson(accuracy.specificity)},
            {"precision", estimateToJson(accuracy.precision)}};
}

struct Inquiry {
    const Study& study;
    Subject subject;
    std::vector<Predictor> teachers;
    std::vector<Predictor> combinations;

    Json toJson(const QString& group) const
    {
        const Estimate prevalence = study.prevalence(subject, group, {});
        const std::optional<Count> population = study.population(group, {});
        Json json{{"population", population ? Json(*population) : Json()},
                  {"prevalence", estimateToJson(prevalence)},
                  {"total", nullptr},
                  {"teachers", Json::object()}};
        if (population && prevalence.value) {
            const auto size = static_cast<double>(*population);
            json["total"] = {{"estimate", *prevalence.value * size},
                             {"low", prevalence.interval.value().low * size},
                             {"high", prevalence.interval.value().high * size}};
        }
        for (const Predictor& teacher : teachers)
            json["teachers"][teacher.name] = accuracyToJson(study.accuracy(subject, teacher, group, {}));
        for (const Predictor& combination : combinations)
            json[combination.name] = accuracyToJson(study.accuracy(subject, combination, group, {}));
        return json;
    }
};

Inquiry readInquiry(const Invocation& invocation, const Study& study, Subject subject)
{
    if (!invocation.isSet("threshold"))
        return {study, subject, teachersOf(study.snapshot(), subject), combinationsOf(study.snapshot(), subject)};
    const double threshold = parseNumber(invocation.value("threshold").toStdString()).value_or(-1);
    if (threshold < 0 || threshold > 1)
        throw UsageError(Tr::tr("--threshold takes a number from 0 to 1."));
    Inquiry inquiry{study, subject};
    for (const Rater& teacher : scoringTeachers(*study.snapshot(), subject))
        inquiry.teachers.push_back(atThreshold(study.snapshot(), subject, teacher, threshold));
    if (inquiry.teachers.empty())
        throw UsageError(Tr::tr("--threshold needs a class that the teachers score."));
    return inquiry;
}

Json agreementByStratumToJson(const Study& study, Subject subject)
{
    const auto toJson = [](const Json& stratum, const Agreement& agreement) {
        return Json{{"stratum", stratum},
                    {"n", agreement.n},
                    {"observed", orNull(agreement.observed)},
                    {"cohen_kappa", orNull(agreement.cohenKappa)},
                    {"fleiss_kappa", orNull(agreement.fleissKappa)},
                    {"krippendorff_alpha", orNull(agreement.krippendorffAlpha)},
                    {"gwet_ac1", orNull(agreement.gwetAc1)}};
    };
    Json all = Json::array({toJson(nullptr, study.agreement(subject))});
    for (std::size_t at = 0; at < study.sample().strata.size(); ++at)
        all.push_back(toJson(study.sample().strata[at].name.toStdString(), study.agreement(subject, at)));
    return all;
}

void runEstimate(const Invocation& invocation)
{
    const QString sampleName = invocation.required("sample");
    const QString questionName = invocation.required("question");
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    const Subject subject = requireOneClass(snapshot->codebook(), questionName);
    const Study study(snapshot, sampleName, {}, invocation.interval());
    const Inquiry inquiry = readInquiry(invocation, study, subject);
    const QString within = invocation.value("where");
    for (const Message& caution : cautionsOn(study, progressOf(study)))
        warn(caution.text());

    const Count resolved = study.resolvedCount(subject.question);
    const Count open = study.sample().drawn() - resolved;
    Json json = inquiry.toJson(within);
    json.update(
        {{"resolved", resolved}, {"unresolved", open}, {"agreement", agreementByStratumToJson(study, subject)}});
    QStringList parts{
        Tr::tr("Drawn records with a final answer: %1. Without: %2.").arg(formatCount(resolved), formatCount(open)),
        aligned(weightsTable(study, subject.question)), aligned(prevalenceByClass(study, {subject}, within, {}).table)};
    std::vector<Predictor> predictors = inquiry.teachers;
    predictors.insert(predictors.end(), inquiry.combinations.begin(), inquiry.combinations.end());
    if (!predictors.empty())
        parts << aligned(accuracyInFull(study, subject, predictors, within, {}).table);

    if (invocation.isSet("by")) {
        std::vector<Subgroup> groups = subgroupsOf(study, invocation.value("by"), {});
        for (Subgroup& group : groups) {
            group.query = withTerm(within, group.query);
            Json entry{{"group", group.label.toStdString()}, {"query", group.query.toStdString()}};
            entry.update(inquiry.toJson(group.query));
            json["groups"].push_back(entry);
        }
        parts << aligned(prevalenceByGroup(study, subject, groups, {}).table);
    }
    if (study.coders().size() > 1)
        parts << aligned(agreementByStratum(study, subject));
    invocation.report(json, parts.join("\n\n"));
}

} // namespace

Command estimateCommand()
{
    return {"estimate",
            Tr::tr("Estimate prevalence and the teachers’ accuracy from a sample’s final answers."),
            {"SOURCE"},
            {{"sample", Tr::tr("The sample’s name. Required."), "S"},
             {"question", Tr::tr("A flag, or one class as categories.sts. Required."), "Q"},
             whereOption(),
             {"by", Tr::tr("Also for each of this field’s commonest values."), "FIELD"},
             {"threshold", Tr::tr("As if each teacher said yes from this score up."), "T"},
             intervalOption()},
            runEstimate,
            "population, prevalence, total, teachers, candidate, consensus, resolved, unresolved, agreement, groups"};
}

} // namespace tiebreak::cli
