#pragma once

#include "app/records/decision_policy.h"
#include "app/review/review_contents.h"

namespace tiebreak {

struct CodebookChoice {
    CodebookPtr codebook;
    /// The name of a built-in codebook. Later releases use their own copy of it, with its corrections.
    QString builtIn;
    const DecisionPolicy* policy = nullptr;

    void storeIn(ReviewContents& contents) const;
};

/// The given file, else the stored codebook, else SOURCE.codebook.json, else a built-in one that fits the records.
CodebookChoice chooseCodebook(const QString& source, const QString& givenPath, const ReviewContents& stored);

} // namespace tiebreak
