#pragma once

#include "app/labels/form.h"

namespace tiebreak {

/// A label's answers, confidence and note on one line; with `apartFrom`, only those that differ from it.
QString summarize(const Codebook& codebook, const Form& form, const Form* apartFrom = nullptr);

} // namespace tiebreak
