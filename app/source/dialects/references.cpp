// Gives the exports of databases and reference managers the same names for a reference's fields.
#include "app/base/text.h"
#include "app/source/dialects/dialect.h"
#include "app/source/formats/names.h"
#include "app/source/formats/table_records.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <set>

namespace tiebreak {
namespace {

/// A key of the record, and a dotted path below it that may be empty.
struct Origin {
    std::string key;
    std::string below;
};

using Origins = std::vector<std::pair<std::string, std::vector<Origin>>>;

/// CSL JSON keeps a name, and a date, as an object.
std::string textOfObject(const Json& object)
{
    if (const Json& parts = member(object, "date-parts"); parts.is_array() && !parts.empty() && !parts[0].empty())
        return scalarText(parts[0].front());
    const auto part = [&](std::string_view key) { return scalarText(member(object, key)); };
    const std::string family(trimmed(part("non-dropping-particle") + ' ' + part("family")));
    if (family.empty())
        return part("literal") + part("raw") + part("name");
    return part("given").empty() ? family : family + ", " + part("given");
}

void collectTexts(const Json& value, std::string_view below, std::vector<std::string>& texts)
{
    if (value.is_array()) {
        for (const Json& item : value)
            collectTexts(item, below, texts);
    } else if (!below.empty()) {
        const std::size_t dot = std::min(below.find('.'), below.size());
        collectTexts(member(value, below.substr(0, dot)), below.substr(std::min(dot + 1, below.size())), texts);
    } else if (std::string text(trimmed(value.is_object() ? textOfObject(value) : scalarText(value)));
               !text.empty() && !isMissingWord(text)) {
        texts.push_back(std::move(text));
    }
}

std::vector<std::string> textsAt(const Json& record, const Origin& origin)
{
    std::vector<std::string> texts;
    collectTexts(member(record, origin.key), origin.below, texts);
    return texts;
}

bool identifiesEach(const std::vector<Json>& records, const Origin& origin)
{
    std::set<std::string> seen;
    for (const Json& record : records) {
        const std::vector<std::string> texts = textsAt(record, origin);
        if (texts.size() != 1)
            return false;
        seen.insert(texts.front());
    }
    // A search may list a record twice.
    return 2 * seen.size() > records.size();
}

class OriginFinder {
public:
    explicit OriginFinder(const std::vector<Json>& records) : records_(records)
    {
        std::set<std::string> seen;
        for (const Json& record : records) {
            for (const auto& item : record.items()) {
                if (seen.insert(item.key()).second)
                    keys_.try_emplace(plainName(item.key()), item.key());
            }
        }
        export_ = &exportWith({seen.begin(), seen.end()});
    }

    Origins find() const
    {
        Origins all;
        for (const auto& field : knownNames("columns").items()) {
            std::vector<Origin> origins = originsNamed(member(member(*export_, "fields"), field.key()));
            const bool isIdSettled = field.key() == "id" && (!origins.empty() || keys_.contains("id"));
            if (!isIdSettled) {
                std::ranges::move(originsNamed(Json::array({field.key()})), std::back_inserter(origins));
                std::ranges::move(originsNamed(field.value()), std::back_inserter(origins));
            }
            if (field.key() == "id" && !isIdSettled) {
                std::erase_if(origins, [&](const Origin& origin) { return !identifiesEach(records_, origin); });
                origins.resize(std::min<std::size_t>(origins.size(), 1));
            }
            if (field.key() == "authors") {
                // Scopus has both the initials and the full names.
                std::ranges::stable_partition(
                    origins, [](const Origin& one) { return plainName(one.key) == "authorfullnames"; });
            }
            const bool isAsItShouldBe =
                field.key() != "authors" && field.key() != "doi" &&
                std::ranges::all_of(origins, [&](const Origin& one) { return one.key == field.key(); });
            if (!origins.empty() && !isAsItShouldBe)
                all.emplace_back(field.key(), std::move(origins));
        }
        return all;
    }

private:
    std::vector<Origin> originsNamed(const Json& names) const
    {
        std::vector<Origin> origins;
        for (const Json& name : names) {
            const std::string path = scalarText(name);
            const std::size_t dot = path.find('.');
            if (const auto whole = keys_.find(plainName(path)); whole != keys_.end())
                origins.push_back({whole->second});
            else if (const auto top = keys_.find(plainName(path.substr(0, dot))); top != keys_.end())
                origins.push_back({top->second, path.substr(dot + 1)});
        }
        return origins;
    }

    const std::vector<Json>& records_;
    /// The records' keys, by their plain names.
    std::map<std::string, std::string> keys_;
    const Json* export_ = nullptr;
};

/// T2 is usually the journal, and JO its abbreviation. EBSCO puts a translated title in T2, and the journal in JO or
/// JF.
void preferJournalTag(const Json& record, Json& added)
{
    const std::string venue = folded(scalarText(member(record, "venue")));
    const std::string type = scalarText(valueAt(record, "ris.TY"));
    const std::string full = scalarText(valueAt(record, "ris.JF"));
    const std::string other = scalarText(valueAt(record, "ris.JO"));
    if (type != "JOUR" || venue.empty() || (full.empty() && other.empty()))
        return;
    static const QRegularExpression nonLetters(R"(\W+)");
    const auto beginsAWord = [&](const QString& part) {
        return (' ' + venue).find(' ' + part.left(3).toStdString()) != std::string::npos;
    };
    if (!full.empty() ||
        !std::ranges::all_of(toQString(folded(other)).split(nonLetters, Qt::SkipEmptyParts), beginsAWord))
        added["venue"] = full.empty() ? other : full;
}

void addFields(const Origins& all, const Json& record, Json& added)
{
    Json found = Json::object();
    for (const auto& [field, origins] : all) {
        for (const Origin& origin : origins) {
            const std::vector<std::string> texts = textsAt(record, origin);
            const bool isOwn = origin.key == field && origin.below.empty();
            // A field that has the usual name stays as it is, except that a text of authors becomes a list, and a DOI
            // loses what follows it.
            const bool isUntidy = field == "authors" ||
                                  (field == "doi" && !texts.empty() && texts.front().find(' ') != std::string::npos);
            if (isOwn && !texts.empty() && (!isUntidy || !member(record, field).is_string()))
                break;
            if (Json value = referenceValue(field, texts); !value.is_null()) {
                found[field] = std::move(value);
                break;
            }
        }
    }
    if (record.contains("pages") && !member(record, "pages").is_null())
        found.erase("first_page");
    addReferenceFields(std::move(found), added);
    preferJournalTag(record, added);
}

} // namespace

Derivation referenceFields(const std::vector<Json>& records)
{
    Origins origins = OriginFinder(records).find();
    const auto gains = [&](const Json& record) {
        Json added = Json::object();
        addFields(origins, record, added);
        return !added.empty() || record.contains("ris");
    };
    if (origins.empty() || std::ranges::none_of(records, gains))
        return {};
    return [origins = std::move(origins)](const Json& record, Json& added) { addFields(origins, record, added); };
}

} // namespace tiebreak
