#pragma once

#include "app/present/record_sheet.h"
#include "app/review/review_contents.h"

namespace tiebreak {

/// One section an event, the latest first.
std::vector<RecordSheet::Section> describeHistory(const Codebook& codebook, const std::vector<LabelEvent>& events);

} // namespace tiebreak
