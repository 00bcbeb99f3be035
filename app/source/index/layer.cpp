#include "app/source/index/layer.h"

#include "app/base/hash.h"
#include "app/base/json/members.h"
#include "app/base/text.h"
#include "app/source/formats/table_records.h"
#include "app/source/index/index.h"

#include <deque>

namespace tiebreak {
namespace {

class ObjectFiller {
public:
    ObjectFiller(std::string_view object, bool hasMissingWords) : members_(object), hasMissingWords_(hasMissingWords) {}

    void fill(std::string_view key, std::string_view value)
    {
        const std::string_view own = members_[key];
        if (own.starts_with('{') && value.starts_with('{')) {
            ObjectFiller inner(own, hasMissingWords_);
            for (const Members::Member& member : Members(value))
                inner.fill(member.key, member.value);
            members_.set(key, merged_.emplace_back(inner.toJson()));
        } else if (isBlank(own)) {
            members_.set(key, value);
        }
    }

    std::string toJson() const { return members_.toJson(); }

private:
    bool isBlank(std::string_view value) const
    {
        if (!value.starts_with('"'))
            return value == "null" || value == "NaN";
        const std::string_view text = trimmed(value.substr(1, value.size() - 2));
        return text.empty() || (hasMissingWords_ && isMissingWord(text));
    }

    Members members_;
    bool hasMissingWords_;
    std::deque<std::string> merged_;
};

} // namespace

std::optional<Row> Layer::partnerOf(std::string_view id) const
{
    constexpr std::string_view openAlex = "https://openalex.org/";
    if (const std::optional<Row> row = index->ids().firstWith(id))
        return row;
    // pandas writes whole numbers as 1.0 once their column has a gap.
    if (const std::optional<Row> row = index->ids().firstWith(
            id.ends_with(".0") ? std::string(id.substr(0, id.size() - 2)) : std::string(id) + ".0"))
        return row;
    const bool isLink = id.find("openalex.org/") != std::string_view::npos;
    std::string bare(isLink ? id.substr(id.rfind('/') + 1) : id);
    std::ranges::transform(bare, bare.begin(), [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    const std::optional<Row> row = index->ids().firstWith(bare);
    return row ? row : index->ids().firstWith(std::string(openAlex) + bare);
}

std::optional<std::string_view> Layer::nameOf(std::string_view key) const
{
    if (key == index->codebook().idField || key == "direct_labels")
        return std::nullopt;
    const auto renamed = renames.find(key);
    return renamed == renames.end() ? key : renamed->second;
}

std::string Layer::laidOver(std::string_view record, std::string_view partner, bool hasMissingWords) const
{
    ObjectFiller filler(record, hasMissingWords);
    for (const Members::Member& member : Members(partner)) {
        if (const std::optional<std::string_view> name = nameOf(member.key))
            filler.fill(*name, member.value);
    }
    return filler.toJson();
}

std::uint64_t Layer::digest() const
{
    std::uint64_t sum = 0;
    std::uint64_t row = 0;
    for (const Chunk& chunk : index->table().column(columns::contentHash).chunks) {
        for (const std::uint64_t hash : chunk.as<std::uint64_t>())
            sum += mixBits(hash + row++);
    }
    return sum;
}

} // namespace tiebreak
