#pragma once

#include "app/query/field.h"

/// The fields that hold the circumstances of one rater's label.
namespace tiebreak {

Field noteField(const SnapshotPtr& snapshot, const Rater& rater);
Field confidenceField(const SnapshotPtr& snapshot, const Rater& rater);
/// The value is the time as it is stored, in UTC.
Field labeledAtField(const SnapshotPtr& snapshot, const Rater& rater);
/// Like labeledAtField(), but the value is the day in the user's time zone.
Field labeledOnField(const SnapshotPtr& snapshot, const Rater& rater);
/// The field says where the answer was taken from. It is missing if the rater chose it.
Field viaField(const SnapshotPtr& snapshot, QuestionIndex question, const Rater& rater);
/// The field has all of the rater's answers in words, on one line.
Field summaryField(const SnapshotPtr& snapshot, const Rater& rater);

/// Finds one of these by what stands before the "@".
std::optional<Field> findLabelField(const SnapshotPtr& snapshot, const QString& name, const Rater& rater);

} // namespace tiebreak
