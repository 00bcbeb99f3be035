#include "app/formats/ris_reader.h"

#include "app/base/error.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/formats/ris_tags.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

struct TaggedLine {
    std::string tag;
    std::string value;
};

std::optional<TaggedLine> taggedLine(std::string_view line)
{
    const auto isLetter = [](char c) { return c >= 'A' && c <= 'Z'; };
    if (line.size() < 2 || !isLetter(line[0]) || (!isLetter(line[1]) && (line[1] < '0' || line[1] > '9')))
        return std::nullopt;
    const std::string_view rest = line.substr(2);
    const std::string tag(line.substr(0, 2));
    // With one space, it could as well be a wrapped line such as "UK - based".
    const bool isWellKnown = tag == "TY" || tag == "ER" || std::ranges::any_of(risFields, [&](const RisField& field) {
                                 return std::ranges::count(field.tags, tag) > 0;
                             });
    if (rest.starts_with("  -") || (isWellKnown && (rest.starts_with(" - ") || rest == " -")))
        return TaggedLine{tag, std::string(trimmed(rest.substr(rest.find('-') + 1)))};
    return std::nullopt;
}

void takeField(const RisField& field, std::vector<TaggedLine>& lines, Json& record)
{
    Json values = Json::array();
    for (const std::string_view tag : field.tags) {
        if (!field.isList && !values.empty())
            break;
        std::erase_if(lines, [&](const TaggedLine& line) {
            const bool isTaken = field.isList ? std::ranges::count(field.tags, line.tag) > 0
                                              : line.tag == tag && (values.empty() || field.key == "abstract");
            if (isTaken)
                values.push_back(line.value);
            return isTaken;
        });
    }
    if (values.empty())
        return;
    std::string text;
    for (const Json& value : values)
        text.append(text.empty() ? "" : " ").append(scalarText(value));
    const auto year = field.key == "year" ? parseNumber(std::string_view(text).substr(0, 4)) : std::nullopt;
    if (year && text.find_first_not_of('/', 4) != std::string::npos)
        lines.push_back({"Y1", text});
    if (year)
        record[field.key] = static_cast<int>(std::clamp(*year, 0.0, 9999.0));
    else
        record[field.key] = field.isList ? values : Json(text);
}

std::string risRecord(std::vector<TaggedLine> lines)
{
    std::erase_if(lines, [](const TaggedLine& line) { return line.value.empty(); });
    Json record = Json::object();
    for (const RisField& field : risFields)
        takeField(field, lines, record);
    std::map<std::string, Json> others;
    for (const TaggedLine& line : lines)
        others[line.tag].push_back(line.value);
    for (const auto& [tag, values] : others)
        record[otherRisTags][tag] = values.size() == 1 ? values.front() : values;
    return toText(record);
}

bool isRecordNumber(std::string_view line)
{
    return line.ends_with('.') && line.find_first_not_of("0123456789") == line.size() - 1;
}

} // namespace

bool looksLikeRis(LineReader& lines)
{
    constexpr std::size_t longestPreamble = 30;
    for (std::size_t ahead = 0; ahead < longestPreamble && lines.peek(ahead); ++ahead) {
        if (const auto line = taggedLine(*lines.peek(ahead)); line && line->tag == "TY")
            return true;
    }
    return false;
}

void convertRis(LineReader& lines, LineWriter& output)
{
    std::vector<TaggedLine> record;
    std::uint64_t firstLine = 0;
    std::size_t size = 0;
    const auto finish = [&] {
        if (!record.empty())
            output.record(firstLine, risRecord(std::exchange(record, {})));
        size = 0;
    };
    for (; lines.peek(); lines.skip()) {
        const std::string_view text = trimmed(*lines.peek());
        const std::optional<TaggedLine> line = taggedLine(*lines.peek());
        if (line && (line->tag == "ER" || line->tag == "TY"))
            finish();
        if (line && line->tag != "ER") {
            firstLine = record.empty() ? lines.number() : firstLine;
            record.push_back(*line);
        } else if (record.empty() || text.empty() ||
                   (isRecordNumber(text) && lines.peek(1) && lines.peek(1)->starts_with("TY "))) {
            continue;
        } else if (record.back().tag == "KW" || record.back().tag == "UR") {
            record.push_back({record.back().tag, std::string(text)});
        } else {
            record.back().value.append(record.back().value.empty() ? "" : " ").append(text);
        }
        size += text.size() + sizeof(TaggedLine);
        if (size > largestRecord)
            throw Error(Tr::tr("The record at line %1 is larger than the limit of %2 MiB.")
                            .arg(firstLine)
                            .arg(largestRecord >> 20U));
    }
    finish();
}

} // namespace tiebreak
