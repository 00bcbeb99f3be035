#include "ui/evaluation/weighted_view.h"

#include "app/analysis/audit/study_progress.h"
#include "ui/audit/estimate_pane.h"
#include "ui/common/preferences.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tiebreak {
namespace {

struct WeightedFigures {
    EstimateTable estimates;
    Message cautions;
    Count resolved = 0;
};

} // namespace

WeightedView::WeightedView(const QString& source)
    : source_(source), note_(TextLabel::paragraph()), pane_(new EstimatePane(source))
{
    auto* audit = new QPushButton(tr("More in the &Audit"));
    pane_->table()->setObjectName("evaluation.weighted");
    setLayout(column({row({Grow{note_}, audit}, 10, {8, 4, 6, 0}), Grow{pane_}}, 4));
    connect(audit, &QPushButton::clicked, this, &WeightedView::auditRequested);
    connect(pane_->table(), &ReportView::queryChosen, this, &WeightedView::choose);
}

void WeightedView::refresh()
{
    const std::vector<Sample>& samples = evaluation().snapshot()->samples;
    if (samples.empty())
        return;
    // This is the sample that the Audit tab shows.
    const auto found = std::ranges::find(samples, preferences::sampleIn(source_), &Sample::name);
    const Sample& sample = found == samples.end() ? samples.front() : *found;
    start(
        [shown = board(), name = sample.name, leading = preferences::leadingInterval()](const Progress& progress) {
            const Evaluation& judged = shown->evaluation;
            const Study study(judged.snapshot(), name, progress, leading);
            return WeightedFigures{raterEstimates(study, judged.subject(), judged.raters(), progress),
                                   asLines(cautionsOn(study, progressOf(study))),
                                   study.resolvedCount(judged.subject().question)};
        },
        [this, sample](WeightedFigures figures) {
            const QString basis =
                tr("Estimates for all %1 records, whatever the search, from the %2 final answers of the sample “%3”.")
                    .arg(formatCount(sample.frameSize()), formatCount(figures.resolved), sample.name);
            note_->show(basis + ' ' + figures.cautions.text().replace('\n', ' '),
                        figures.cautions.isEmpty() ? theme::Tone::Plain : theme::Tone::Warning);
            pane_->setEstimates(describe(evaluation().codebook(), evaluation().subject()),
                                tr("Every rater is judged by the same labels."), basis, std::move(figures.estimates));
        });
}

} // namespace tiebreak
