#pragma once

#include "app/labels/standing.h"
#include "app/review/review.h"

namespace tiebreak {

/// The PDFs of a review are copies, in a folder beside its review file.
QString fullTextsFolder(const QString& source);

/// The name of the PDF that is attached to the record or to a copy of it. It is empty if there is none.
std::string pdfNameOf(const Snapshot& snapshot, Row row);
/// The path of that PDF. Throws Error if there is none, or if the file is gone or is no PDF.
QString pdfPathOf(const Snapshot& snapshot, Row row);

/// Copies the file among the full texts, and returns its name there. Throws Error if it is no PDF, or another work's.
std::string keepPdf(const Snapshot& snapshot, Row row, const QString& path);

/// Attaches PDFs that keepPdf() has kept. An empty name takes the PDF off, and leaves its file.
struct AttachPdfs {
    std::vector<std::pair<RecordIdentity, std::string>> names;

    void applyTo(Transaction& transaction) const;
};

void attachPdf(Review& review, const RecordIdentity& record, const QString& path);

/// Throws Error if the record has a PDF, or has been assessed.
struct SetNotRetrieved {
    RecordIdentity record;
    bool isNotRetrieved = true;

    void applyTo(Transaction& transaction) const;
};

} // namespace tiebreak
