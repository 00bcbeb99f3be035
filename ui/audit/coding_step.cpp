#include "ui/audit/coding_step.h"

#include "app/audit/progress_tables.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"

#include <QPushButton>

namespace tiebreak {

CodingStep::CodingStep(Session& session) : Step(session), coders_(new ReportView)
{
    coders_->setObjectName("audit.coders");
    coders_->setPlaceholder(tr("Nobody has coded a record of this sample yet."));
    QPushButton* start = makeButton(tr("&Code Blind…"), [this] {
        Q_EMIT modeRequested(Mode::Blind, {study()->sample().query(), study()->sample().orderField()});
    });
    start->setEnabled(session.review.isWritable());
    arrange(
        tr("Each coder labels the sample without seeing any prediction, stratum or other coder’s label. Work in the "
           "order given: then even a half-finished sample is a random one. Coders can take turns on this computer, "
           "or work from a blind pack (step 3)."),
        row({start, Stretch{}}), makeCard(coders_, tr("Coders")));
    setFocusProxy(start);
}

Step::Status CodingStep::status() const
{
    const Count drawn = study()->records().size();
    const Count waiting = standing().waitingForCoders();
    const unsigned coders = study()->sample().coders;
    Count labels = 0;
    for (const Standing::Coder& coder : standing().coders)
        labels += coder.complete;
    return {tr("%1 of %2 labels").arg(formatCount(std::min(labels, drawn * coders)), formatCount(drawn * coders)),
            waiting == 0};
}

void CodingStep::refresh()
{
    coders_->setTable(study() ? codersTable(*study(), standing()) : ReportTable());
}

} // namespace tiebreak
