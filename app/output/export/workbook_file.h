#pragma once

#include "app/base/atomic_file.h"
#include "app/base/progress.h"
#include "app/output/export/table_writers.h"

#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <span>

namespace tiebreak {

/// An Excel workbook whose rows go to a temporary file as they are written, and so must be written in order.
class WorkbookFile {
public:
    WorkbookFile();

    /// The sheet and the format belong to the workbook.
    lxw_worksheet* addSheet(const QString& name = {});
    lxw_format* addFormat();

    /// Writes a heading and the rows. Throws Error if a sheet cannot hold them. If the columns' widths are given, each
    /// row gets the height that its wrapped texts need.
    void writeTable(lxw_worksheet* sheet, const TableColumns& columns, const Rows& rows, const Progress& progress,
                    std::span<const double> widths = {});
    void copyTo(AtomicFile& file);

private:
    QTemporaryDir folder_;
    QByteArray folderPath_;
    QString path_;
    /// Only closing a workbook closes its temporary files.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> workbook_{nullptr, workbook_close};
};

/// Estimates the height in points of a text that is wrapped at this many characters. Not every program works it out.
double heightOfText(const QString& text, double width);
/// Throws WriteError unless the library's call succeeded.
void checkWritten(lxw_error error);
/// A text is always stored as a string, so Excel never takes it for a formula.
lxw_error writeText(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const std::string& text,
                    lxw_format* format = nullptr);

} // namespace tiebreak
