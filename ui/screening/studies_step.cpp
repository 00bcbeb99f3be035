#include "ui/screening/studies_step.h"

#include "app/review/pair_commands.h"
#include "ui/common/question_box.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tiebreak {

StudiesStep::StudiesStep(Session& session)
    : ScreeningStep(session), table_(makeTable("screening.studies", tr("No report has been included yet.")))
{
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    arrange(tr("Each report counts as a study of its own until you link it to another. Hold Ctrl to select several."),
            row({makeEditButton(tr("Link as &One Study"), [this] { link(true); }),
                 makeEditButton(tr("&Unlink"), [this] { link(false); }), Stretch{}}),
            table_);
}

StepStatus StudiesStep::showState(const ScreeningStatePtr& state)
{
    if (!state_ || state_->studies.toCsv() != state->studies.toCsv())
        table_->setTable(state->studies, 2);
    state_ = state;
    const Flow& flow = state->flow.value();
    return {flow.studies.count == 0
                ? QString()
                : tr("%L1 from %Ln report(s)", nullptr, static_cast<int>(flow[Standing::Included].count))
                      .arg(flow.studies.count),
            flow.waiting() == 0};
}

void StudiesStep::link(bool isSame)
{
    Rows rows;
    for (const auto [first, last] : table_->selectedRanges())
        rows.insert(rows.end(), state_->included.begin() + first, state_->included.begin() + last + 1);
    try {
        if (state_)
            session().review.submit(
                decisionOn(*state_->snapshot, Bond::Study, rows, isSame, session().labeler.curator()));
    } catch (const UsageError& error) {
        tell(this, error.text(), tr("Use Shift or Ctrl in the list."));
    }
}

} // namespace tiebreak
