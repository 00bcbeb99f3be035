#pragma once

#include "app/labels/snapshot.h"

namespace tiebreak {

enum class FieldRole : std::uint8_t {
    Source,
    Id,
    Status,
    Curators,
    Samples,
    Answer,
    TeachersAnswers,
    Verdict,
    Score,
    Gap,
    Splits,
    Split,
    Order
};

using Values = std::vector<std::string>;

/// Anything that has a value for each record: what queries test, tables show and sorts order by.
struct Field {
    /// As a query spells it.
    QString name;
    QString label;
    QString help;
    FieldRole role = FieldRole::Source;
    ValueKind kind = ValueKind::Text;
    bool isList = false;
    /// Matched by substring rather than as a whole.
    bool isProse = false;
    std::optional<QuestionIndex> question;
    std::optional<ClassIndex> classIndex;
    std::optional<Rater> rater;

    /// A segment's stored values. It may be computed on each call, in time proportional to the segment.
    std::function<Chunk(std::size_t segment)> chunk;
    /// One record's stored value, in constant time.
    std::function<Values(Row)> stored;
    /// What a stored text stands for; unset where it stands for itself.
    std::function<Values(std::string_view)> decode;

    Values valuesOf(std::string_view storedText) const;
    Values values(Row row) const;
    /// The values, joined by "; ".
    std::string text(Row row) const;
};

/// A column of the index.
Field columnField(const SnapshotPtr& snapshot, std::string_view column);
/// Text that is quick to find for any row.
Field rowField(const SnapshotPtr& snapshot, const std::function<std::string_view(Row)>& textOf);
/// Text that follows from a record's labels.
Field labelField(const SnapshotPtr& snapshot, const std::function<std::string(const RecordLabels&)>& textOf);
/// Likewise a list, each of whose items ends with a line break.
Field labelListField(const SnapshotPtr& snapshot, const std::function<std::string(const RecordLabels&)>& linesOf);
/// Text that follows from the stored texts of two fields that are not lists.
Field pairedField(const SnapshotPtr& snapshot, const Field& first, const Field& second,
                  const std::function<std::string(std::string_view, std::string_view)>& combine);

} // namespace tiebreak
