#pragma once

#include "app/review/review.h"

#include <QDateTime>

/// What each merge changed, so that it can be taken back on any later day.
namespace tiebreak {

struct LoggedMerge {
    int number = 0;
    QString file;
    QDateTime time;
    std::uint64_t labelCount = 0;
    bool isUndone = false;
};

/// Oldest first.
std::vector<LoggedMerge> mergeLog(const ReviewState& state);
void addToLog(int number, const QString& path, std::uint64_t labelCount, ReviewContents& change);

LabelEvent mergedEvent(const RecordIdentity& record, const Label& label);
/// Puts a rater's label, or with null their removal, in the slot. `revision` is the one that it has for that rater.
void addMerged(const Snapshot& snapshot, Row row, const LabelSlot& slot, const LabelPtr& label, Revision revision,
               int number, ReviewContents& change);

struct UndoneMerge {
    std::size_t restored = 0;
    /// Labels that were changed after the merge, which stay as they are.
    std::size_t kept = 0;

    QString summary() const;
};

/// Takes back the latest merge that still stands. Throws Error if there is none.
UndoneMerge undoMerge(Review& review);

} // namespace tiebreak
