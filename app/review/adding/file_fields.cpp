#include "app/review/adding/file_fields.h"

#include "app/base/text.h"

#include <nlohmann/json.hpp>

#include <set>

namespace tiebreak {

FileFields::FileFields(std::vector<Json> records, const Codebook& codebook)
{
    std::set<std::string> keys;
    for (Json& record : records) {
        for (const auto& item : record.items()) {
            keys.insert(item.key());
            const auto info = codebook.fields.find(item.key());
            if (info == codebook.fields.end() || !info->second.isJsonText)
                continue;
            if (Json inner = parseJson(scalarText(item.value())); inner.is_object())
                item.value() = std::move(inner);
        }
    }
    for (SurveyedField& field : surveyFields(records)) {
        const auto key = std::ranges::find_if(keys, [&](const std::string& one) { return liesIn(field.path, one); });
        if (field.isEmpty() || key == keys.end())
            continue;
        std::string topKey = keys.contains(field.path) ? field.path : *key;
        field.path = usualPath(field.path, codebook);
        fields_.push_back({std::move(field), std::move(topKey)});
    }
}

std::string FileFields::usualPath(const std::string& path, const Codebook& codebook)
{
    for (const auto& [from, to] : codebook.aliases) {
        if (liesIn(path, from)) {
            aliasesUsed_[from] = to;
            return to + path.substr(from.size());
        }
    }
    return path;
}

std::vector<const FileFields::Field*> FileFields::at(const std::string& path, const Question& question) const
{
    std::set<std::string> paths{path};
    for (const AnswerClass& item : question.classes)
        paths.insert(replaced(path, "{class}", item.key));
    std::vector<const Field*> found;
    for (const Field& field : fields_) {
        const auto holdsField = [&](const std::string& one) { return liesIn(field.surveyed.path, one); };
        if (!path.empty() && std::ranges::any_of(paths, holdsField))
            found.push_back(&field);
    }
    return found;
}

} // namespace tiebreak
