#pragma once

#include "app/base/progress.h"
#include "app/source/formats/xml_stream.h"

#include <QFileDevice>

#include <memory>
#include <vector>

namespace tiebreak {

/// An Excel workbook (.xlsx), read one row at a time. Every call throws Error if the file is damaged or past a limit.
class Workbook {
public:
    struct Sheet {
        QString name;
        /// The path of its XML within the archive.
        QString part;
        bool isHidden = false;
    };

    /// Gets a row's number, from 1, and its cells as text. It returns whether to go on.
    using OnRow = std::function<bool(std::uint64_t, std::vector<std::string>)>;

    Workbook(const QFileDevice& file, const Progress& progress);

    const std::vector<Sheet>& sheets() const { return sheets_; }
    /// Rows without any value are left out. A formula gives its stored result, and a date is in ISO notation.
    void readRows(const Sheet& sheet, const OnRow& onRow);

private:
    /// Calls `onElement` at the start of each element until it returns false. Returns whether the part exists.
    bool readPart(const QString& part, const std::function<bool(XmlStream&)>& onElement);
    void readSheetList();
    void readDateStyles();
    std::vector<std::string> readCells(XmlStream& xml) const;
    std::string readCell(XmlStream& xml) const;

    std::unique_ptr<void, int (*)(void*)> archive_;
    const Progress& progress_;
    std::uint64_t packedSize_;
    std::uint64_t unpackedSize_ = 0;
    std::vector<Sheet> sheets_;
    std::vector<std::string> sharedTexts_;
    std::vector<bool> isDateStyle_;
    bool countsFrom1904_ = false;
};

} // namespace tiebreak
