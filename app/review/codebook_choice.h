#pragma once

#include "app/review/added/added_file.h"
#include "app/review/transaction.h"
#include "app/source/guess/guess.h"
#include "app/source/index/index_plan.h"
#include "app/source/index/indexer.h"

namespace tiebreak {

/// The subject of the event of the type Codebook that lists the added files.
inline constexpr const char* addedFilesSubject = "added";

struct CodebookChoice {
    /// The codebook before the review's amendments.
    CodebookPtr codebook;
    /// The name of a built-in codebook. Later releases use their own copy of it, with its corrections.
    QString builtIn;
    const DecisionPolicy* policy = nullptr;
    /// The reading and the added files are stored with the codebook, because its paths depend on them.
    Reading reading;
    AddedFiles added;

    /// Returns the choice with the additions of the added files in its codebook, and with the policy that this names.
    CodebookChoice completed() const;
    IndexPlan planFor(const QString& source, std::vector<Layer> layers = {}) const;
    void storeIn(Transaction& transaction) const;
    bool isStoredIn(const Settings& settings) const;
};

using CodebookChoicePtr = std::shared_ptr<const CodebookChoice>;

struct CodebookRequest {
    QString path;
    /// A codebook that the user has just confirmed or edited. It takes precedence over any other, and is stored at
    /// once.
    std::string text;
    /// Whether even a guess without doubts throws UnconfirmedGuess.
    bool confirmsGuess = false;
    /// What the user has said about how to read the source.
    Reading reading;
    /// The outcome of adding a file or taking one off. It overrides all of the above, and is stored at once.
    CodebookChoicePtr settled;
};

/// Takes the first codebook that exists: the requested one, the stored one, SOURCE.codebook.json, MétaCan's if it fits
/// the records, or a guess.
CodebookChoice chooseCodebook(const QString& source, const CodebookRequest& request, const Settings& stored);
/// The text of the codebook that a review has stored. It is empty if there is none.
std::string storedCodebook(const Settings& settings);
/// Makes the labels of a backup readable. A review without labels takes the backup's codebook. One with labels only
/// gains the questions that it lacks.
void bringCodebook(Transaction& transaction, const Settings& backup);

/// Says why labels would lose their records or their answers under the codebook `next`. It is empty if none would.
Message orphanedBy(const Snapshot& snapshot, const Codebook& next);

} // namespace tiebreak
