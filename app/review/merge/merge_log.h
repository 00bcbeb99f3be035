#pragma once

#include "app/review/store/merge_step.h"
#include "app/review/transaction.h"

#include <QDateTime>

/// What each merge changed, so that it can be taken back on any later day.
namespace tiebreak {

struct LoggedMerge {
    int number = 0;
    QString file;
    QDateTime time;
    std::uint64_t labelCount = 0;
    bool isUndone = false;
    /// The subject of the merge's events: its number, and a unique key, as another copy may use the same number.
    std::string subject;
};

/// The oldest comes first.
std::vector<LoggedMerge> mergeLog(const Settings& settings);
/// Returns the merges that have not been undone.
std::vector<LoggedMerge> mergesInForce(const Settings& settings);
/// A merge without steps is not logged.
void logMerge(Transaction& transaction, const QString& path, const std::vector<MergeStep>& steps);

/// Revisions only grow, so an entry that comes in below the slot's is renumbered, and its own number is kept beside it.
/// An empty entry is a removal.
NewRevision revisionAfter(const LabelSlot& slot, std::string_view entry, Revision own, std::string_view why);

struct UndoneMerge {
    std::size_t restored = 0;
    /// Labels that were changed after the merge, which stay as they are.
    std::size_t kept = 0;

    QString summary() const;
};

/// Takes back the latest merge that still stands. Throws Error if there is none.
struct UndoMerge {
    static UndoneMerge applyTo(Transaction& transaction);
};

} // namespace tiebreak
