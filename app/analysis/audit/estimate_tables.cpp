#include "app/analysis/audit/estimate_tables.h"

#include "app/analysis/audit/progress_tables.h"
#include "app/analysis/messages.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/rater_fields.h"
#include "app/query/syntax.h"
#include "app/query/terms.h"

#include <QLocale>

namespace tiebreak {
namespace {

ReportCell valueCell(const Estimate& estimate)
{
    if (!estimate.value)
        return ReportCell::ofMissing(estimate.undefinedReason);
    return {formatPreciseShare(*estimate.value), formatNumber(*estimate.value)};
}

ReportCell rangeCell(double low, double high, const QString& lowText, const QString& highText)
{
    return {.text = Tr::tr("%1 – %2").arg(lowText, highText), .raw = formatNumber(low), .rawHigh = formatNumber(high)};
}

Message whyNoError(const Estimate& estimate)
{
    if (estimate.isExact)
        return msg::allWereCoded();
    return estimate.isProvisional ? msg::oneAnswerInStratum() : msg::noVariation();
}

ReportCell intervalCell(const Estimate& estimate, std::optional<ShareInterval> interval)
{
    if (!estimate.value)
        return {"–"};
    if (!interval)
        return ReportCell::ofMissing(whyNoError(estimate));
    ReportCell cell = ReportCell::ofInterval(*interval, formatPreciseShare);
    if (estimate.isProvisional)
        cell.text = Tr::tr("%1 (provisional)").arg(cell.text);
    return cell;
}

ReportCell leadingCell(const Estimate& estimate)
{
    ReportCell cell = intervalCell(estimate, estimate.leadingInterval());
    if (estimate.value && estimate.leading == IntervalKind::KornGraubard && !estimate.kornGraubard)
        cell.text = Tr::tr("%1, melded").arg(cell.text);
    return cell;
}

ReportCell secondCell(const Estimate& estimate)
{
    return intervalCell(estimate, estimate.leading == IntervalKind::Melded ? estimate.kornGraubard : estimate.interval);
}

QString secondHeading(const Study& study)
{
    return describe(study.leadingInterval() == IntervalKind::Melded ? IntervalKind::KornGraubard
                                                                    : IntervalKind::Melded);
}

ReportCell errorCell(const Estimate& estimate)
{
    // A standard error below this is a zero with rounding noise.
    constexpr double leastError = 1e-12;
    if (!estimate.standardError)
        return intervalCell(estimate, {});
    ReportCell cell = *estimate.standardError < leastError ? intervalCell(estimate, {})
                                                           : ReportCell{formatPreciseShare(*estimate.standardError)};
    cell.raw = formatNumber(*estimate.standardError);
    return cell;
}

ReportCell sampleCell(const Estimate& estimate, const QString& query = {})
{
    return {.text = Tr::tr("%1 of %2").arg(formatCount(estimate.x), formatCount(estimate.x + estimate.y)),
            .raw = std::to_string(estimate.x) + " of " + std::to_string(estimate.x + estimate.y),
            .query = estimate.x > 0 ? query : QString()};
}

QString finalSays(const Study& study, Subject subject, const QString& group, bool yes)
{
    const Field field =
        verdictField(study.snapshot(), subject.question, subject.classIndex.value(), study.snapshot()->rater("final"));
    return withTerm(group, study.sample().query() + ' ' + field.name + (yes ? QString(":yes") : QString(":no")));
}

EstimateTable prevalenceColumns(const Study& study, const QString& first)
{
    return {{{first, Tr::tr("In the sample"), Tr::tr("Share"), Tr::tr("95% interval"), Tr::tr("Total"),
              Tr::tr("Total’s interval"), secondHeading(study), Tr::tr("SE")}}};
}

void addPrevalence(EstimateTable& result, const QString& label, const Study& study, Subject subject,
                   const QString& group, const Progress& progress)
{
    const Estimate estimate = study.prevalence(subject, group, progress);
    ReportCell total{"–"};
    ReportCell totalRange{"–"};
    if (const auto population = study.population(group, progress); population && estimate.value) {
        const auto size = static_cast<double>(*population);
        const auto rounded = [&](double share) { return formatCount(static_cast<Count>(std::round(share * size))); };
        const auto [low, high] = estimate.leadingInterval().value();
        total = {rounded(*estimate.value), formatNumber(*estimate.value * size)};
        totalRange = rangeCell(low * size, high * size, rounded(low), rounded(high));
    } else if (estimate.value) {
        total = ReportCell::ofMissing(msg::groupSizeUnknown());
    }
    result.table.rows.push_back({ReportCell::ofText(label),
                                 sampleCell(estimate, finalSays(study, subject, group, true)), valueCell(estimate),
                                 leadingCell(estimate), total, totalRange, secondCell(estimate), errorCell(estimate)});
    result.lines.push_back({label, estimate});
}

QString classLabel(const Codebook& codebook, Subject subject)
{
    const Question& question = codebook.questions[subject.question];
    return question.kind == QuestionKind::Flag ? describe(codebook, subject)
                                               : question.classes[subject.classIndex.value()].label;
}

ReportCell briefCell(const Estimate& estimate)
{
    ReportCell cell = valueCell(estimate);
    if (estimate.value) {
        cell.text =
            Tr::tr("%1 (%2; n = %3)").arg(cell.text, leadingCell(estimate).text, formatCount(estimate.x + estimate.y));
    }
    return cell;
}

} // namespace

QString describe(IntervalKind kind)
{
    return kind == IntervalKind::Melded ? Tr::tr("Melded gamma") : Tr::tr("Korn–Graubard");
}

QString inWords(const Estimate& estimate)
{
    if (!estimate.value || estimate.isExact)
        return valueCell(estimate).text;
    return Tr::tr("%1 (%2)").arg(valueCell(estimate).text, leadingCell(estimate).text);
}

Subject mainSubject(const Study& study)
{
    const std::vector<QuestionIndex> asked = askedQuestions(*study.snapshot());
    for (const QuestionIndex question : asked) {
        for (const Subject subject : classesOf(study.codebook(), question)) {
            if (keyOf(study.codebook(), subject) == study.sample().target)
                return subject;
        }
    }
    return {asked.empty() ? 0 : asked.front(), 0};
}

EstimateTable prevalenceByClass(const Study& study, const std::vector<Subject>& subjects, const QString& group,
                                const Progress& progress)
{
    EstimateTable result = prevalenceColumns(study, Tr::tr("Class"));
    for (const Subject subject : subjects)
        addPrevalence(result, classLabel(study.codebook(), subject), study, subject, group, progress);
    return result;
}

EstimateTable prevalenceByGroup(const Study& study, Subject subject, const std::vector<Subgroup>& groups,
                                const Progress& progress)
{
    EstimateTable result = prevalenceColumns(study, Tr::tr("Group"));
    for (const Subgroup& group : groups)
        addPrevalence(result, group.label, study, subject, group.query, progress);
    return result;
}

EstimateTable accuracyInFull(const Study& study, Subject subject, const std::vector<Predictor>& predictors,
                             const QString& group, const Progress& progress)
{
    std::vector<Accuracy> accuracies;
    accuracies.reserve(predictors.size());
    for (const Predictor& predictor : predictors)
        accuracies.push_back(study.accuracy(subject, predictor, group, progress));

    EstimateTable result{{{Tr::tr("Measure"), Tr::tr("Of"), Tr::tr("Right"), Tr::tr("Wrong"), Tr::tr("Estimate"),
                           Tr::tr("95% interval"), secondHeading(study), Tr::tr("SE")}}};
    const auto add = [&](const QString& measure, const QString& help, Estimate Accuracy::* which) {
        for (std::size_t at = 0; at < predictors.size(); ++at) {
            const Predictor& predictor = predictors[at];
            const Estimate& estimate = accuracies[at].*which;
            const auto records = [&](bool said, bool truth) {
                return withTerm(finalSays(study, subject, group, truth), said ? predictor.yes : predictor.no);
            };
            const bool isOfYes = which != &Accuracy::specificity;
            const bool isMiss = which == &Accuracy::sensitivity;
            auto& row = result.table.rows.emplace_back(
                std::vector{ReportCell::ofText(measure), ReportCell::ofText(predictor.label),
                            ReportCell::ofCount(estimate.x, records(isOfYes, isOfYes)),
                            ReportCell::ofCount(estimate.y, records(!isMiss, isMiss)), valueCell(estimate),
                            leadingCell(estimate), secondCell(estimate), errorCell(estimate)});
            row[0].help = help;
            row[1].help = predictor.help;
            result.lines.push_back({Tr::tr("%1: %2").arg(measure, predictor.label), estimate});
        }
    };
    add(Tr::tr("Sensitivity"), Tr::tr("Of the records in the class, the share that it finds."), &Accuracy::sensitivity);
    add(Tr::tr("Specificity"), Tr::tr("Of the other records, the share that it says no to."), &Accuracy::specificity);
    add(Tr::tr("Precision"), Tr::tr("Of the records that it says yes to, the share in the class."),
        &Accuracy::precision);
    return result;
}

EstimateTable raterEstimates(const Study& study, Subject subject, const std::vector<Rater>& raters,
                             const Progress& progress)
{
    const bool isFlag = study.codebook().questions[subject.question].kind == QuestionKind::Flag;
    std::vector<Predictor> predictors =
        subject.classIndex ? teachersOf(study.snapshot(), subject) : std::vector<Predictor>();
    std::erase_if(predictors, [&](const Predictor& predictor) {
        return std::ranges::count(raters, predictor.name, &Rater::name) == 0;
    });
    EstimateTable result = accuracyInFull(study, subject, predictors, {}, progress);
    for (std::ptrdiff_t at = 0; const Rater& rater : raters) {
        const Estimate estimate = study.shareRight(subject, rater, progress);
        const QString differs = study.sample().query() + ' ' +
                                splitField(study.snapshot(), isFlag ? Subject{subject.question} : subject, rater,
                                           study.snapshot()->rater("final"))
                                    .name;
        result.table.rows.insert(result.table.rows.begin() + at,
                                 {ReportCell::ofText(Tr::tr("Accuracy")), ReportCell::ofText(rater.label),
                                  ReportCell::ofCount(estimate.x, differs + ":no"),
                                  ReportCell::ofCount(estimate.y, differs + ":yes"), valueCell(estimate),
                                  leadingCell(estimate), secondCell(estimate), errorCell(estimate)});
        result.lines.insert(result.lines.begin() + at++,
                            {Tr::tr("%1: %2").arg(Tr::tr("Accuracy"), rater.label), estimate});
    }
    return result;
}

ReportTable weightsTable(const Study& study, QuestionIndex question)
{
    ReportTable table{{Tr::tr("Stratum"), Tr::tr("Records"), Tr::tr("With a final answer"), Tr::tr("Weight used")}};
    const std::vector<Count>& resolved = study.resolvedByStratum(question);
    for (std::size_t at = 0; at < resolved.size(); ++at) {
        const Stratum& stratum = study.sample().strata[at];
        const std::optional<double> weight = shareOf(stratum.size, resolved[at]);
        if (stratum.size > 0) {
            table.rows.push_back({ReportCell::ofText(stratum.name), ReportCell::ofCount(stratum.size, {}),
                                  ReportCell::ofCount(resolved[at], {}),
                                  weight ? ReportCell{QLocale().toString(*weight, 'f', 2), formatNumber(*weight)}
                                         : ReportCell::ofMissing(msg::noFinalAnswer())});
        }
    }
    return table;
}

ReportTable accuracyInBrief(const Study& study, QuestionIndex question, const Progress& progress)
{
    ReportTable table{
        {Tr::tr("Class"), Tr::tr("Of"), Tr::tr("Sensitivity"), Tr::tr("Specificity"), Tr::tr("Precision")}};
    for (const Subject subject : classesOf(study.codebook(), question)) {
        QString label = classLabel(study.codebook(), subject);
        bool hasAbstainer = false;
        const auto addLine = [&](const Predictor& predictor) {
            const auto [sensitivity, specificity, precision] = study.accuracy(subject, predictor, {}, progress);
            hasAbstainer = hasAbstainer || (!sensitivity.value && !specificity.value);
            if (sensitivity.value || precision.value) {
                table.rows.push_back({ReportCell::ofText(std::exchange(label, {})), ReportCell::ofText(predictor.label),
                                      briefCell(sensitivity), briefCell(specificity), briefCell(precision)});
            }
        };
        std::ranges::for_each(teachersOf(study.snapshot(), subject), addLine);
        // Where a teacher abstains, the consensus can never say yes.
        if (!hasAbstainer)
            std::ranges::for_each(combinationsOf(study.snapshot(), subject), addLine);
    }
    return table;
}

} // namespace tiebreak
