#pragma once

#include "app/base/json/json.h"
#include "app/source/index/decision_policy.h"

namespace tiebreak::metacan {

/// The name of the built-in codebook, and of its policy.
inline constexpr std::string_view name = "metacan";
/// The only model for which the codebook's thresholds hold.
inline constexpr std::string_view modelVersion = "metacan-v3-hybrid-931329e0061c";

/// Recovers each teacher's answer on categories and flags, of which records keep only "either" and "both".
const DecisionPolicy& policy();

/// Whether the record has a field that only MétaCan's records have.
bool fits(const Json& record);
bool hasWorkId(const Json& record);

} // namespace tiebreak::metacan
