#include "app/source/index/blind_record.h"

#include "app/base/json/json.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

Json allowedPart(const Codebook& codebook, const Json& object, const std::string& prefix)
{
    Json kept = Json::object();
    for (const auto& item : object.items()) {
        const std::string path = prefix + item.key();
        if (codebook.allowsBlind(path)) {
            kept[item.key()] = item.value();
        } else if (item.value().is_object()) {
            if (Json inner = allowedPart(codebook, item.value(), path + '.'); !inner.empty())
                kept[item.key()] = std::move(inner);
        }
    }
    return kept;
}

} // namespace

std::string blindRecord(const Index& index, Row row, std::string_view bytes)
{
    const Codebook& codebook = index.codebook();
    Json record = allowedPart(codebook, parseJson(bytes), {});
    if (const std::string id = index.id(row); scalarText(valueAt(record, codebook.idField)) != id)
        record[codebook.idField] = id;
    // An abstract may have been rebuilt from an inverted index.
    if (const std::string_view text = index.table().view(codebook.textField, row);
        !text.empty() && valueAt(record, codebook.textField).is_null())
        record[codebook.textField] = text;
    return toText(record);
}

} // namespace tiebreak
