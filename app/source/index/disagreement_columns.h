#pragma once

#include "app/source/index/segment.h"
#include "app/source/index/teacher_columns.h"

namespace tiebreak {

/// Returns each row's gap between two teachers' scores. For a single question it is NaN if any score is missing. For a
/// multi question, only the classes that both teachers score are compared.
std::vector<float> pairGaps(QuestionKind kind, const ScoreColumns& first, const ScoreColumns& second, Row rowCount);

/// Adds the gaps, the splits and the two distances, from the teachers' scores and answers.
void addDisagreementColumns(Segment& segment, const Codebook& codebook);

} // namespace tiebreak
