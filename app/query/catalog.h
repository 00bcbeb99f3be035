#pragma once

#include "app/codebook/subject.h"
#include "app/query/field.h"

/// Finds fields by the names that queries, sorts and columns share.
namespace tiebreak {

/// Throws a UsageError that suggests the nearest known name.
Field findField(const SnapshotPtr& snapshot, const QString& name);
std::optional<Field> tryField(const SnapshotPtr& snapshot, const QString& name);
/// The source's fields below a path, such as those of `routes`.
std::vector<Field> fieldsUnder(const SnapshotPtr& snapshot, const QString& name);

/// Every field that needs no argument, the record's own first.
std::vector<Field> allFields(const SnapshotPtr& snapshot);
QStringList defaultColumns(const SnapshotPtr& snapshot);

} // namespace tiebreak
