#pragma once

#include "app/query/field.h"

namespace tiebreak {

/// The coders that a record was dealt to, in one assignment or, without one, in any.
Field assignedField(const SnapshotPtr& snapshot, const Assignment* assignment = nullptr);
/// The people whose label must be checked again, because the codebook has changed.
Field recheckField(const SnapshotPtr& snapshot);
/// The classes of the question that one curator chose and another did not.
Field disputedField(const SnapshotPtr& snapshot, QuestionIndex index);

/// Finds one of the above by its name.
std::optional<Field> findTeamField(const SnapshotPtr& snapshot, const QString& name);

} // namespace tiebreak
