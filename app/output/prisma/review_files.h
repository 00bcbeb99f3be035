#pragma once

#include "app/screening/flow.h"

namespace tiebreak {

/// What a screening review hands on to its paper.

enum class FigureType : std::uint8_t { Svg, Png, Pdf };

/// Goes by the extension. Throws UsageError for any other.
FigureType figureTypeOf(const QString& path);

/// Writes the included reports as RIS, and returns their number.
Count exportIncluded(const SnapshotPtr& snapshot, const QString& path, const Progress& progress);
/// Writes the reports that were excluded at full text with their reasons, as CSV or for Excel, and returns their
/// number.
Count exportExcluded(const SnapshotPtr& snapshot, const QString& path, const Progress& progress);

} // namespace tiebreak
