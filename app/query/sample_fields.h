#pragma once

#include "app/query/field.h"

/// The fields that say which samples a record is in, and where.
namespace tiebreak {

/// The names of the record's samples.
Field samplesField(const SnapshotPtr& snapshot);
/// The field is the record's place in the sample's shuffled order.
Field sampleOrderField(const SnapshotPtr& snapshot, const Sample& sample);
Field stratumField(const SnapshotPtr& snapshot, const Sample& sample);

} // namespace tiebreak
