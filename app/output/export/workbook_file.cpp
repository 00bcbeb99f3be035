#include "app/output/export/workbook_file.h"

#include "app/base/csv_text.h"
#include "app/base/text.h"
#include "app/output/messages.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>

namespace tiebreak {
namespace {

constexpr std::size_t mostSheetRows = LXW_ROW_MAX - 1;

/// Excel reads "_x0041_" as a character's number. The library escapes only control characters other than NUL.
std::string escapedForSheet(const std::string& cell)
{
    static const QRegularExpression likeEscape("_(?=x[0-9A-Fa-f]{4}_)");
    const std::string text = cell.starts_with('\'') ? withFormulaGuard(cell) : cell;
    return toQString(text).replace(likeEscape, "_x005F_").replace(QChar(0), "_x0000_").toStdString();
}

lxw_error writeTyped(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const std::string& cell, CellType type)
{
    if (type == CellType::Boolean && !cell.empty())
        return worksheet_write_boolean(sheet, row, column, cell == "true" ? 1 : 0, nullptr);
    if (const std::optional<double> number = type == CellType::Text ? std::nullopt : parseNumber(cell))
        return worksheet_write_number(sheet, row, column, *number, nullptr);
    return writeText(sheet, row, column, cell);
}

} // namespace

double heightOfText(const QString& text, double width)
{
    // Wrapping leaves the ends of lines empty.
    constexpr double filled = 0.88;
    constexpr double tallestRow = 409;
    double lines = 0;
    for (const QString& paragraph : text.split('\n'))
        lines += std::max(1.0, std::ceil(static_cast<double>(paragraph.size()) / (filled * width)));
    return std::min(tallestRow, lines * LXW_DEF_ROW_HEIGHT + 3);
}

void checkWritten(lxw_error error)
{
    if (error != LXW_NO_ERROR)
        throw WriteError(QDir::tempPath(), QString::fromUtf8(lxw_strerror(error)));
}

lxw_error writeText(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const std::string& text, lxw_format* format)
{
    return text.empty() ? LXW_NO_ERROR
                        : worksheet_write_string(sheet, row, column, escapedForSheet(text).c_str(), format);
}

WorkbookFile::WorkbookFile() : folderPath_(QFile::encodeName(folder_.path())), path_(folder_.filePath("export.xlsx"))
{
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folderPath_.data(), .use_zip64 = LXW_FALSE};
    workbook_.reset(folder_.isValid() ? workbook_new_opt(QFile::encodeName(path_).constData(), &options) : nullptr);
    checkWritten(workbook_ ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
}

lxw_worksheet* WorkbookFile::addSheet(const QString& name)
{
    lxw_worksheet* sheet =
        workbook_add_worksheet(workbook_.get(), name.isEmpty() ? nullptr : name.toUtf8().constData());
    checkWritten(sheet ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    return sheet;
}

lxw_format* WorkbookFile::addFormat()
{
    return workbook_add_format(workbook_.get());
}

void WorkbookFile::writeTable(lxw_worksheet* sheet, const TableColumns& columns, const Rows& rows,
                              const Progress& progress, std::span<const double> widths)
{
    if (rows.size() > mostSheetRows || columns.size() > LXW_COL_MAX)
        throw Error(msg::tooLargeForSheet(mostSheetRows, LXW_COL_MAX));
    const std::vector<CellType> types = typesOf(columns, rows, progress);
    const auto last = static_cast<lxw_col_t>(columns.size() - 1);
    lxw_format* bold = addFormat();
    format_set_bold(bold);
    for (lxw_col_t at = 0; at <= last; ++at)
        checkWritten(writeText(sheet, 0, at, columns[at].name, bold));
    worksheet_freeze_panes(sheet, 1, 1);
    checkWritten(worksheet_autofilter(sheet, 0, 0, static_cast<lxw_row_t>(rows.size()), last));
    for (lxw_row_t at = 0; at < rows.size(); ++at) {
        progress.step(at, rows.size());
        double height = 0;
        for (std::size_t column = 0; column < widths.size(); ++column)
            height = std::max(height, heightOfText(toQString(columns[column].cell(rows[at])), widths[column]));
        if (!widths.empty())
            checkWritten(worksheet_set_row(sheet, at + 1, height, nullptr));
        for (lxw_col_t column = 0; column <= last; ++column) {
            const lxw_error error = writeTyped(sheet, at + 1, column, columns[column].cell(rows[at]), types[column]);
            if (error == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
                throw Error(msg::tooLongForCell(columns[column].name, columns.front().cell(rows[at]).substr(0, 80)));
            checkWritten(error);
        }
    }
}

void WorkbookFile::copyTo(AtomicFile& file)
{
    constexpr qint64 pieceSize = 1 << 20;
    checkWritten(workbook_close(workbook_.release()));
    QFile written(path_);
    for (bool isOpen = written.open(QIODevice::ReadOnly); !isOpen || !written.atEnd();) {
        const QByteArray piece = isOpen ? written.read(pieceSize) : QByteArray();
        if (piece.isEmpty())
            throw ReadError(path_, written.errorString());
        file.write({piece.constData(), static_cast<std::size_t>(piece.size())});
    }
}

void writeWorkbook(const TableColumns& columns, const Rows& rows, AtomicFile& file, const Progress& progress)
{
    constexpr double width = 16;
    WorkbookFile workbook;
    lxw_worksheet* sheet = workbook.addSheet();
    workbook.writeTable(sheet, columns, rows, progress);
    checkWritten(worksheet_set_column(sheet, 0, static_cast<lxw_col_t>(columns.size() - 1), width, nullptr));
    workbook.copyTo(file);
}

} // namespace tiebreak
