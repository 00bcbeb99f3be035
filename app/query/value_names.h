#pragma once

#include "app/query/field.h"

namespace tiebreak {

/// Whether the field's values run from 0 to 1.
bool isShare(const Field& field);
/// Returns the readable name of one of the field's values.
QString describeValue(const Codebook& codebook, const Field& field, const std::string& value);

} // namespace tiebreak
