#pragma once

#include "app/base/report_table.h"
#include "app/codebook/codebook.h"

namespace tiebreak {

/// The source's first records as this codebook reads them, and what it finds wrong with them.
struct CodebookPreview {
    ReportTable table;
    QString firstProblem;
};

CodebookPreview previewCodebook(const QString& source, const std::string& codebook);

} // namespace tiebreak
