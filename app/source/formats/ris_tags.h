#pragma once

#include <array>
#include <string_view>

namespace tiebreak {

/// A field of a record, and the RIS tags that may hold it; the first is the one that is written.
struct RisField {
    std::string_view key;
    std::array<std::string_view, 4> tags;
    bool isList = false;
};

inline constexpr std::array risFields{
    RisField{"id", {"ID"}},         RisField{"title", {"TI", "T1"}},       RisField{"authors", {"AU", "A1"}, true},
    RisField{"year", {"PY", "Y1"}}, RisField{"venue", {"T2", "JF", "JO"}}, RisField{"doi", {"DO"}},
    RisField{"lang", {"LA"}},       RisField{"abstract", {"AB", "N2"}},    RisField{"keywords", {"KW"}, true}};

/// Every other tag is kept in an object under this key.
inline constexpr std::string_view otherRisTags = "ris";

} // namespace tiebreak
