#pragma once

#include "app/review/adding/fitting.h"
#include "app/review/review.h"

namespace tiebreak {

struct AddRequest {
    QString path;
    /// With a name, the file's predictions become further teachers.
    QString name;
    /// How to read the file. Its codebook is needed only for predictions that the review's own does not describe.
    CodebookRequest codebook;
    /// Whether fields of doubtful meaning are added as plain fields. Otherwise they cause an UnconfirmedGuess.
    bool passesOverDoubts = false;
};

/// Says why no file can be added under this name. It is empty if one can.
Message checkAddedName(const QString& name);

struct AddCounts {
    std::size_t matched = 0;
    /// The source's records to which the file adds nothing.
    std::size_t unmatched = 0;
    /// The file's records that belong to none of the source.
    std::size_t unused = 0;
};

/// A plan takes effect when its `choice` is stored in the review, or a review is opened with it.
struct PlannedAdd {
    CodebookChoicePtr choice;
    /// The source with the file laid over it.
    IndexPtr index;
    AddCounts counts;
    std::vector<Message> warnings;
};

/// Says how many ids matched, and which teachers and questions are new.
QString describe(const PlannedAdd& plan);

/// Tries the file on the whole source, and changes nothing. A file that was added before is replaced. Throws
/// NameNeeded, UnconfirmedGuess, or an Error if no id matches.
PlannedAdd planAdding(Review& review, const AddRequest& request, const Progress& progress);
/// `path` may also be the file's name alone, or the name that it was added under. Throws UsageError if it is neither.
CodebookChoicePtr planTakingOff(const Review& review, const QString& path);

/// Stores the choice of a plan in the review.
struct StoreChoice {
    CodebookChoicePtr choice;

    void applyTo(Transaction& transaction) const { choice->storeIn(transaction); }
};

} // namespace tiebreak
