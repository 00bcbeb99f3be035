#pragma once

#include "app/labels/form.h"
#include "app/labels/stage.h"

namespace tiebreak {

/// A label's answers, confidence and note on one line; with `comparedWith`, only those that differ from it.
QString summarize(const Codebook& codebook, const Form& form, const Form* comparedWith = nullptr);

/// Only the answers, without their questions. A flag is named only if it is set, unless it is the first question.
QString answersInWords(const Codebook& codebook, const Asked& asked, const Form& form);

/// What a screener decided at one stage, such as "Exclude: Wrong design". It is empty if they have not.
QString decisionInWords(const Codebook& codebook, Stage stage, const Form& form);

} // namespace tiebreak
