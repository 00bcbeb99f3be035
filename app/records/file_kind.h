#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace tiebreak {

/// For a file that is plainly not JSON, judging by its first bytes: what it seems to be, and what is accepted.
std::optional<QString> describeForeignFile(std::string_view head);

} // namespace tiebreak
