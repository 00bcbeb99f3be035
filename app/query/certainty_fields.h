#pragma once

#include "app/codebook/subject.h"
#include "app/query/field.h"
#include "app/source/index/teacher_columns.h"

/// The fields that say how sure a teacher was.

namespace tiebreak {

/// Whether the teacher has a score for each class of the subject, and not only a confidence in its own answer.
bool scoresEveryClass(const Codebook& codebook, Subject subject, const Rater& rater);

/// The teacher's scores in one segment: those of every class, or of the subject's one class.
ScoreColumns scoresIn(const Index& index, std::size_t segment, Subject subject, TeacherIndex teacher);

/// The teacher's score for the reference answer, minus its highest other score. Each class of a multi question counts
/// as a flag, and the field has the lowest of their margins. Throws UsageError unless the rater is a teacher.
Field marginField(const SnapshotPtr& snapshot, Subject subject, const Rater& teacher);
/// The teacher's highest score. A flag's score for "no" is one minus that for "yes". Throws like marginField().
Field peakField(const SnapshotPtr& snapshot, Subject subject, const Rater& teacher);

} // namespace tiebreak
