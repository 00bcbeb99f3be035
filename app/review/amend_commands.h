#pragma once

#include "app/base/numbers.h"
#include "app/codebook/amended.h"
#include "app/review/transaction.h"

namespace tiebreak {

/// Stores new amendments, and undoes or redoes stored ones. SourceSync::followAmendments() then puts them in force.
struct AmendCodebook {
    /// A new amendment has an empty `time`. For a stored one, only `isUndone` is changed.
    Amendments amendments;
    QString author;

    /// Throws UsageError if a new one does not fit the codebook.
    void applyTo(Transaction& transaction) const;
};

/// The labels, a model's included, that a change of the codebook bears on.
struct AmendmentImpact {
    /// Labels that use the question or class that the amendment names.
    Count touched = 0;
    /// Labels that will newly have to be checked again.
    Count toRecheck = 0;
    /// Labels with an answer that the codebook will no longer know.
    Count orphaned = 0;

    QString summary(const Amendment& amendment) const;
};

/// `before` and `after` are the codebook without and with the change, which may be the undoing of `amendment`.
AmendmentImpact impactOf(const LabelBook& labels, const Codebook& before, const Codebook& after,
                         const Amendment& amendment, const Progress& progress);

} // namespace tiebreak
