#pragma once

#include "app/base/numbers.h"
#include "app/codebook/subject.h"
#include "app/query/rater_fields.h"
#include "app/query/selection.h"

namespace tiebreak {

/// Two raters, compared on the records of one query.
struct RaterPair {
    SnapshotPtr snapshot;
    QString query;
    Rater first;
    Rater second;

    const Codebook& codebook() const { return snapshot->codebook(); }
    /// Selects the records of the pair's query that also match `term`.
    Selection select(const QString& term, const Progress& progress) const;

    /// Names the raters, the records and their number, for a figure that leaves the window.
    QString describe(Count n) const;

    /// These return terms that narrow the pair's query.
    QString comparedOn(Subject subject) const;
    QString differOn(Subject subject) const;
    QString agreeOn(Subject subject) const;
    QString says(const Rater& rater, QuestionIndex question, ClassIndex index, bool yes = true) const;
};

} // namespace tiebreak
