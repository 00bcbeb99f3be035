#include "app/source/index/lookalikes.h"

#include "app/base/hash.h"
#include "app/source/index/work_keys.h"

namespace tiebreak {
namespace {

std::uint64_t lookalikeKey(const std::string& normalized)
{
    return normalized.empty() ? 0 : hashBytes(normalized);
}

std::string_view longestFieldOf(const Table& table, const Codebook& codebook, Row row)
{
    // A shorter value is more likely a class or a date than what the record is about.
    constexpr std::size_t shortestText = 20;
    std::string_view longest;
    for (const std::string& field : table.sourceFields()) {
        const std::string_view text = field == codebook.idField ? std::string_view() : table.view(field, row);
        if (text.size() >= shortestText && text.size() > longest.size())
            longest = text;
    }
    return longest;
}

} // namespace

std::uint64_t textHashOf(const Table& table, const Codebook& codebook, Row row)
{
    std::string_view text = table.view(codebook.textField, row);
    if (!table.has(codebook.textField) && !table.has(codebook.titleField))
        text = longestFieldOf(table, codebook, row);
    return lookalikeKey(normalizedTitle(text));
}

Lookalikes::Lookalikes(const Table& table, const Codebook& codebook) : dois_(table.rowCount())
{
    for (Row row = 0; row < table.rowCount(); ++row) {
        dois_[row] = lookalikeKey(normalizedDoi(table.text(codebook.doiField, row)));
        if (dois_[row] != 0)
            byDoi_.emplace(dois_[row], row);
        if (const std::uint64_t title = lookalikeKey(normalizedTitle(table.text(codebook.titleField, row))); title != 0)
            byTitle_.emplace(title, row);
        else if (const std::uint64_t text = textHashOf(table, codebook, row); text != 0)
            byText_.emplace(text, row);
    }
}

std::vector<Row> Lookalikes::rowsLike(std::string_view doi, std::string_view title, std::uint64_t textHash,
                                      std::size_t most) const
{
    const std::uint64_t doiKey = lookalikeKey(normalizedDoi(doi));
    const std::uint64_t titleKey = lookalikeKey(normalizedTitle(title));
    std::vector<Row> rows;
    for (auto at = byDoi_.find(doiKey); at != byDoi_.end() && at->first == doiKey && rows.size() < most; ++at)
        rows.push_back(at->second);
    const auto& others = titleKey != 0 ? byTitle_ : byText_;
    const std::uint64_t key = titleKey != 0 ? titleKey : textHash;
    for (auto at = others.find(key); at != others.end() && at->first == key && rows.size() < most; ++at) {
        if (doiKey == 0 || dois_[at->second] == 0)
            rows.push_back(at->second);
    }
    return rows;
}

} // namespace tiebreak
