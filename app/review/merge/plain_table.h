#pragma once

#include "app/base/json/json.h"
#include "app/base/progress.h"
#include "app/source/index/problem.h"

#include <nlohmann/json.hpp>

#include <map>

namespace tiebreak {

struct PlainRow {
    QString file;
    std::uint64_t line = 0;
    /// Keyed by the columns' names in lower case, or as written where the lower case names another column.
    Json cells;

    /// Finds a cell by its column's key, so that study_design also finds the heading “Study Design”.
    const Json& cell(std::string_view column) const;
    std::string text(std::string_view column) const;
};

/// A small CSV or JSON file, whole in memory.
struct PlainTable {
    /// Maps each column's name in lower case to the name as it is written.
    using Columns = std::map<std::string, std::string>;

    std::vector<PlainRow> rows;
    Columns columns;
    std::vector<Problem> skipped;

    bool has(std::string_view column) const;
};

/// A heading as a key would be spelled: in lower case, with _ between its words.
std::string headingAsKey(std::string_view heading);

/// Throws Error if it cannot be read, or has more rows than `mostRows`.
PlainTable readPlainTable(const QString& path, std::size_t mostRows, const Progress& progress);

} // namespace tiebreak
