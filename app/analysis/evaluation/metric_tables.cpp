#include "app/analysis/evaluation/metric_tables.h"

#include "app/analysis/evaluation/messages.h"
#include "app/base/text.h"
#include "app/base/tr.h"

#include <QLocale>

#include <numeric>

namespace tiebreak {
namespace {

ReportCell percentCell(std::optional<double> share, const Message& reason)
{
    return share ? ReportCell{formatShare(*share), formatNumber(*share)} : ReportCell::ofMissing(reason);
}

ReportCell decimalCell(std::optional<double> value, const Message& reason, const QString& help = {})
{
    return value ? ReportCell{.text = formatScore(*value), .raw = formatNumber(*value), .help = help}
                 : ReportCell::ofMissing(reason);
}

} // namespace

ReportTable summaryTable(const Scoreboard& board)
{
    const Evaluation& evaluation = board.evaluation;
    ReportTable table{{Tr::tr("Rater"), Tr::tr("Right"), Tr::tr("Wrong"), Tr::tr("Accuracy"), Tr::tr("95% interval"),
                       Tr::tr("Macro F1"), Tr::tr("Log loss"), Tr::tr("Brier score"), Tr::tr("Calibration error")}};
    for (std::size_t rater = 0; rater < board.answers.size(); ++rater) {
        const AnswerMetrics& answers = board.answers[rater];
        const ScoreMetrics& scores = board.scores[rater];
        ReportCell accuracy = percentCell(answers.accuracy(), msg::noRecordJudged());
        accuracy.bar = answers.accuracy();
        table.rows.push_back(
            {ReportCell::ofText(evaluation.raters()[rater].label),
             ReportCell::ofCount(answers.right, evaluation.among(evaluation.isRight(rater))),
             ReportCell::ofCount(answers.wrong, evaluation.among(evaluation.isWrong(rater))), accuracy,
             answers.accuracy()
                 ? ReportCell::ofInterval(wilsonInterval(answers.right, answers.right + answers.wrong), formatShare)
                 : ReportCell{"–"},
             decimalCell(answers.macroF1(), answers.accuracy() ? msg::classNeverTrue() : msg::noRecordJudged(),
                         Tr::tr("The mean of the classes’ F1, in which a rare class counts as much as a common one. "
                                "Higher is better.")),
             decimalCell(scores.logLoss(), scores.reason,
                         Tr::tr("It punishes confident mistakes most. Lower is better.")),
             decimalCell(scores.brier(), scores.reason,
                         Tr::tr("The mean squared error of the scores. Lower is better.")),
             decimalCell(scores.calibrationError(), scores.reason,
                         Tr::tr("How far its highest score is from the share that it gets right. Lower is better."))});
    }
    return table;
}

ReportTable classMetricsTable(const Scoreboard& board, std::size_t rater, const std::vector<CurveAreas>& areas)
{
    const Evaluation& evaluation = board.evaluation;
    ReportTable table{{Tr::tr("Class"), Tr::tr("Records"), Tr::tr("Found"), Tr::tr("Missed"), Tr::tr("False alarms"),
                       Tr::tr("Precision"), Tr::tr("Recall"), Tr::tr("F1")}};
    if (!areas.empty())
        table.columns << Tr::tr("ROC AUC") << Tr::tr("Average precision");
    for (ClassIndex index = 0; index < evaluation.classCount(); ++index) {
        const ClassMetrics& one = board.answers[rater].classes[index];
        const auto cell = [&](Count count, bool isTrue, bool isChosen) {
            return ReportCell::ofCount(count,
                                       evaluation.among(evaluation.says(evaluation.truth(), index, isTrue) + ' ' +
                                                        evaluation.says(evaluation.raters()[rater], index, isChosen)));
        };
        const Message unfound = one.support == 0 ? msg::classNeverTrue() : msg::noRecordJudged();
        auto& row = table.rows.emplace_back(
            std::vector{ReportCell::ofText(evaluation.classLabel(index)),
                        ReportCell::ofCount(one.support, evaluation.among(evaluation.says(evaluation.truth(), index))),
                        cell(one.found, true, true), cell(one.missed, true, false), cell(one.falseAlarms, false, true),
                        percentCell(one.precision(), msg::classNeverChosen()), percentCell(one.recall(), unfound),
                        decimalCell(one.f1(), unfound)});
        if (!areas.empty())
            row.insert(row.end(), {decimalCell(areas[index].rocAuc, areas[index].reason),
                                   decimalCell(areas[index].averagePrecision, areas[index].reason)});
    }
    return table;
}

ReportTable confusionTable(const Evaluation& evaluation, std::size_t rater)
{
    const Rater& judged = evaluation.raters()[rater];
    const std::vector<std::vector<Count>> matrix = confusionMatrix(evaluation, rater);
    ReportTable table{{Tr::tr("%1 (rows), %2 (columns)").arg(evaluation.truth().label, judged.label)}};
    QStringList choices;
    for (ClassIndex index = 0; index < matrix.size(); ++index) {
        table.columns << evaluation.classLabel(index);
        choices << evaluation.says(judged, index);
    }
    for (ClassIndex truth = 0; truth < matrix.size(); ++truth) {
        const QString isTrue = evaluation.says(evaluation.truth(), truth);
        auto& row = table.rows.emplace_back(std::vector{ReportCell::ofText(evaluation.classLabel(truth))});
        for (ClassIndex chosen = 0; chosen < matrix.size(); ++chosen) {
            const Count count = matrix[truth][chosen];
            row.push_back(ReportCell::ofCount(
                count,
                count > 0 ? evaluation.among(isTrue + ' ' + choices[static_cast<qsizetype>(chosen)]) : QString()));
            row.back().help = Tr::tr("%1 says “%2” where %3 says “%4”")
                                  .arg(evaluation.truth().label, evaluation.classLabel(truth), judged.label,
                                       evaluation.classLabel(chosen));
        }
    }
    return table;
}

ReportTable calibrationTable(const Scoreboard& board, std::size_t rater)
{
    ReportTable table{{Tr::tr("Highest score"), Tr::tr("Records"), Tr::tr("Mean score"), Tr::tr("Share right"),
                       Tr::tr("95% interval")}};
    const ScoreMetrics& scores = board.scores[rater];
    const auto edge = [](std::size_t bin) {
        return QLocale().toString(static_cast<double>(bin) / ScoreMetrics::binCount, 'f', 1);
    };
    for (std::size_t at = 0; at < scores.bins.size() && scores.scored() > 0; ++at) {
        const CalibrationBin& bin = scores.bins[at];
        auto& row = table.rows.emplace_back(
            std::vector{ReportCell::ofText(Tr::tr("%1 to %2").arg(edge(at), edge(at + 1))),
                        ReportCell::ofCount(bin.count, binTerm(board.evaluation, rater, at, at))});
        if (bin.count > 0) {
            row.insert(row.end(), {percentCell(bin.scoreSum / static_cast<double>(bin.count), {}),
                                   percentCell(shareOf(bin.right, bin.count), {}),
                                   ReportCell::ofInterval(wilsonInterval(bin.right, bin.count), formatShare)});
        }
        row.resize(table.columns.size(), {"–"});
    }
    return table;
}

QString describeCalibration(const Scoreboard& board, std::size_t rater)
{
    const QString& name = board.evaluation.raters()[rater].label;
    const ScoreMetrics& scores = board.scores[rater];
    if (board.evaluation.isMulti())
        return Tr::tr("Calibration is measured for one class at a time. Choose one of this question’s classes.");
    if (scores.scored() == 0)
        return Tr::tr("%1 has no scores for these records, so there is no calibration to show.").arg(name);
    CalibrationBin all;
    for (const CalibrationBin& bin : scores.bins)
        all = {all.count + bin.count, all.right + bin.right, all.scoreSum + bin.scoreSum};
    return Tr::tr("The highest score of %1 is %2 on average, and that class is right %3 of the time.")
        .arg(name, formatShare(all.scoreSum / static_cast<double>(all.count)),
             formatShare(shareOf(all.right, all.count).value()));
}

QString describeAccuracy(const Scoreboard& board)
{
    std::vector<std::size_t> order(board.answers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t rater) { return board.answers[rater].accuracy(); });
    QStringList parts;
    for (const std::size_t rater : order) {
        if (const std::optional<double> accuracy = board.answers[rater].accuracy()) {
            const QString pattern = parts.isEmpty() ? Tr::tr("%1 is right on %2 of the records") : Tr::tr("%1 on %2");
            parts << pattern.arg(board.evaluation.raters()[rater].label, formatShare(*accuracy));
            if (const std::size_t decided = board.evaluation.decidedClassCount(rater);
                decided < board.evaluation.classCount())
                parts.back() = Tr::tr("%1 (for %2 of %3 classes)")
                                   .arg(parts.back(), formatCount(decided), formatCount(board.evaluation.classCount()));
        }
    }
    if (parts.isEmpty())
        return {};
    return (board.basis.sampled > 0 ? Tr::tr("%1 (without weights).") : QString("%1.")).arg(parts.join(", "));
}

} // namespace tiebreak
