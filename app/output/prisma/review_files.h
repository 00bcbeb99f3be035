#pragma once

#include "app/screening/flow.h"

namespace tiebreak {

/// The file types in which the PRISMA figure can be saved.

enum class FigureType : std::uint8_t { Svg, Png, Pdf };

/// Returns the type that the path's extension names. Throws UsageError for any other extension.
FigureType figureTypeOf(const QString& path);

/// Writes the included reports as RIS, and returns their number.
Count exportIncluded(const SnapshotPtr& snapshot, const QString& path, const Progress& progress);
/// Writes the reports that were excluded at full text with their reasons, as CSV or for Excel, and returns their
/// number.
Count exportExcluded(const SnapshotPtr& snapshot, const QString& path, const Progress& progress);

} // namespace tiebreak
