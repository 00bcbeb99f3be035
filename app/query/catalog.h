#pragma once

#include "app/query/field.h"

/// Finds fields by the names that queries, sorts and columns share.
namespace tiebreak {

/// Throws UsageError, with the nearest known name.
Field findField(const SnapshotPtr& snapshot, const QString& name);
std::optional<Field> tryField(const SnapshotPtr& snapshot, const QString& name);
/// The source's fields below a path, such as those of `routes`.
std::vector<Field> fieldsUnder(const SnapshotPtr& snapshot, const QString& name);

/// Every field that needs no argument, the record's own first.
std::vector<Field> allFields(const SnapshotPtr& snapshot);
QStringList defaultColumns(const SnapshotPtr& snapshot);

/// These throw UsageError, with the nearest known name.
QuestionIndex requireQuestion(const Codebook& codebook, const QString& key);
ClassIndex requireClass(const Question& question, const QString& key);

struct Subject {
    QuestionIndex question = 0;
    std::optional<ClassIndex> classIndex;

    bool operator==(const Subject&) const = default;
};

/// Reads "genre" or "genre.methods".
Subject requireSubject(const Codebook& codebook, const QString& name);

} // namespace tiebreak
