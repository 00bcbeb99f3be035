#pragma once

#include "app/base/json/json.h"

#include <optional>
#include <vector>

namespace tiebreak {

/// What a few records hold at one path.
struct SurveyedField {
    std::string path;
    /// One a record; null where it is missing.
    std::vector<Json> values;

    /// The last part of the path, in lower case, with "_" between its words.
    std::string name() const;
    bool isEmpty() const;
    bool isDistinct() const;
    /// Numbers from 0 to 1, not all of them whole.
    bool isScore() const;
    bool isYesOrNo() const;
    /// The length of the lists of scores that it holds; else 0.
    std::size_t vectorLength() const;
    double meanTextLength() const;
};

using Survey = std::vector<SurveyedField>;

/// In the order of first appearance. Lists are not looked into.
Survey surveyFields(const std::vector<Json>& records);
std::optional<double> numberIn(const Json& value);

} // namespace tiebreak
