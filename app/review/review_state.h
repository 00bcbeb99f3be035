#pragma once

#include "app/labels/snapshot.h"
#include "app/review/reconcile.h"
#include "app/review/store/offers.h"

namespace tiebreak {

/// What the user should know about a review's files.
struct ReviewNotes {
    QString reviewPath;
    /// Empty if this program may change the review.
    Message readOnlyReason;
    bool isPreview = false;
    /// Whether there is a review file in the current format. Merely looking at records must neither make nor migrate
    /// one.
    bool mayRecordLooking = false;
    /// A restored backup or a colleague has brought another codebook, which takes effect when the source is opened
    /// again.
    bool needsReopening = false;
    /// Damage that was found, work that was taken in from other files, and risks of the place where the review is kept.
    std::vector<Message> notices;
    /// What the latest write-back could not keep of the source's files.
    std::vector<Message> writeBackCautions;
    std::vector<Message> amendmentClashes;
    Message backupFailure;
    std::optional<BackupOffer> backupOffer;
    std::vector<UnplacedLabel> unplaced;
    std::vector<Problem> labelProblems;
    std::size_t vanishedCount = 0;
};

/// A review at one moment. It never changes, and a copy is cheap.
struct ReviewState {
    SnapshotPtr snapshot;
    std::shared_ptr<const ReviewNotes> notes;
    std::shared_ptr<const Settings> settings;
    /// This grows with every change.
    std::uint64_t version = 0;
    /// The sequence of the latest event.
    std::uint64_t lastSequence = 0;
    /// The codebook that the amendments apply to.
    CodebookPtr unamended;
    /// Whether amendments were stored that SourceSync::followAmendments() has yet to put in force.
    bool isCodebookBehind = false;

    /// Where people have changed the codebook without knowing of each other.
    std::vector<Message> codebookClashes() const;
    /// The problems of the source, followed by those of the labels.
    std::vector<Problem> problems() const;
    /// This includes the problems that are too many to list.
    std::uint64_t problemCount() const;
    /// Throws Error if the review is read-only. Call it before changing any file on behalf of a command.
    void requireWritable() const;
};

} // namespace tiebreak
