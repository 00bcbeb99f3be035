#pragma once

#include "app/query/field.h"

namespace tiebreak {

/// Whether its values run from 0 to 1.
bool isShare(const Field& field);
/// One of the field's values by its readable name.
QString describeValue(const Codebook& codebook, const Field& field, const std::string& value);

} // namespace tiebreak
