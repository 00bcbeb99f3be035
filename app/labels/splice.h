#pragma once

#include "app/labels/record_labels.h"

namespace tiebreak {

struct Spliced {
    std::string record;
    /// The new value of `direct_labels`.
    std::string labels;
    std::size_t keyCount = 0;
};

/// Returns a record's bytes with those of its labels inserted whose write state is one of `states`. They follow the
/// record's own layout. Nothing outside the top-level `direct_labels` changes, nor does any other entry within it.
/// Throws Error when `direct_labels` holds something other than a list.
Spliced spliceLabels(std::string_view record, const RecordLabels& labels, std::initializer_list<WriteState> states);

} // namespace tiebreak
