#pragma once

#include "app/labels/label_book.h"
#include "app/review/store/review_contents.h"

namespace tiebreak {

/// A label in the review file that is kept, but belongs to no record of the source as it is now.
struct UnplacedLabel {
    RecordIdentity record;
    std::string raterId;
    Mismatch mismatch = Mismatch::Missing;
};

struct Reconciled {
    LabelBook labels;
    std::vector<UnplacedLabel> unplaced;
    /// Entries of the source that cannot be understood, or that have vanished from it.
    std::vector<Problem> problems;
    std::size_t vanishedCount = 0;
    /// Entries of the source that are newer than, or at odds with, what the review file has for that rater.
    std::vector<LabelEvent> news;
};

/// Joins the labels in a source with those of its review file.
Reconciled reconcile(const Index& index, const ReviewContents& contents);

/// Reads a record's `direct_labels` into its slots, and returns what is wrong with them.
QStringList readSourceLabels(const Index& index, Row row, RecordLabels& labels);
void applyEvent(const Codebook& codebook, const LabelEvent& event, RecordLabels& labels);
void applyMark(const Codebook& codebook, const Mark& mark, RecordLabels& labels);
/// The source's entry as an event, so that the history keeps it.
LabelEvent eventFromSource(const RecordIdentity& record, const Label& label);

} // namespace tiebreak
