#pragma once

#include "app/source/duplicates/matches.h"

namespace tiebreak {

/// Looks only at the records that share a DOI, or a title and year (and, without authors, a venue), which is quick even
/// among millions. Two records with different DOIs never match.
Matches exactMatches(const Index& index, const Progress& progress);

} // namespace tiebreak
