#pragma once

#include "app/query/field.h"

/// The fields that describe a record and where its review stands.
namespace tiebreak {

Field idField(const SnapshotPtr& snapshot);
Field sourceField(const SnapshotPtr& snapshot, const std::string& path);
/// The name of the file that a record came from.
Field sourceFileField(const SnapshotPtr& snapshot);

/// Lists the values that `is:` accepts in a query.
QStringList statusKeys();
QString describeStatus(std::string_view key);
Field statusField(const SnapshotPtr& snapshot);
Field curatorsField(const SnapshotPtr& snapshot);

Field splitCountField(const SnapshotPtr& snapshot);
Field thresholdDistanceField(const SnapshotPtr& snapshot);
Field peakDistanceField(const SnapshotPtr& snapshot);
/// The field is a number from 0 to 1 that depends only on the seed and the record's id, so every machine gets the same
/// order.
Field randomField(const SnapshotPtr& snapshot, std::uint64_t seed);

} // namespace tiebreak
