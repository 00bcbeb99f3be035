#pragma once

#include "app/base/message.h"

/// The messages about tables of labels.

namespace tiebreak::msg {

inline constexpr MessageKind tooManyRows{"too_many_rows",
                                         QT_TRANSLATE_NOOP("Tr", "%1 has more than the limit of %L2 rows.")};
inline constexpr MessageKind noIdColumn{"no_id_column", QT_TRANSLATE_NOOP("Tr", "%1 has no column “id”.")};
inline constexpr MessageKind tableNamesNoRater{"table_names_no_rater",
                                               QT_TRANSLATE_NOOP("Tr", "%1 does not say whose labels it holds.")};
inline constexpr MessageKind rowNamesNoRater{"row_names_no_rater", QT_TRANSLATE_NOOP("Tr", "The row names no rater.")};
inline constexpr MessageKind raterIsModel{
    "rater_is_model", QT_TRANSLATE_NOOP("Tr", "“%1” is a model here, so its labels must be merged as a model’s.")};
inline constexpr MessageKind invalidConfidence{"invalid_confidence",
                                               QT_TRANSLATE_NOOP("Tr", "Confidence is low, medium or high, not “%1”.")};

} // namespace tiebreak::msg
