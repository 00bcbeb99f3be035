#pragma once

#include "app/base/message.h"
#include "app/source/guess/field_survey.h"

namespace tiebreak {

/// The questions for which the records hold the teachers' answers, rather than a score for each class.
struct AnswerPatterns {
    std::vector<std::string> teachers;
    /// The questions, in a codebook's JSON.
    std::vector<Json> questions;
    std::vector<Message> doubts;
    /// Whether a score goes with the answers, or a tool's own layout says that they are predictions.
    bool isCertain = false;
};

AnswerPatterns findAnswerPatterns(const Survey& survey);
/// The question that these fields' values answer, without its key. It is null if they do not look like classes.
Json questionAnsweredIn(const std::vector<const SurveyedField*>& fields);

} // namespace tiebreak
