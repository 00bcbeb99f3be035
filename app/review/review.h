#pragma once

#include "app/base/progress.h"
#include "app/labels/snapshot.h"
#include "app/review/codebook_choice.h"
#include "app/review/reconcile.h"
#include "app/review/store/backups.h"
#include "app/review/store/review_store.h"
#include "app/source/cache/index_cache.h"

#include <mutex>

namespace tiebreak {

/// A preview reads only the first records, to show while the whole source is being opened.
enum class Access : std::uint8_t { Read, Write, WriteIfFree, Preview };

struct OpenOptions {
    QString source;
    CodebookRequest codebook;
    Access access = Access::Read;
};

struct LabelEdit {
    RecordIdentity record;
    std::string raterId;
    /// Nothing withdraws the label.
    std::optional<Form> form;
    std::optional<bool> sawPredictions = false;
    /// For an adjudication.
    Ruling ruling;
};

/// What the user should know about a review's files.
struct ReviewNotes {
    QString reviewPath;
    bool isBesideSource = true;
    /// Empty for the writer.
    QString readOnlyReason;
    bool isPreview = false;
    QString damage;
    QString cacheDamage;
    QString backupFailure;
    std::optional<BackupOffer> backupOffer;
    std::vector<UnplacedLabel> unplaced;
    std::vector<Problem> labelProblems;
    std::size_t vanishedCount = 0;
};

struct ReviewState {
    SnapshotPtr snapshot;
    std::shared_ptr<const ReviewNotes> notes;
    std::map<std::string, std::string, std::less<>> settings;
    /// Grows with every change, so the later of two states can be told.
    std::uint64_t version = 0;

    /// The source's, then the labels'.
    std::vector<Problem> problems() const;
    /// Those past the listed ones too.
    std::uint64_t problemCount() const;
};

/// The records of a second file, read only to be found by id: a guess of its codebook needs no confirming.
IndexPtr openForIds(const QString& source, const Progress& progress);

/// An open source with its labels: all that the window and the CLI do to them goes through here.
/// Any thread may call it. Every call but state() may wait for the disk; a change is durable when it returns.
class Review {
public:
    Review(const OpenOptions& options, const Progress& progress);

    const QString& source() const { return source_; }
    ReviewState state() const;
    SnapshotPtr snapshot() const { return state().snapshot; }

    /// Applies all the edits or none, and returns those that take them back. Throws if one breaks a rule.
    std::vector<LabelEdit> commit(const std::vector<LabelEdit>& edits, std::string_view cause,
                                  const Progress& progress = {});
    /// Ends a WriteState::EditedElsewhere, with a new revision of one of the two versions.
    void chooseVersion(const RecordIdentity& record, const std::string& raterId, bool takeSources);
    void setDraft(const RecordIdentity& record, const std::string& owner, const std::optional<Form>& draft);
    void setLater(const RecordIdentity& record, bool later);
    void setAsked(const Asked& asked);
    void setSetting(std::string_view key, const std::string& value);
    /// Stores what `change` makes of the latest snapshot. Nothing else changes the review meanwhile.
    void amend(const std::function<ReviewContents(const Snapshot&)>& change);
    /// From the file, so those of records that the source lacks are among them.
    std::vector<Mark> storedMarks(std::string_view kind);

    /// Oldest first, with entries that only the source has.
    std::vector<LabelEvent> history(const RecordIdentity& record) const;

    /// Writes `direct_labels` into the source, and returns how many records changed. Labeling may go on meanwhile.
    std::size_t save(const Progress& progress);
    /// Reads the source again if another program has changed it.
    void refresh(const Progress& progress);

    /// Runs `work` on the latest snapshot, and keeps write-back from replacing the source's files meanwhile.
    void whileReadable(const std::function<void(const SnapshotPtr&)>& work);

    void restoreBackup();
    void declineBackup();
    /// Copies the source and its review. A review file that was only just made moves instead.
    void copyTo(const QString& target, const Progress& progress);

private:
    void load(IndexPtr index, const ReviewContents& contents);
    void store(ReviewContents change);
    void publish(Snapshot snapshot, ReviewNotes notes);
    void reindex(const Progress& progress);
    void saveOnce(const Progress& progress, std::size_t& written);
    void takeInRewrites(const Snapshot& planned, const IndexPtr& rewritten, std::span<const Rewrite> rewrites);

    QString source_;
    ReviewStore store_;
    CodebookChoice codebook_;
    IndexCache cache_;
    std::map<std::string, std::string, std::less<>> settings_;

    /// Taken in this order: one long operation on the source, one change to the review file, one look at the state.
    std::mutex sourceMutex_;
    mutable std::mutex changeMutex_;
    mutable std::mutex stateMutex_;
    ReviewState state_;
};

} // namespace tiebreak
