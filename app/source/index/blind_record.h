#pragma once

#include "app/source/index/index.h"

namespace tiebreak {

/// The record with only the fields that a blind coder may see, under the id by which this index knows it.
std::string blindRecord(const Index& index, Row row, std::string_view bytes);

} // namespace tiebreak
