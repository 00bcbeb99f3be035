#pragma once

#include "app/source/index/dictionary.h"
#include "app/source/index/segment.h"

#include <functional>
#include <mutex>
#include <unordered_map>

namespace tiebreak {

struct Column {
    ValueKind kind = ValueKind::Empty;
    bool isList = false;
    /// There is one for each segment.
    std::vector<Chunk> chunks;

    struct LazyDictionary {
        std::once_flag isMade;
        std::optional<Dictionary> value;
    };
    /// Copies of the column share it.
    std::shared_ptr<LazyDictionary> dictionary = std::make_shared<LazyDictionary>();
};

struct Place {
    std::size_t segment = 0;
    std::size_t row = 0;
};

/// All the records of a source, as columns.
class Table {
public:
    explicit Table(const std::vector<Segment>& segments);

    /// The same rows, with only some of the columns.
    Table restricted(const std::function<bool(std::string_view)>& keeps) const;
    /// The columns of `other`, which has the same rows, take the place of those with their names.
    Table overlaid(const Table& other) const;

    Row rowCount() const { return starts_.back(); }
    std::size_t segmentCount() const { return starts_.size() - 1; }
    Row firstRow(std::size_t segment) const { return starts_[segment]; }
    Row rowCount(std::size_t segment) const { return starts_[segment + 1] - starts_[segment]; }
    Place place(Row row) const;

    const std::vector<std::string>& sourceFields() const { return sourceFields_; }
    bool has(std::string_view name) const { return columns_.contains(name); }
    /// Returns an empty column if the name is unknown.
    const Column& column(std::string_view name) const;

    /// The first call for a column reads all its texts.
    const Dictionary& dictionary(std::string_view name) const;

    std::string text(std::string_view name, Row row) const;
    std::string_view view(std::string_view name, Row row) const;
    double number(std::string_view name, Row row) const;
    std::uint64_t word(std::string_view name, Row row) const;

private:
    struct NameHash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming)
    };

    Table() = default;
    std::vector<Row> starts_{0};
    std::unordered_map<std::string, Column, NameHash, std::equal_to<>> columns_;
    std::vector<std::string> sourceFields_;
    Column empty_;
};

} // namespace tiebreak
