#include "app/source/formats/tagged_record.h"

#include "app/base/error.h"
#include "app/source/formats/lines.h"
#include "app/source/formats/messages.h"
#include "app/source/formats/names.h"

#include <nlohmann/json.hpp>

#include <map>

namespace tiebreak {

void TaggedRecord::add(std::uint64_t line, Tagged tagged)
{
    if (tags_.empty())
        line_ = line;
    grow(sizeof(Tagged) + tagged.value.size());
    tags_.push_back(std::move(tagged));
}

void TaggedRecord::extend(std::string_view text)
{
    if (tags_.empty())
        return;
    grow(text.size() + 1);
    tags_.back().value.append(tags_.back().value.empty() ? "" : " ").append(text);
}

void TaggedRecord::grow(std::size_t bytes)
{
    size_ += bytes;
    checkRecordSize(size_, line_);
}

std::string TaggedRecord::take()
{
    std::map<std::string, std::vector<std::string>> values;
    for (Tagged& tagged : std::exchange(tags_, {})) {
        if (!tagged.value.empty())
            values[tagged.tag].push_back(std::move(tagged.value));
    }
    size_ = 0;
    if (values.size() > mostFields)
        throw Error(msg::tooManyTags(line_, mostFields));

    Json found = Json::object();
    for (const auto& field : member(knownNames("tags"), format_).items()) {
        for (const Json& tag : field.value()) {
            const auto given = values.find(scalarText(tag));
            Json value = given == values.end() ? Json() : referenceValue(field.key(), given->second);
            if (value.is_null())
                continue;
            // A tag stays among the others if the field holds only a part of it, as the year of a date.
            const bool isWhole = value.is_array() || field.key() == "abstract" ||
                                 (given->second.size() == 1 && scalarText(value) == given->second.front());
            found[field.key()] = std::move(value);
            if (isWhole)
                values.erase(given);
            break;
        }
    }
    Json record = Json::object();
    addReferenceFields(std::move(found), record);
    for (const auto& [tag, texts] : values)
        record[format_][tag] = texts.size() == 1 ? Json(texts.front()) : Json(texts);
    return toText(record);
}

} // namespace tiebreak
