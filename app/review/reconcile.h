#pragma once

#include "app/labels/label_book.h"
#include "app/review/composer.h"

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
    /// The entries of the source that are newer than, or at odds with, what the review file has for their rater.
    std::vector<std::pair<Row, LabelPtr>> news;
};

/// Joins the labels in a source with those of its review file. Where a record's digest shows that the two agree, its
/// labels are left unread.
Reconciled reconcile(const Index& index, const CurrentState& state, const Composer& composer,
                     std::uint64_t writtenThrough);

} // namespace tiebreak
