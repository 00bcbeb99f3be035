#include "app/base/csv_text.h"
#include "app/base/text.h"
#include "app/output/export/table_writers.h"
#include "app/output/messages.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace tiebreak {
namespace {

constexpr std::size_t mostSheetRows = LXW_ROW_MAX - 1;

void checkWritten(lxw_error error)
{
    if (error != LXW_NO_ERROR)
        throw WriteError(QDir::tempPath(), QString::fromUtf8(lxw_strerror(error)));
}

/// Excel reads "_x0041_" as a character's number. The library escapes only control characters other than NUL.
std::string escapedForSheet(const std::string& cell)
{
    static const QRegularExpression likeEscape("_(?=x[0-9A-Fa-f]{4}_)");
    const std::string text = cell.starts_with('\'') ? withFormulaGuard(cell) : cell;
    return toQString(text).replace(likeEscape, "_x005F_").replace(QChar(0), "_x0000_").toStdString();
}

/// A workbook with one sheet, whose rows go to a temporary file as they are written.
class SheetWriter {
public:
    SheetWriter() : folderPath_(QFile::encodeName(folder_.path())), path_(folder_.filePath("export.xlsx"))
    {
        lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folderPath_.data(), .use_zip64 = LXW_FALSE};
        workbook_.reset(folder_.isValid() ? workbook_new_opt(QFile::encodeName(path_).constData(), &options) : nullptr);
        sheet_ = workbook_ ? workbook_add_worksheet(workbook_.get(), nullptr) : nullptr;
        checkWritten(sheet_ ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    }

    void writeHeader(const TableColumns& columns, lxw_row_t rowCount)
    {
        constexpr double width = 16;
        const auto last = static_cast<lxw_col_t>(columns.size() - 1);
        lxw_format* bold = workbook_add_format(workbook_.get());
        format_set_bold(bold);
        for (lxw_col_t at = 0; at <= last; ++at)
            checkWritten(worksheet_write_string(sheet_, 0, at, escapedForSheet(columns[at].name).c_str(), bold));
        worksheet_freeze_panes(sheet_, 1, 1);
        checkWritten(worksheet_set_column(sheet_, 0, last, width, nullptr));
        checkWritten(worksheet_autofilter(sheet_, 0, 0, rowCount, last));
    }

    /// A text is always stored as a string, so Excel never takes it for a formula.
    lxw_error write(lxw_row_t row, lxw_col_t column, const std::string& cell, CellType type)
    {
        if (cell.empty())
            return LXW_NO_ERROR;
        if (type == CellType::Boolean)
            return worksheet_write_boolean(sheet_, row, column, cell == "true" ? 1 : 0, nullptr);
        if (const std::optional<double> number = type == CellType::Text ? std::nullopt : parseNumber(cell))
            return worksheet_write_number(sheet_, row, column, *number, nullptr);
        return worksheet_write_string(sheet_, row, column, escapedForSheet(cell).c_str(), nullptr);
    }

    void copyTo(AtomicFile& file)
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

private:
    QTemporaryDir folder_;
    QByteArray folderPath_;
    QString path_;
    /// Only closing a workbook closes its temporary files.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> workbook_{nullptr, workbook_close};
    lxw_worksheet* sheet_ = nullptr;
};

} // namespace

void writeWorkbook(const TableColumns& columns, const Rows& rows, AtomicFile& file, const Progress& progress)
{
    if (rows.size() > mostSheetRows || columns.size() > LXW_COL_MAX)
        throw Error(msg::tooLargeForSheet(mostSheetRows, LXW_COL_MAX));
    const std::vector<CellType> types = typesOf(columns, rows, progress);
    SheetWriter sheet;
    sheet.writeHeader(columns, static_cast<lxw_row_t>(rows.size()));
    for (lxw_row_t at = 0; at < rows.size(); ++at) {
        progress.step(at, rows.size());
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const lxw_error error =
                sheet.write(at + 1, static_cast<lxw_col_t>(column), columns[column].cell(rows[at]), types[column]);
            if (error == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
                throw Error(msg::tooLongForCell(columns[column].name, columns.front().cell(rows[at]).substr(0, 80)));
            checkWritten(error);
        }
    }
    sheet.copyTo(file);
}

} // namespace tiebreak
