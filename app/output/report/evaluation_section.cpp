#include "app/output/report/evaluation_section.h"

#include "app/analysis/disagreement/breakdowns.h"
#include "app/analysis/evaluation/metric_tables.h"
#include "app/base/tr.h"

namespace tiebreak {
namespace {

/// Returns the sentence on the group in which the rater does worst, if one stands out.
QStringList addRaterFigures(Document& document, const Scoreboard& board, std::size_t rater, const Progress& progress)
{
    constexpr qsizetype mostSlicesShown = 5;
    const Evaluation& evaluation = board.evaluation;
    const QString& name = evaluation.raters()[rater].label;
    document.add(Document::Heading{2, name});
    document.add(classMetricsTable(board, rater, curveAreas(evaluation, rater, progress)));
    if (board.scores[rater].scored() > 0)
        document.add(Document::Paragraph{describeCalibration(board, rater)});
    const Slices slices = slicesOf(evaluation.pairWith(rater), evaluation.pairSubject(), progress);
    QStringList sentences;
    for (const Slice& slice : slices.best) {
        if (slice.standsOut && sentences.size() < mostSlicesShown)
            sentences << describe(slices, slice);
    }
    if (sentences.isEmpty())
        return {};
    document.add(Document::Paragraph{Tr::tr("Where it differs most from the reference:")});
    document.add(Document::List{sentences});
    document.addNote(cautionOnSlices());
    return {Tr::tr("The weakest spot of %1 against the reference: %2").arg(name, sentences.front())};
}

} // namespace

QStringList addEvaluationSection(Document& document, const SnapshotPtr& snapshot, Subject subject,
                                 const Progress& progress)
{
    const Progress quiet = progress.withoutReports();
    const Scoreboard board(snapshot, {{}, subject, snapshot->reference()}, quiet);
    const Evaluation& evaluation = board.evaluation;
    const QString accuracy = describeAccuracy(board);
    if (accuracy.isEmpty())
        return {};
    const QString name = describe(snapshot->codebook(), evaluation.subject());
    QStringList findings{Tr::tr("On “%1”, %2").arg(name, accuracy) + ' ' + board.description()};
    document.add(Document::Heading{1, Tr::tr("The teachers against the reference: %1").arg(name)});
    document.add(Document::Paragraph{board.description()});
    document.addCaution(board.cautions().join('\n'));
    document.add(summaryTable(board));
    document.addNote(Tr::tr("The reference is the curators’ final answer, or else the label that the file came with. "
                            "Every record counts once, and the intervals are Wilson’s."));
    document.addNote(Tr::tr(
        "Macro F1 is the mean F1 of the classes, and higher is better. Log loss and the Brier score measure how far "
        "the scores are from the truth, "
        "and the calibration error how far they are from the share that is right. For those three, lower is better."));
    if (const std::optional<Versions> versions = board.usualVersions()) {
        findings << describe(evaluation, *versions, changesBetween(evaluation, *versions));
        document.add(Document::Paragraph{findings.back()});
        document.add(changesByClassTable(evaluation, *versions));
        if (const std::vector<SliceChanges> slices = changesBySlice(evaluation, *versions, quiet); !slices.empty())
            document.add(changesBySliceTable(evaluation, *versions, slices));
    }
    for (std::size_t rater = 0; rater < evaluation.raters().size(); ++rater) {
        progress.step(rater, evaluation.raters().size());
        if (evaluation.answers(rater))
            findings << addRaterFigures(document, board, rater, quiet);
    }
    if (!board.cautions().isEmpty())
        findings << board.cautions().join(' ');
    return findings;
}

} // namespace tiebreak
