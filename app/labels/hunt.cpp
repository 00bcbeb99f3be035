#include "app/labels/hunt.h"

#include "app/base/hash.h"
#include "app/base/json/json.h"
#include "app/base/text.h"

#include <nlohmann/json.hpp>

namespace tiebreak {

std::string Hunt::key() const
{
    return toHex(hashBytes((subject + '\n' + query.simplified()).toStdString()));
}

std::string Hunt::toJson() const
{
    return toText({{"subject", subject.toStdString()},
                   {"query", query.toStdString()},
                   {"starting_search", startingSearch.toStdString()},
                   {"recall", recall},
                   {"confidence", confidence}});
}

Hunt Hunt::fromJson(const std::string& json)
{
    const Json body = parseJson(json);
    const auto text = [&](const char* key) { return scalarText(member(body, key)); };
    Hunt hunt{toQString(text("subject")), toQString(text("query")), toQString(text("starting_search"))};
    hunt.recall = parseNumber(text("recall")).value_or(hunt.recall);
    hunt.confidence = parseNumber(text("confidence")).value_or(hunt.confidence);
    return hunt;
}

} // namespace tiebreak
