#pragma once

#include "app/labels/sample.h"
#include "app/review/store/review_contents.h"

/// SQLite notices a broken structure, but not a changed byte within a value. These do.
namespace tiebreak {

/// A sum, so that each write need only add its own events.
std::uint64_t checksumOf(const std::vector<LabelEvent>& events);
std::uint64_t checksumOf(const Settings& settings);

} // namespace tiebreak
