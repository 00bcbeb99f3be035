#pragma once

#include "app/labels/record_labels.h"

/// How the coders' answers enter an adjudicator's form.
namespace tiebreak {

/// Returns the coders' labels sorted by name, so that each coder keeps a column and a key from record to record.
std::vector<LabelPtr> codersOf(const RecordLabels& labels);
/// The answers on which the coders do not differ.
Form undisputedForm(const Codebook& codebook, const RecordLabels& labels);
/// Adds to the undisputed answers the decisions that still hold, so that only what has lapsed is left open.
Form formToDecide(const Codebook& codebook, const RecordLabels& labels);
/// Takes the coder's answer to each question on which the coders differ.
void sideWith(const Codebook& codebook, const RecordLabels& labels, const Label& coder, Form& form);
/// A question on which the coders differ, and which the form leaves open.
std::optional<QuestionIndex> unsettledQuestion(const Codebook& codebook, const RecordLabels& labels, const Form& form);

} // namespace tiebreak
