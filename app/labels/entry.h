#pragma once

#include "app/base/json/json.h"
#include "app/labels/answer_json.h"
#include "app/labels/label.h"

/// Reads and writes the JSON of labels, which is the same in `direct_labels` and in the review file.
namespace tiebreak {

/// `json` must be well-formed. Returns null if it is not an object that names its `model`.
LabelPtr readLabel(const Codebook& codebook, std::string_view json);
/// Fills in the label's `json`, and carries over from `previous` whatever Tiebreak does not understand.
LabelPtr makeLabel(const Codebook& codebook, Label label, const Label* previous);
/// Returns the entry with another `model` and `revision`.
std::string reassigned(std::string_view entry, std::string_view raterId, Revision revision);
/// Whether two entries say the same, in whatever order their keys stand.
bool isSameLabel(const LabelPtr& first, const LabelPtr& second);

Revision readRevision(std::string_view json);

std::string formToJson(const Codebook& codebook, const Form& form);
Form formFromJson(const Codebook& codebook, std::string_view json);
std::string coderAnswersToJson(const Codebook& codebook, const CoderAnswers& answers);
CoderAnswers coderAnswersFromJson(const Codebook& codebook, std::string_view json);

} // namespace tiebreak
