#pragma once

#include "app/session/views/record_sheet.h"

namespace tiebreak {

/// The study's instructions, and a section for each question that is asked, with its classes' definitions and examples.
RecordSheet makeGuideSheet(const Snapshot& snapshot);

} // namespace tiebreak
