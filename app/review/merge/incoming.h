#pragma once

#include "app/base/progress.h"
#include "app/labels/snapshot.h"
#include "app/review/store/file_header.h"

namespace tiebreak {

struct MergeRequest {
    QString path;
    /// Whose labels a table holds, where it does not say. Of other files, only this rater's are taken.
    QString rater;
    /// The table's labels are a model's.
    bool isModel = false;
    /// Whether the file's label wins where it differs from one here, and neither is known to be later.
    bool replaces = false;
    /// The file's labels win even over later ones, and its removals do not count.
    bool isRestoring = false;
};

/// A table that does not say whose labels it holds.
class RaterNeeded : public UsageError {
public:
    using UsageError::UsageError;
};

struct IncomingLabel {
    /// A table gives only the id.
    RecordIdentity record;
    std::string raterId;
    /// This is null for a removal.
    LabelPtr label;
    /// A table's row may have no revision.
    std::optional<Revision> revision;
    /// The label's file and line. The message says why the label is invalid, and is empty if it is valid.
    Problem origin;
    /// The label's whole history, if it comes from a review file in the current format.
    Events events;
};

struct Incoming {
    std::vector<IncomingLabel> labels;
    /// What could not be read at all.
    std::vector<Problem> unreadable;
    /// The asked questions that a table has no column for, perhaps because its heading is misspelled.
    QStringList absentQuestions;
    /// These two are set only for a review file in the current format. `otherEvents` has every event but the labels.
    std::string reviewId;
    Events otherEvents;
    /// The names of the samples in a review file of an older format.
    QStringList samplesLeftBehind;
};

/// The row that a record of another file stands for.
std::optional<Row> placeIncoming(const Snapshot& snapshot, const RecordIdentity& record);
/// The current labels in a review file's events. It does not check them against the codebook's rules.
Incoming labelsIn(const Snapshot& snapshot, const EventLog& log, const QString& path);
/// Reads a colleague's records, a review file, or a table of labels. Throws Error if it holds no label.
Incoming readIncoming(const Snapshot& snapshot, const MergeRequest& request, const Progress& progress);

} // namespace tiebreak
