#include "app/source/formats/workbook.h"

#include "app/base/text.h"
#include "app/source/formats/lines.h"
#include "app/source/formats/messages.h"
#include "app/source/formats/text_stream.h"

#include <QDateTime>
#include <QFile>
#include <QRegularExpression>

#include <minizip/unzip.h>

#include <cmath>
#include <map>

namespace tiebreak {
namespace {

/// Joins the runs of a text. Its pronunciation, which Japanese Excel adds, is left out.
std::string richTextIn(XmlStream& xml)
{
    // Excel spells a control character, and an underscore that would look like one, as "_x000D_".
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString text;
    for (const int inside = xml.depth(); xml.advance() && xml.depth() >= inside;) {
        if (xml.isStartElement() && xml.name() == u"t")
            text += xml.takeText();
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.takeText();
    }
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.mid(copied, match.capturedStart() - copied) + QChar(match.captured(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return (plain + text.mid(copied)).toStdString();
}

/// Returns the column of a cell reference, counted from 0, so "C7" gives 2.
std::optional<std::size_t> columnOf(const QString& reference)
{
    std::size_t number = 0;
    for (const QChar c : reference.left(4)) {
        if (c >= u'A' && c <= u'Z')
            number = number * 26 + (c.unicode() - u'A' + 1);
    }
    return number == 0 ? std::nullopt : std::optional(number - 1);
}

std::string dateOf(double serial, bool countsFrom1904)
{
    constexpr double secondsInDay = 86400;
    // Excel counts a 29 February 1900, which never was, as its day 60.
    const bool isBeforeMissingDay = serial >= 1 && serial < 60;
    const QDateTime time = (countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, isBeforeMissingDay ? 31 : 30))
                               .startOfDay(Qt::UTC)
                               .addSecs(std::llround(serial * secondsInDay));
    return time.toString(time.time() == QTime(0, 0) ? QString("yyyy-MM-dd") : QString("yyyy-MM-dd HH:mm:ss"))
        .toStdString();
}

} // namespace

Workbook::Workbook(const QFileDevice& file, const Progress& progress)
    : archive_(unzOpen64(QFile::encodeName(file.fileName()).constData()), unzClose),
      progress_(progress),
      packedSize_(file.size())
{
    if (!archive_)
        throw Error(msg::damagedWorkbook());
    readSheetList();
    readDateStyles();
    readPart("xl/sharedStrings.xml", [&](XmlStream& xml) {
        if (xml.name() == u"si")
            sharedTexts_.push_back(richTextIn(xml));
        return true;
    });
}

bool Workbook::readPart(const QString& part, const std::function<bool(XmlStream&)>& onElement)
{
    constexpr int ignoringCase = 2;
    unz_file_info64 info{};
    if (unzLocateFile(archive_.get(), qUtf8Printable(part), ignoringCase) != UNZ_OK)
        return false;
    if (unzGetCurrentFileInfo64(archive_.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK ||
        unzOpenCurrentFile(archive_.get()) != UNZ_OK)
        throw Error(msg::damagedWorkbook());
    if ((info.flag & 1U) != 0)
        throw Error(msg::oldOrLockedWorkbook());
    // Minizip unpacks no more than the size that the archive states, so that size can be checked in advance.
    checkUnpackedSize(std::max<std::uint64_t>(info.uncompressed_size, unpackedSize_ + info.uncompressed_size),
                      packedSize_);

    std::uint64_t done = 0;
    const auto unpack = [&](std::string& piece) {
        constexpr unsigned pieceSize = 1U << 16U;
        progress_.step(done, info.uncompressed_size);
        piece.resize(pieceSize);
        const int size = unzReadCurrentFile(archive_.get(), piece.data(), pieceSize);
        if (size < 0)
            throw Error(msg::damagedWorkbook());
        piece.resize(size);
        done += size;
        unpackedSize_ += size;
        return size > 0;
    };
    XmlStream xml(unpack);
    while (xml.advance()) {
        if (xml.isStartElement() && !onElement(xml))
            return true;
    }
    // The checksum is known only once all of the part has been read.
    for (std::string rest; unpack(rest);) {
    }
    if (xml.hasError() || unzCloseCurrentFile(archive_.get()) != UNZ_OK)
        throw Error(msg::damagedWorkbook());
    return true;
}

void Workbook::readSheetList()
{
    std::map<QString, QString> parts;
    readPart("xl/_rels/workbook.xml.rels", [&](XmlStream& xml) {
        const QString target = xml.attribute("Target");
        parts[xml.attribute("Id")] = target.startsWith('/') ? target.mid(1) : "xl/" + target;
        return true;
    });
    const bool isWorkbook = readPart("xl/workbook.xml", [&](XmlStream& xml) {
        if (xml.name() == u"workbookPr")
            countsFrom1904_ = parseBoolean(xml.attribute("date1904").toStdString()) == true;
        if (xml.name() == u"sheet")
            sheets_.push_back({xml.attribute("name"), parts[xml.attribute("id")],
                               xml.attribute("state").contains("hidden", Qt::CaseInsensitive)});
        return true;
    });
    if (!isWorkbook)
        throw Error(msg::otherZipFile().followedBy(msg::supportedFormats()));
}

void Workbook::readDateStyles()
{
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|\\.)");
    static const QRegularExpression dayOrYear("[dy]", QRegularExpression::CaseInsensitiveOption);
    std::map<int, bool> isDateFormat{{14, true}, {15, true}, {16, true}, {17, true}, {22, true}};
    bool isInCellStyles = false;
    readPart("xl/styles.xml", [&](XmlStream& xml) {
        const int format = xml.attribute("numFmtId").toInt();
        if (xml.depth() == 2)
            isInCellStyles = xml.name() == u"cellXfs";
        if (xml.name() == u"numFmt")
            isDateFormat[format] = xml.attribute("formatCode").remove(literal).contains(dayOrYear);
        if (xml.name() == u"xf" && isInCellStyles)
            isDateStyle_.push_back(isDateFormat[format]);
        return true;
    });
}

void Workbook::readRows(const Sheet& sheet, const OnRow& onRow)
{
    std::uint64_t number = 0;
    const bool exists = readPart(sheet.part, [&](XmlStream& xml) {
        if (xml.name() != u"row")
            return true;
        number = std::max<std::uint64_t>(number + 1, std::min(xml.attribute("r").toUInt(), 1U << 20U));
        std::vector<std::string> cells = readCells(xml);
        return cells.empty() || xml.hasError() || onRow(number, std::move(cells));
    });
    if (!exists)
        throw Error(msg::damagedWorkbook());
}

std::vector<std::string> Workbook::readCells(XmlStream& xml) const
{
    std::vector<std::string> cells;
    std::size_t size = 0;
    std::size_t next = 0;
    for (const int inside = xml.depth(); xml.advance() && xml.depth() >= inside;) {
        if (!xml.isStartElement() || xml.name() != u"c")
            continue;
        const std::size_t column = columnOf(xml.attribute("r")).value_or(next);
        next = column + 1;
        std::string text = readCell(xml);
        if (trimmed(text).empty())
            continue;
        size += text.size();
        if (column >= mostFields)
            throw Error(msg::tooManyColumns(mostFields));
        checkRecordSize(size, xml.lineNumber());
        cells.resize(std::max(cells.size(), next));
        cells[column] = std::move(text);
    }
    return cells;
}

std::string Workbook::readCell(XmlStream& xml) const
{
    constexpr double lastDay = 2958465;
    const QString type = xml.attribute("t");
    const std::size_t style = xml.attribute("s").toUInt();
    std::string value;
    for (const int inside = xml.depth(); xml.advance() && xml.depth() >= inside;) {
        if (xml.isStartElement() && xml.name() == u"v")
            value = xml.takeText().toStdString();
        else if (xml.isStartElement() && xml.name() == u"is")
            value = richTextIn(xml);
    }
    const std::optional<double> number = parseNumber(value);
    if (type == "s" && !value.empty()) {
        if (!number || *number < 0 || *number >= static_cast<double>(sharedTexts_.size()))
            throw Error(msg::damagedWorkbook());
        return sharedTexts_[static_cast<std::size_t>(*number)];
    }
    if (type == "b" && number)
        return *number == 0 ? "false" : "true";
    if (!number || !(type.isEmpty() || type == "n"))
        return value;
    const bool isDate = style < isDateStyle_.size() && isDateStyle_[style] && *number >= 1 && *number <= lastDay;
    return isDate ? dateOf(*number, countsFrom1904_) : formatNumber(*number);
}

} // namespace tiebreak
