#pragma once

#include "app/base/numbers.h"
#include "app/codebook/amended.h"
#include "app/review/transaction.h"

namespace tiebreak {

/// Stores new amendments, and undoes or redoes stored ones. SourceSync::followAmendments() then puts them in force.
struct AmendCodebook {
    /// One that is not stored yet has no time. Of the others, only `isUndone` counts.
    Amendments amendments;
    QString author;

    /// Throws UsageError if a new one does not fit the codebook.
    void applyTo(Transaction& transaction) const;
};

/// The labels, a model's included, that a change of the codebook bears on.
struct AmendmentImpact {
    /// They have the question or class that the amendment names.
    Count touched = 0;
    /// They will have to be checked again, and did not before.
    Count toRecheck = 0;
    /// They have an answer that the codebook will no longer know.
    Count orphaned = 0;

    QString summary(const Amendment& amendment) const;
};

/// `before` and `after` are the codebook without and with the change, which may be the undoing of `amendment`.
AmendmentImpact impactOf(const LabelBook& labels, const Codebook& before, const Codebook& after,
                         const Amendment& amendment, const Progress& progress);

} // namespace tiebreak
