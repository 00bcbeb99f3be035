#pragma once

#include "app/base/report_table.h"
#include "app/codebook/codebook.h"
#include "app/source/index/index_plan.h"

namespace tiebreak {

/// Shows how a codebook reads the source's first records, and which problems it finds in them.
struct CodebookPreview {
    ReportTable table;
    QString firstProblem;
    /// The facts are empty if the source is a folder of several files.
    FileFacts facts;
};

CodebookPreview previewCodebook(const QString& source, const Reading& reading, const std::string& codebook,
                                const std::vector<Layer>& layers = {});

} // namespace tiebreak
