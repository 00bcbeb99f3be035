#include "app/source/dialects/dialect.h"

#include "app/base/json/members.h"
#include "app/base/text.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace tiebreak {

std::string asKey(const Json& name, const char* otherwise)
{
    static const QRegularExpression others(R"([^\p{L}\p{N}_-]+)");
    const QString key = toQString(scalarText(name)).trimmed().left(60).replace(others, "-");
    return key.isEmpty() ? otherwise : key.toStdString();
}

DialectPtr Dialect::of(const std::vector<std::string>& firstRecords, const Reading& reading)
{
    const std::vector<Json> records = parseRecords(firstRecords);
    auto dialect = std::make_shared<Dialect>();
    for (const auto find : {referenceFields, decisionsInNotes, scoresByClass, openAiBatch, labelStudio, prodigy,
                            labelsInColumns, decisionsInKeywords}) {
        const bool isWanted = !records.empty() && (find != labelsInColumns || !reading.keepsColumnsOfLabels);
        if (Derivation derivation = isWanted ? find(records) : nullptr)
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
    for (const auto& item : added.items()) {
        if (item.value().is_discarded())
            members.erase(item.key());
        else
            members.set(item.key(), texts.emplace_back(toText(item.value())));
    }
    return members.toJson();
}

} // namespace tiebreak
