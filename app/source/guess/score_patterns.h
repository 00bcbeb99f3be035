#pragma once

#include "app/codebook/codebook.h"
#include "app/source/guess/field_survey.h"

namespace tiebreak {

/// Where the records seem to keep the scores of one question.
struct ScorePattern {
    /// The path in a codebook's notation, with "{teacher}" and perhaps "{class}".
    std::string path;
    QuestionKind kind = QuestionKind::Flag;
    /// Empty for a flag, and for a vector whose classes nothing names.
    std::vector<std::string> classes;
    std::size_t vectorLength = 0;
    /// Empty where the path has no "{teacher}".
    std::vector<std::string> teachers;

    /// Whether its path has a word such as "score" or "probability".
    bool isCalledScore() const;
    /// Returns the words of the path other than those like "score". The result may be empty.
    std::string subject() const;
};

/// Whether the field is a score of another kind, such as a search's relevance or a topic's weight.
bool isNoPrediction(const SurveyedField& field);
std::vector<ScorePattern> findScorePatterns(const Survey& survey);

} // namespace tiebreak
