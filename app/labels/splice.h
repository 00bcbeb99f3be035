#pragma once

#include "app/labels/record_labels.h"

namespace tiebreak {

struct Spliced {
    std::string record;
    /// The new value of `direct_labels`.
    std::string labels;
};

/// A record's bytes with the current label of each slot that is in one of `states`, in the record's own layout.
/// Nothing outside the top-level `direct_labels` changes, nor any other entry within it.
/// Throws Error when `direct_labels` holds something other than a list.
Spliced spliceLabels(std::string_view record, const RecordLabels& labels, std::initializer_list<WriteState> states);

} // namespace tiebreak
