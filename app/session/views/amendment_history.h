#pragma once

#include "app/base/report_table.h"
#include "app/codebook/amended.h"

namespace tiebreak {

/// One row for each of the steps, in their order.
ReportTable historyOf(const AmendedCodebook& amended);

/// Says what the amendment does, or that it is being undone.
QString headingOf(const Amendment& amendment);

/// Tells a curator what has changed between two states of the amendments.
QString newsOf(const Amendments& before, const Amendments& after);

} // namespace tiebreak
