#include "app/source/dialects/dialect.h"

#include "app/base/json/members.h"

#include <nlohmann/json.hpp>

namespace tiebreak {

DialectPtr Dialect::of(const std::vector<std::string>& firstRecords)
{
    const std::vector<Json> records = parseRecords(firstRecords);
    auto dialect = std::make_shared<Dialect>();
    for (const auto find : {referenceFields, decisionsInNotes, scoresByClass, openAiBatch, labelStudio, prodigy,
                            labelsInColumns, decisionsInKeywords}) {
        if (Derivation derivation = records.empty() ? nullptr : find(records))
            dialect->derivations_.push_back(std::move(derivation));
    }
    return dialect->derivations_.empty() ? nullptr : dialect;
}

std::string Dialect::completed(std::string_view record) const
{
    const std::vector<Json> parsed = parseRecords({std::string(record)});
    if (parsed.empty())
        return std::string(record);
    Json added = Json::object();
    for (const Derivation& derive : derivations_)
        derive(parsed.front(), added);
    std::vector<std::string> texts;
    texts.reserve(added.size());
    Members members(record);
    for (const auto& item : added.items())
        members.set(item.key(), texts.emplace_back(toText(item.value())));
    return members.toJson();
}

} // namespace tiebreak
