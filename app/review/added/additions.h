#pragma once

#include "app/codebook/codebook.h"

#include <set>

/// An added file's additions to the codebook are a JSON object with these members, all of which are optional:
/// - "teachers" and "questions" list entries as a codebook has them. Each teacher has paths of its own.
/// - "earlier" maps a question's key to the field with earlier decisions on it.
/// - "thresholds" maps a question's key to its threshold.
/// - "roles" maps a key such as "text" to the field that had this role, and the one that takes it over.
/// - "unasked" lists the questions that give way to the new ones.
/// - "defaults" is a part of a codebook, whose values are used where the codebook has none.
namespace tiebreak {

/// A codebook that has the additions already stays as it is.
CodebookPtr withAdditions(const Codebook& codebook, const std::string& additions);
/// A question stays if it is one of `questionsInUse`, or if another teacher answers it.
CodebookPtr withoutAdditions(const Codebook& codebook, const std::string& additions,
                             std::set<std::string> questionsInUse);

} // namespace tiebreak
