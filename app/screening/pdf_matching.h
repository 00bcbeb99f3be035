#pragma once

#include "app/review/review.h"

namespace tiebreak {

struct PdfMatches {
    Count attached = 0;
    /// The files whose record had a PDF already, which was kept.
    Count already = 0;
    /// The names of the files that fit no record, or more than one.
    QStringList unmatched;
    Message caution;

    QString summary() const;
};

/// Attaches each PDF to the one report that was sought and whose DOI or title is in the file's name or on its first
/// page. A path may be a folder, which is searched to any depth.
PdfMatches matchPdfs(Review& review, const QStringList& paths, const Progress& progress);

} // namespace tiebreak
