#pragma once

#include "app/labels/snapshot.h"

namespace tiebreak {

enum class FieldRole : std::uint8_t {
    Source,
    Id,
    Status,
    Curators,
    Samples,
    People,
    Disputes,
    Answer,
    TeachersAnswers,
    Verdict,
    Score,
    Gap,
    Splits,
    Split,
    Order,
    Note,
    Confidence,
    Time,
    Via,
    Summary,
    Standing
};

using Values = std::vector<std::string>;

/// Anything that has a value for each record: what queries test, tables show and sorts order by.
struct Field {
    /// The field's name in queries.
    QString name;
    QString label;
    QString help;
    FieldRole role = FieldRole::Source;
    ValueKind kind = ValueKind::Text;
    bool isList = false;
    /// Whether a query matches part of the text rather than the whole value.
    bool isProse = false;
    /// Whether its values wait for the search for duplicates. See Pairings::isKnown().
    bool needsDuplicates = false;
    std::optional<QuestionIndex> question;
    std::optional<ClassIndex> classIndex;
    std::optional<Rater> rater;

    /// A segment's stored values. It may be computed on each call, in time proportional to the segment.
    std::function<Chunk(std::size_t segment)> chunk;
    /// It is set for the source's own fields, which may have very many values. The first call may take a while.
    std::function<const Dictionary&()> dictionary;
    /// One record's stored value, in constant time.
    std::function<Values(Row)> stored;
    /// Turns a stored text into the values that it encodes. It is not set if the stored text is the value.
    std::function<Values(std::string_view)> decode;

    Values valuesOf(std::string_view storedText) const;
    Values values(Row row) const;
    /// The values, joined by "; ".
    std::string text(Row row) const;
};

/// Makes a field from a column of the index.
Field columnField(const SnapshotPtr& snapshot, std::string_view column);
/// Makes a text field from a function of the row, which must be fast.
Field rowField(const SnapshotPtr& snapshot, const std::function<std::string_view(Row)>& textOf);
/// Like rowField(), for a text that has to be made and that depends on which records are duplicates.
Field workField(const SnapshotPtr& snapshot, const std::function<std::string(Row)>& textOf);
/// Makes a text field from a function of a record's labels.
Field labelField(const SnapshotPtr& snapshot, const std::function<std::string(const RecordLabels&)>& textOf);
/// Like labelField(), but for a list. The function ends each item with a line break.
Field labelListField(const SnapshotPtr& snapshot, const std::function<std::string(const RecordLabels&)>& linesOf);
/// Makes a text field from the stored texts of two other fields. Neither may be a list.
Field pairedField(const SnapshotPtr& snapshot, const Field& first, const Field& second,
                  const std::function<std::string(std::string_view, std::string_view)>& combine);

} // namespace tiebreak
