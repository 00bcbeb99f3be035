#include "ui/screening/duplicates_step.h"

#include "ui/common/actions.h"
#include "ui/screening/record_pair_view.h"
#include "widgets/action_button.h"
#include "widgets/layouts.h"
#include "widgets/segments.h"
#include "widgets/text_label.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QMenu>
#include <QPointer>

namespace tiebreak {

DuplicatesStep::DuplicatesStep(Session& session, QMenu* menu)
    : ScreeningStep(session),
      kinds_(new Segments({tr("To settle"), tr("Joined"), tr("Kept apart")})),
      count_(new TextLabel),
      view_(new RecordPairView)
{
    same_ = tiebreak::addAction(menu, this, {"pair.same", tr("Pair: &Same Work"), Qt::Key_Y}, [this] { decide(true); });
    different_ = tiebreak::addAction(menu, this, {"pair.different", tr("Pair: D&ifferent Works"), Qt::Key_X},
                                     [this] { decide(false); });
    next_ = tiebreak::addAction(menu, this, {"pair.next", tr("&Next Pair"), Qt::Key_S}, [this] { move(1); });
    previous_ =
        tiebreak::addAction(menu, this, {"pair.previous", tr("&Previous Pair"), Qt::Key_B}, [this] { move(-1); });
    undo_ = tiebreak::addAction(menu, this, {"pair.undo", tr("&Undo the Last Pair"), Qt::Key_U}, [this] { undo(); });
    view_->setObjectName("pair");
    count_->setObjectName("pair.count");
    kinds_->setObjectName("pair.kind");
    arrange(tr("Sure duplicates are joined already, and each work is screened once. Nothing is deleted. If in doubt, "
               "keep a pair apart, because a wrong join hides a study."),
            row({kinds_, 6, Grow{count_}, new ActionButton(tr("Same work"), same_),
                 new ActionButton(tr("Different works"), different_), 10, new ActionButton(tr("Back"), previous_),
                 new ActionButton(tr("Skip"), next_), new ActionButton(tr("Undo"), undo_)}),
            view_);
    count_->setMinimumWidth(1);
    connect(kinds_, &Segments::clicked, this, [this](std::size_t kind) {
        kind_ = static_cast<PairKind>(kind);
        pairs_.clear();
        position_ = 0;
        listPairs();
    });
    showPair();
}

StepStatus DuplicatesStep::showState(const ScreeningStatePtr& state)
{
    const bool isRenumbered = snapshot_ && !snapshot_->index->sharesRowsWith(*state->snapshot->index);
    if (isRenumbered) {
        undoSteps_.clear();
        pairs_.clear();
    }
    if (isRenumbered || (unstoredCount_ == 0 && state->snapshot->pairings == session().review.snapshot()->pairings)) {
        snapshot_ = state->snapshot;
        listPairs();
    }
    const Duplicates& duplicates = state->snapshot->pairings->duplicates();
    if (!duplicates.possible.empty())
        return {tr("%Ln pair(s) to settle", nullptr, static_cast<int>(duplicates.possible.size()))};
    return {state->flow ? tr("%Ln removed", nullptr, static_cast<int>((*state->flow)[Standing::Duplicate].count))
                        : QString(),
            true};
}

/// The pair on screen stays there, or the next key would decide one that the user has not read.
void DuplicatesStep::listPairs()
{
    std::optional<RowPair> shown = std::exchange(wanted_, std::nullopt);
    if (!shown && position_ < pairs_.size())
        shown = pairs_[position_];
    pairs_ = snapshot_ ? pairsOf(*snapshot_, kind_) : std::vector<RowPair>();
    if (const auto found = std::ranges::find(pairs_, shown); found != pairs_.end())
        position_ = found - pairs_.begin();
    showPair();
}

void DuplicatesStep::showPair()
{
    const bool hasPair = !pairs_.empty();
    position_ = position_ < pairs_.size() ? position_ : 0;
    kinds_->setCurrent(static_cast<std::size_t>(kind_));
    count_->setText(hasPair ? tr("Pair %L1 of %L2").arg(position_ + 1).arg(pairs_.size()) : QString());
    view_->setPlaceholderText(!snapshot_                    ? QString()
                              : kind_ == PairKind::Possible ? tr("No pair is left to settle.")
                                                            : tr("There is no such pair."));
    view_->setSheet(hasPair ? makePairSheet(snapshot_, pairs_[position_]) : PairSheet());
    same_->setEnabled(hasPair && kind_ != PairKind::Joined && session().review.isWritable());
    different_->setEnabled(hasPair && kind_ != PairKind::KeptApart && session().review.isWritable());
    previous_->setEnabled(pairs_.size() > 1);
    next_->setEnabled(pairs_.size() > 1);
    undo_->setEnabled(!undoSteps_.empty());
}

void DuplicatesStep::move(std::ptrdiff_t steps)
{
    position_ = (position_ + pairs_.size() + steps) % pairs_.size();
    showPair();
}

void DuplicatesStep::decide(bool isSame)
{
    const RowPair pair = pairs_[position_];
    // The record on the right leaves its whole group, and not only the record that it is shown with.
    const Rows rows = kind_ == PairKind::Joined ? Rows{pair.second} : Rows{pair.first, pair.second};
    const DecidePairs command = decisionOn(*snapshot_, Bond::Work, rows, isSame, session().labeler.curator());
    undoSteps_.emplace_back(pair, inverseOf(*snapshot_, command));
    ++unstoredCount_;
    session().review.submit(command, [self = QPointer(this)](bool) {
        if (self)
            --self->unstoredCount_;
    });
    pairs_.erase(pairs_.begin() + static_cast<std::ptrdiff_t>(position_));
    showPair();
}

void DuplicatesStep::undo()
{
    wanted_ = undoSteps_.back().first;
    for (const DecidePairs& command : undoSteps_.back().second)
        session().review.submit(command);
    undoSteps_.pop_back();
    undo_->setEnabled(!undoSteps_.empty());
}

} // namespace tiebreak
