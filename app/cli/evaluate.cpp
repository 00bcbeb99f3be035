#include "app/analysis/evaluation/curve.h"
#include "app/analysis/evaluation/metric_tables.h"
#include "app/analysis/slices/slices.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/query/syntax.h"

namespace tiebreak::cli {
namespace {

double readRecall(const Invocation& invocation)
{
    constexpr double usualRecall = 0.95;
    if (!invocation.isSet("recall"))
        return usualRecall;
    const double recall = parseNumber(invocation.value("recall").toStdString()).value_or(0);
    if (recall <= 0 || recall > 1)
        throw UsageError(Tr::tr("--recall takes a share above 0 and up to 1, such as 0.95."));
    return recall;
}

/// The result grows as JSON and as text side by side.
struct EvaluationOutput {
    Json json;
    QStringList parts;
};

Json classesToJson(const Scoreboard& board, std::size_t rater, const std::vector<CurveAreas>& areas)
{
    Json classes = Json::object();
    for (ClassIndex index = 0; index < areas.size(); ++index) {
        const ClassMetrics& one = board.answers[rater].classes[index];
        classes[board.evaluation.classKey(index)] = {{"precision", orNull(one.precision())},
                                                     {"recall", orNull(one.recall())},
                                                     {"f1", orNull(one.f1())},
                                                     {"support", one.support},
                                                     {"roc_auc", orNull(areas[index].rocAuc)},
                                                     {"average_precision", orNull(areas[index].averagePrecision)}};
    }
    return classes;
}

void addRater(EvaluationOutput& output, const Scoreboard& board, std::size_t rater, double recall,
              const Progress& progress)
{
    const Evaluation& evaluation = board.evaluation;
    const std::vector<CurveAreas> areas = curveAreas(evaluation, rater, progress);
    const ScoreMetrics& scores = board.scores[rater];
    Json json{{"accuracy", orNull(board.answers[rater].accuracy())},
              {"macro_f1", orNull(board.answers[rater].macroF1())},
              {"log_loss", orNull(scores.logLoss())},
              {"brier", orNull(scores.brier())},
              {"ece", orNull(scores.calibrationError())},
              {"threshold_at_recall", nullptr},
              {"classes", classesToJson(board, rater, areas)}};
    QStringList lines{evaluation.raters()[rater].label, aligned(classMetricsTable(board, rater, areas))};
    if (const std::optional<ClassIndex> judged = evaluation.subject().classIndex;
        judged && areas.front().averagePrecision) {
        const Curve curve(evaluation, rater, *judged, progress);
        const Cut cut = curve.ranking.atRecall(recall).value();
        json["threshold_at_recall"] = parseJson(formatNumber(cut.threshold));
        lines << curve.describe(cut);
    }
    output.json["raters"][evaluation.raters()[rater].name] = std::move(json);
    if (evaluation.size() > 0)
        output.parts << lines.join('\n');
}

Json changesToJson(Changes changes)
{
    return {{"fixed", changes.fixed}, {"broken", changes.broken}, {"p", changes.p()}};
}

void addComparison(EvaluationOutput& output, const Evaluation& evaluation, bool isInDetail, const Progress& progress)
{
    const Changes changes = changesBetween(evaluation, {});
    Json& json = output.json["comparison"] = changesToJson(changes);
    if (evaluation.size() > 0)
        output.parts << describe(evaluation, {}, changes);
    if (!isInDetail)
        return;
    const std::vector<Changes> byClass = changesByClass(evaluation, {});
    for (ClassIndex index = 0; index < byClass.size(); ++index)
        json["classes"][evaluation.classKey(index)] = changesToJson(byClass[index]);
    const std::vector<SliceChanges> slices = changesBySlice(evaluation, {}, progress);
    json["slices"] = Json::array();
    for (const SliceChanges& slice : slices) {
        json["slices"].push_back({{"query", slice.query.toStdString()}, {"n", slice.count}});
        json["slices"].back().update(changesToJson(slice.changes));
    }
    output.parts << aligned(changesByClassTable(evaluation, {}));
    if (!slices.empty())
        output.parts << aligned(changesBySliceTable(evaluation, {}, slices)) + '\n' + cautionOnSlices();
}

void runEvaluate(const Invocation& invocation)
{
    const double recall = readRecall(invocation);
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    const Rater truth = invocation.isSet("truth") ? snapshot->rater(unquoted(invocation.value("truth")).toStdString())
                                                  : snapshot->reference();
    ProgressLine line(Tr::tr("Evaluating"));
    const Progress quiet = line.progress().withoutReports();
    const Scoreboard board(
        snapshot,
        {invocation.value("where"), invocation.subject(snapshot->codebook()), truth, invocation.raters(*snapshot)},
        quiet);
    const Evaluation& evaluation = board.evaluation;
    if (invocation.isSet("changes") && evaluation.raters().size() != 2)
        throw UsageError(Tr::tr("--changes compares two raters. Name them with --raters, the older first."));

    QStringList notes = QStringList{board.description()} + board.cautions();
    for (const Sample& sample : board.basis.sampled > 0 ? snapshot->samples : std::vector<Sample>())
        notes << Tr::tr("“estimate --sample %1” gives the weighted estimates.").arg(quoted(sample.name));
    EvaluationOutput output{{{"n", evaluation.size()}, {"raters", Json::object()}}, {notes.join(' ')}};
    if (evaluation.size() > 0 && !evaluation.raters().empty())
        output.parts << aligned(summaryTable(board));
    else if (invocation.isSet("json"))
        warn(board.description());
    for (std::size_t rater = 0; rater < evaluation.raters().size(); ++rater) {
        line.progress().step(rater, evaluation.raters().size());
        addRater(output, board, rater, recall, quiet);
    }
    if (evaluation.raters().size() == 2)
        addComparison(output, evaluation, invocation.isSet("changes"), quiet);
    output.json["basis"] = {{"from_file", board.basis.fromFile},
                            {"from_curators", board.basis.fromCurators},
                            {"corrected", board.basis.corrected},
                            {"sampled", board.basis.sampled},
                            {"taken", board.basis.taken}};
    for (const QString& note : std::as_const(notes))
        output.json["notes"].push_back(note.toStdString());
    invocation.report(output.json, output.parts.join("\n\n"));
}

} // namespace

Command evaluateCommand()
{
    return {
        "evaluate",
        Tr::tr("Measure each teacher against the reference labels."),
        {"SOURCE"},
        {{"question", Tr::tr("A question, or one class of it as categories.sts. Required."), "Q"},
         {"truth",
          Tr::tr("Whose answers count as right. By default “reference”: the final answer, or else the file’s label."),
          "RATER"},
         {"raters",
          Tr::tr("Evaluate these instead of the teachers. Two are also compared, from the first to the second."),
          "NAMES"},
         whereOption(),
         {"recall", Tr::tr("For a flag or one class, find the threshold with this recall. By default, 0.95."), "R"},
         {"changes", Tr::tr("Also show what the second rater fixed and broke, by class and by group.")}},
        runEvaluate,
        "n, basis, notes, raters (accuracy, macro_f1, log_loss, brier, ece, threshold_at_recall, classes), comparison "
        "(fixed, broken, p); --changes: comparison (classes, slices)"};
}

} // namespace tiebreak::cli
