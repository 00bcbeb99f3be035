#pragma once

#include "app/review/review.h"

namespace tiebreak {

using LabelEdits = std::shared_ptr<const std::vector<LabelEdit>>;

/// What puts one record, or many, back as they were: stored labels, a form, or the mark for later.
struct UndoStep {
    RecordIdentity record;
    LabelEdits edits;
    std::optional<Form> form;
    std::optional<bool> later;
};

/// The steps that can be undone and redone. Taking one may fail, so it stays until it is replaced by its opposite.
class UndoHistory {
public:
    enum class Direction : bool { Back, Forward };

    void add(UndoStep step);
    /// A label's step stands for the changes to the form that led up to it.
    void forgetFormsOf(const RecordIdentity& record);
    void clear();

    /// Null if there is none.
    const UndoStep* next(Direction direction) const;
    void complete(Direction direction, UndoStep opposite);
    void drop(Direction direction);

private:
    std::vector<UndoStep> back_;
    std::vector<UndoStep> forward_;
};

} // namespace tiebreak
