#pragma once

#include "app/codebook/codebook.h"

/// Reads and writes one answer as a label's JSON spells it.
namespace tiebreak {

/// The names in an answer, as they are written. There are none if the value has another shape than an answer's.
std::optional<std::vector<std::string>> classNamesInJson(const Question& question, std::string_view json);
/// Returns nothing if the value is no answer to the question. Null stands for an open question.
std::optional<Answer> answerFromJson(const Question& question, std::string_view json);
std::string answerToJson(const Question& question, const Answer& answer);

} // namespace tiebreak
