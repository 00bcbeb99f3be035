#include "app/labels/search.h"

#include "app/base/hash.h"
#include "app/base/json/json.h"
#include "app/base/text.h"

namespace tiebreak {

std::string Search::toText() const
{
    return tiebreak::toText(
        {{"database", database.toStdString()}, {"date", date.toStdString()}, {"hash", toHex(hash)}});
}

Search Search::fromText(const std::string& fileName, std::string_view text)
{
    const Json json = parseJson(text);
    const auto at = [&](std::string_view key) { return toQString(scalarText(member(json, key))); };
    return {toQString(fileName), at("database"), at("date"), at("hash").toULongLong(nullptr, 16)};
}

} // namespace tiebreak
