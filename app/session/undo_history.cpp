#include "app/session/undo_history.h"

namespace tiebreak {

void UndoHistory::add(UndoStep step)
{
    constexpr std::size_t mostSteps = 2000;
    forward_.clear();
    if (back_.size() == mostSteps)
        back_.erase(back_.begin());
    back_.push_back(std::move(step));
}

void UndoHistory::forgetFormsOf(const RecordIdentity& record)
{
    while (!back_.empty() && back_.back().form && back_.back().record == record)
        back_.pop_back();
}

void UndoHistory::clear()
{
    back_.clear();
    forward_.clear();
}

const UndoStep* UndoHistory::next(Direction direction) const
{
    const std::vector<UndoStep>& steps = direction == Direction::Back ? back_ : forward_;
    return steps.empty() ? nullptr : &steps.back();
}

void UndoHistory::complete(Direction direction, UndoStep opposite)
{
    drop(direction);
    (direction == Direction::Back ? forward_ : back_).push_back(std::move(opposite));
}

void UndoHistory::drop(Direction direction)
{
    // The history may have been cleared while the step was on its way to disk.
    if (next(direction))
        (direction == Direction::Back ? back_ : forward_).pop_back();
}

} // namespace tiebreak
