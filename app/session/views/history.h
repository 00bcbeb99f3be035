#pragma once

#include "app/review/store/review_contents.h"
#include "app/session/views/record_sheet.h"

namespace tiebreak {

/// One section an event, the latest first. Raters that the snapshot does not know are left out, as it may be blind.
std::vector<RecordSheet::Section> describeHistory(const Snapshot& snapshot, const std::vector<LabelEvent>& events);

} // namespace tiebreak
