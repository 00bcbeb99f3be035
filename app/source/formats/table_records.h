#pragma once

#include "app/source/formats/format.h"

#include <vector>

namespace tiebreak {

/// Whether a cell is one of the words by which R, pandas, databases and spreadsheets mean "no value".
bool isMissingWord(std::string_view cell);
/// The key under which a column's cells are found in the records.
std::string keyOfHeading(std::string_view heading);

/// Turns the rows of a CSV file or a sheet into records. It holds back the first rows until they have shown the type of
/// each column.
class TableRecords {
public:
    /// `delimiter` tells whether a comma in a number is likely to be a decimal one. Throws Error past mostFields
    /// columns.
    TableRecords(const std::vector<std::string>& header, char delimiter, const Reading& reading, RecordSink& sink);

    std::size_t columnCount() const { return columns_.size(); }
    /// `problems` are reported with the row. A row without cells has only those.
    void add(std::uint64_t line, std::vector<std::string> cells, std::vector<Message> problems = {});
    void finish(std::uint64_t headerLine);

private:
    enum class Type : std::uint8_t { Text, Number, NumberWithComma, Boolean, TextOrList, ByCell };

    struct Column {
        std::string key;
        Type type = Type::ByCell;
    };

    struct HeldRow {
        std::uint64_t line = 0;
        std::vector<std::string> cells;
        std::vector<Message> problems;
    };

    Type typeOf(std::size_t column) const;
    void writeHeld();
    std::string recordOf(const std::vector<std::string>& cells) const;

    char delimiter_;
    bool isFirstVersion_;
    RecordSink& sink_;
    std::vector<Column> columns_;
    std::vector<HeldRow> held_;
    std::size_t heldBytes_ = 0;
    bool areTypesKnown_;
    bool hasRecords_ = false;
};

} // namespace tiebreak
