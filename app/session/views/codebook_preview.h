#pragma once

#include "app/base/report_table.h"
#include "app/codebook/codebook.h"

namespace tiebreak {

/// Shows how a codebook reads the source's first records, and which problems it finds in them.
struct CodebookPreview {
    ReportTable table;
    QString firstProblem;
};

CodebookPreview previewCodebook(const QString& source, const std::string& codebook);

} // namespace tiebreak
