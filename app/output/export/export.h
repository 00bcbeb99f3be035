#pragma once

#include "app/output/export/export_format.h"
#include "app/output/export/splits.h"
#include "app/output/export/training_set.h"
#include "app/query/view.h"

namespace tiebreak {

class Review;

struct ExportRequest {
    QString path;
    ExportFormat format = ExportFormat::JsonLines;
    /// The rater whose labels go into a label file.
    std::string rater = "final";
    /// The columns of a table. Empty means all of them.
    QStringList columns;
    std::optional<SplitPlan> split;
    bool withCard = false;
    /// Whether to write a blind pack, which has only what a blind coder may see and comes with its codebook.
    bool isBlind = false;
    /// The view that the records came from, for the data card. It is not set if they were selected by hand.
    std::optional<ViewSpec> view;
    /// Whether to include the abstracts that were fetched or pasted. A blind pack always has them.
    bool withAbstracts = false;
    /// If this is set, the file is a training set.
    std::optional<TrainingOptions> training;
    /// Whom a blind pack is for. If this is empty, it is the coder whose share `view` shows, if it shows one.
    QString coder;
};

struct ExportedFile {
    QString path;
    std::size_t count = 0;
    /// Its position in `splitNames`, if the records were split.
    std::optional<std::size_t> split;
};

struct ExportCounts {
    std::size_t exported = 0;
    /// The number of records left out of a label file because their label is incomplete.
    std::size_t incomplete = 0;
    std::size_t unlabeled = 0;
    std::vector<ExportedFile> files;
    std::optional<TrainingSummary> training;
};

QString describe(const ExportCounts& counts);
/// Also says what to do with the blind pack.
QString describePack(const ExportCounts& counts, const ExportRequest& request);

/// Stored abstracts are publishers' text, so files get this snapshot unless the user asks for them.
SnapshotPtr withoutAbstracts(const Snapshot& snapshot);

/// Counts what exportRecords() would write.
ExportCounts countExport(const SnapshotPtr& snapshot, const Rows& rows, const ExportRequest& request,
                         const Progress& progress);
/// Throws if writing to `path` would harm the source or its review.
void checkExportPath(const QString& source, const QString& path);
/// This also guards the files that were added to the source.
void checkExportPath(const Index& index, const QString& path);
/// Writes the file wholly or not at all, with the current labels whether or not they were written back. Its
/// codebook goes beside it, unless that is the built-in one.
ExportCounts exportRecords(const SnapshotPtr& snapshot, const Rows& rows, const ExportRequest& request,
                           const Progress& progress);

/// Like exportRecords(), but for a review that is in use. `rows` are row numbers in `shown`.
ExportCounts exportFromReview(const Review& review, const Snapshot& shown, const Rows& rows,
                              const ExportRequest& request, const Progress& progress);

} // namespace tiebreak
