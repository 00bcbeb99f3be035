#pragma once

#include "app/review/store/event.h"
#include "app/session/views/record_sheet.h"

namespace tiebreak {

/// Makes one section for each event, with the latest first. Raters that the snapshot lacks are left out, because a
/// blind snapshot must not reveal them.
std::vector<RecordSheet::Section> describeHistory(const Snapshot& snapshot, const Events& events);

} // namespace tiebreak
