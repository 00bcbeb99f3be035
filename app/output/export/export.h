#pragma once

#include "app/output/export/splits.h"
#include "app/query/view.h"

namespace tiebreak {

class Review;

enum class ExportFormat : std::uint8_t { JsonLines, JsonArray, Csv, Ris, Labels };

struct ExportFormatInfo {
    ExportFormat format;
    /// As `--format` takes it.
    QString key;
    QString extension;
    QString label;
    QString help;
};

std::vector<ExportFormatInfo> exportFormats();
std::optional<ExportFormat> formatOfPath(const QString& path);

struct ExportRequest {
    QString path;
    ExportFormat format = ExportFormat::JsonLines;
    /// Whose labels a label file holds.
    std::string rater = "final";
    /// Of a CSV table; empty for all.
    QStringList columns;
    std::optional<SplitPlan> split;
    bool withCard = false;
    /// A blind pack: only what a blind coder may see, with its codebook beside it.
    bool isBlind = false;
    /// For the card: where the records came from, unless they were selected by hand.
    std::optional<ViewSpec> view;
};

struct ExportedFile {
    QString path;
    std::size_t count = 0;
};

struct ExportCounts {
    std::size_t exported = 0;
    /// Records that a label file cannot hold.
    std::size_t incomplete = 0;
    std::size_t unlabeled = 0;
    std::vector<ExportedFile> files;
};

QString describe(const ExportCounts& counts);

/// What exportRecords would write.
ExportCounts countExport(const Snapshot& snapshot, const Rows& rows, const ExportRequest& request);
/// Throws if writing to `path` would harm the source or its review.
void checkExportPath(const QString& source, const QString& path);
/// Writes the file wholly or not at all, with the current labels whether or not they were written back.
ExportCounts exportRecords(const SnapshotPtr& snapshot, const Rows& rows, const ExportRequest& request,
                           const Progress& progress);

/// The same from a review that is in use. `rows` are those of `shown`.
ExportCounts exportFromReview(Review& review, const Snapshot& shown, const Rows& rows, const ExportRequest& request,
                              const Progress& progress);

} // namespace tiebreak
