#pragma once

#include "app/review/label_commands.h"

namespace tiebreak {

using LabelEdits = std::shared_ptr<const std::vector<LabelEdit>>;

/// Holds what is needed to undo one action: the earlier labels, form, or mark.
struct UndoStep {
    RecordIdentity record;
    LabelEdits edits;
    std::optional<Form> form;
    std::optional<bool> later;
    std::optional<bool> notRetrieved;
};

/// The steps that can be undone and redone. Applying a step may fail, so it stays here until complete() is called.
class UndoHistory {
public:
    enum class Direction : bool { Back, Forward };

    void add(UndoStep step);
    /// Once a label is saved, one undo takes back the save and all the changes to the form before it.
    void forgetFormsOf(const RecordIdentity& record);
    void clear();

    /// Returns null if there is no step in that direction.
    const UndoStep* next(Direction direction) const;
    void complete(Direction direction, UndoStep opposite);
    void drop(Direction direction);

private:
    std::vector<UndoStep> back_;
    std::vector<UndoStep> forward_;
};

} // namespace tiebreak
