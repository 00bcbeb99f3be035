#include "app/analysis/stats/answer_counts.h"
#include "app/base/text.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

/// Warns of a rater who answered nothing, because the figures would then describe only the other raters.
void warnOfSilentRaters(const Snapshot& snapshot, const std::vector<Rater>& raters, const AnswerCounts& counts)
{
    for (std::size_t at = 0; at < raters.size(); ++at) {
        const auto hasAnswered = [&](const auto& count) { return Answer::fromCode(count.first[at]).isAnswered(); };
        if (std::ranges::any_of(counts, hasAnswered))
            continue;
        const std::string namesake = "direct-" + raters[at].name;
        const bool hasNamesake = std::ranges::count(snapshot.raters(), namesake, &Rater::name) > 0;
        warn(Tr::tr("“%1” has no answer here, and adds nothing to the figures.").arg(toQString(raters[at].name)) +
             (hasNamesake ? ' ' + didYouMean(toQString(raters[at].name), {toQString(namesake)}).text() : QString()));
    }
}

QString matrixText(const Agreement& agreement, const QStringList& classes, const std::vector<Rater>& raters)
{
    std::vector<QStringList> rows{QStringList{toQString(raters[0].name + " \\ " + raters[1].name)} + classes};
    for (qsizetype at = 0; at < std::ssize(agreement.matrix); ++at) {
        QStringList& cells = rows.emplace_back(QStringList{classes[at]});
        for (const Count count : agreement.matrix[at])
            cells << QString::number(count);
    }
    return aligned(rows);
}

void runAgreement(const Invocation& invocation)
{
    invocation.required("raters");
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    const Subject subject = invocation.subject(snapshot->codebook());
    const std::vector<Rater> raters = invocation.raters(*snapshot);
    if (raters.size() < 2)
        throw UsageError(Tr::tr("--raters takes two or more names, separated by commas."));
    const AnswerCounts counts =
        countAnswers(snapshot, Selection(snapshot, invocation.value("where"), {}), subject.question, raters, {});
    warnOfSilentRaters(*snapshot, raters, counts);
    const Ratings ratings = ratingsOf(snapshot->codebook(), subject, counts, raters.size());
    const Agreement agreement = measureAgreement(ratings);

    Json json{{"n", agreement.n}};
    std::vector<QStringList> rows{
        {raters.size() == 2 ? Tr::tr("Records compared") : Tr::tr("Records that two or more answered"),
         QString::number(agreement.n)}};
    const auto add = [&](const char* key, const QString& label, std::optional<double> value, const QString& reason) {
        json[key] = orNull(value);
        rows.push_back({label, value ? QString::number(*value, 'f', 4) : reason});
    };
    const QString reason = agreement.undefinedReason.text();
    const QString pairReason = raters.size() == 2 ? reason : Tr::tr("only for two raters");
    add("observed", Tr::tr("Observed agreement"), agreement.observed, reason);
    add("cohen_kappa", Tr::tr("Cohen’s kappa"), agreement.cohenKappa, pairReason);
    add("cohen_kappa_se", Tr::tr("Its standard error"), agreement.cohenError, pairReason);
    add("fleiss_kappa", Tr::tr("Fleiss’ kappa"), agreement.fleissKappa, reason);
    add("krippendorff_alpha", Tr::tr("Krippendorff’s alpha"), agreement.krippendorffAlpha, reason);
    add("gwet_ac1", Tr::tr("Gwet’s AC1"), agreement.gwetAc1, reason);
    json["classes"] = Json::array();
    for (const QString& key : ratings.classes)
        json["classes"].push_back(key.toStdString());
    json["matrix"] = raters.size() == 2 ? Json(agreement.matrix) : Json();
    json["undefined_reason"] = reason.isEmpty() ? Json() : Json(reason.toStdString());

    QStringList parts{aligned(rows)};
    if (raters.size() == 2 && agreement.n > 0)
        parts << matrixText(agreement, ratings.classes, raters);
    parts << Tr::tr("Agreement says how alike the raters are, not who is right.");
    invocation.report(json, parts.join("\n\n"));
}

} // namespace

Command agreementCommand()
{
    return {"agreement",
            Tr::tr("Measure how far raters agree on a question."),
            {"SOURCE"},
            {{"question", Tr::tr("A question, or one class of it as categories.sts. Required."), "Q"},
             {"raters", Tr::tr("Two or more teachers, models, curators or “final”, separated by commas. Required."),
              "NAMES"},
             whereOption()},
            runAgreement,
            "n, observed, cohen_kappa, cohen_kappa_se, fleiss_kappa, krippendorff_alpha, gwet_ac1, classes, matrix, "
            "undefined_reason"};
}

} // namespace tiebreak::cli
