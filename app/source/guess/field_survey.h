#pragma once

#include "app/base/json/json.h"

#include <optional>
#include <vector>

namespace tiebreak {

/// What a few records hold at one path.
struct SurveyedField {
    std::string path;
    /// One value for each record, which is null if the record lacks the field.
    std::vector<Json> values;

    /// The last part of the path, in lower case, with "_" between its words.
    std::string name() const;
    bool isEmpty() const;
    bool isMostlyFilled() const;
    bool isDistinct() const;
    /// Whether the values are numbers from 0 to 1, and not all of them are whole.
    bool isScore() const;
    bool isYesOrNo() const;
    /// Like isYesOrNo(), but it also accepts words such as Include, and among them words such as Maybe.
    bool isDecision() const;
    /// Whether most of the values are decisions. Indexing reports the others.
    bool isMostlyDecisions() const;
    /// Returns the length of the field's lists of scores, or 0 if it holds no such lists.
    std::size_t vectorLength() const;
    double meanTextLength() const;
    /// Whether its name is one that people give to the true classes.
    bool isCalledTruth() const;
};

using Survey = std::vector<SurveyedField>;

/// Lists the fields in the order of their first appearance. It does not look inside lists.
Survey surveyFields(const std::vector<Json>& records);
/// Returns a list's items, or the parts of a text between semicolons, commas and bars.
Json itemsIn(const Json& value);
std::optional<double> numberIn(const Json& value);

} // namespace tiebreak
