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
    return {toQString(fileName), wordsAt(json, "database"), wordsAt(json, "date"),
            wordsAt(json, "hash").toULongLong(nullptr, 16)};
}

} // namespace tiebreak
