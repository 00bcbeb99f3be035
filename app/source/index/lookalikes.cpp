#include "app/source/index/lookalikes.h"

#include "app/base/hash.h"
#include "app/source/index/work_keys.h"

namespace tiebreak {
namespace {

std::uint64_t lookalikeKey(const std::string& normalized)
{
    return normalized.empty() ? 0 : hashBytes(normalized);
}

} // namespace

Lookalikes::Lookalikes(const Table& table, std::string_view doiField, std::string_view titleField)
    : dois_(table.rowCount())
{
    for (Row row = 0; row < table.rowCount(); ++row) {
        dois_[row] = lookalikeKey(normalizedDoi(table.text(doiField, row)));
        if (dois_[row] != 0)
            byDoi_.emplace(dois_[row], row);
        if (const std::uint64_t title = lookalikeKey(normalizedTitle(table.text(titleField, row))); title != 0)
            byTitle_.emplace(title, row);
    }
}

std::vector<Row> Lookalikes::rowsLike(std::string_view doi, std::string_view title) const
{
    const std::uint64_t doiKey = lookalikeKey(normalizedDoi(doi));
    std::vector<Row> rows;
    for (auto [at, end] = byDoi_.equal_range(doiKey); at != end && rows.size() < 2; ++at)
        rows.push_back(at->second);
    for (auto [at, end] = byTitle_.equal_range(lookalikeKey(normalizedTitle(title))); at != end && rows.size() < 2;
         ++at) {
        if (doiKey == 0 || dois_[at->second] == 0)
            rows.push_back(at->second);
    }
    return rows;
}

} // namespace tiebreak
