#include "ui/audit/adjudication_step.h"

#include "app/analysis/audit/progress_tables.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/push_button.h"

namespace tiebreak {

AdjudicationStep::AdjudicationStep(Session& session)
    : Step(session), disputes_(new ReportView), start_(makeButton(tr("&Adjudicate…"), this, [this] {
          const Sample& sample = study()->sample();
          Q_EMIT modeRequested(Mode::Adjudicating, {sample.query() + ' ' + adjudicationQuery, sample.orderField()});
      }))
{
    disputes_->setObjectName("audit.disputes");
    arrange(
        tr("Where the coders differ, an adjudicator takes one’s answer, gives another, or marks the record as "
           "unresolved. The coders’ own labels stay, and predictions stay hidden. If a coder changes an answer later, "
           "its record comes back here."),
        row({start_, Stretch{}}), makeCard(disputes_, tr("Differences between coders")));
    setFocusProxy(start_);
}

StepStatus AdjudicationStep::status() const
{
    if (studyProgress().disputed() == 0)
        return {studyProgress().waitingForCoders() == 0 ? tr("No differences") : tr("None so far"),
                studyProgress().waitingForCoders() == 0};
    return {tr("%1 of %2 decided")
                .arg(formatCount(studyProgress().disputed() - studyProgress().inConflict),
                     formatCount(studyProgress().disputed())),
            studyProgress().inConflict == 0 && studyProgress().waitingForCoders() == 0};
}

void AdjudicationStep::refresh()
{
    disputes_->setTable(study() ? disputesTable(*study()) : ReportTable());
    start_->setEnabled(session().review.isWritable() && studyProgress().disputed() > 0);
}

} // namespace tiebreak
