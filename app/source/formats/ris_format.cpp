#include "app/base/text.h"
#include "app/source/formats/format.h"
#include "app/source/formats/messages.h"
#include "app/source/formats/ris_tags.h"
#include "app/source/formats/tagged_record.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

bool skipOneOf(std::string_view& text, std::initializer_list<std::string_view> marks)
{
    const auto* mark = std::ranges::find_if(marks, [&](std::string_view one) { return text.starts_with(one); });
    text.remove_prefix(mark == marks.end() ? 0 : mark->size());
    return mark != marks.end();
}

int skipSpaces(std::string_view& text)
{
    int count = 0;
    while (skipOneOf(text, {" ", "\u00a0"}))
        ++count;
    return count;
}

/// Parses a RIS line. A web page or a word processor may have turned its spaces into no-break spaces, and its hyphen
/// into a dash.
std::optional<Tagged> taggedLine(std::string_view line)
{
    const auto isLetter = [](char c) { return c >= 'A' && c <= 'Z'; };
    if (line.size() < 2 || !isLetter(line[0]) || (!isLetter(line[1]) && (line[1] < '0' || line[1] > '9')))
        return std::nullopt;
    std::string_view rest = line.substr(2);
    const int spacesBefore = skipSpaces(rest);
    if (!skipOneOf(rest, {"-", "–", "—"}))
        return std::nullopt;
    const bool standsAlone = rest.empty() || skipSpaces(rest) > 0;
    const std::string tag(line.substr(0, 2));
    // With only one space before the hyphen, the line could also be wrapped text such as "UK - based".
    const bool isWellKnown = tag == "TY" || tag == "ER" || std::ranges::any_of(risFields, [&](const RisField& field) {
                                 return std::ranges::count(field.tags, tag) > 0;
                             });
    if (spacesBefore == 2 || (spacesBefore == 1 && isWellKnown && standsAlone))
        return Tagged{tag, std::string(trimmed(rest))};
    return std::nullopt;
}

void takeField(const RisField& field, std::vector<Tagged>& lines, Json& record)
{
    Json values = Json::array();
    for (const std::string_view tag : field.tags) {
        if (!field.isList && !values.empty())
            break;
        std::erase_if(lines, [&](const Tagged& line) {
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

std::string risRecord(std::vector<Tagged> lines)
{
    std::erase_if(lines, [](const Tagged& line) { return line.value.empty(); });
    Json record = Json::object();
    for (const RisField& field : risFields)
        takeField(field, lines, record);
    std::map<std::string, Json> others;
    for (const Tagged& line : lines)
        others[line.tag].push_back(line.value);
    for (const auto& [tag, values] : others)
        record[otherRisTags][tag] = values.size() == 1 ? values.front() : values;
    return toText(record);
}

bool isRecordNumber(std::string_view line)
{
    return line.ends_with('.') && line.find_first_not_of("0123456789") == line.size() - 1;
}

/// Ovid writes more tags after a record's ER. They belong to that record, unless they have a title of their own.
class RisAssembler {
public:
    explicit RisAssembler(RecordSink& output) : output_(output) {}

    void addTagged(const Tagged& line, std::uint64_t number)
    {
        if (line.tag == "TY")
            finish();
        if (line.tag == "ER") {
            settleTail();
            isEnded_ = true;
            hasEndMarks_ = true;
            return;
        }
        Part& part = isEnded_ ? tail_ : record_;
        part.firstLine = part.lines.empty() ? number : part.firstLine;
        part.lines.push_back(line);
        grow(line.value.size());
    }

    void addWrapped(std::string_view text)
    {
        std::vector<Tagged>& lines = (isEnded_ ? tail_ : record_).lines;
        if (lines.empty())
            return;
        if (lines.back().tag == "KW" || lines.back().tag == "UR")
            lines.push_back({lines.back().tag, std::string(text)});
        else
            lines.back().value.append(lines.back().value.empty() ? "" : " ").append(text);
        grow(text.size());
    }

    void finish()
    {
        settleTail();
        write();
        isEnded_ = false;
    }

    void finishFile()
    {
        if (hasEndMarks_ && !isEnded_ && !record_.lines.empty())
            output_.problem(record_.firstLine, msg::lastRecordUnfinished());
        finish();
    }

private:
    struct Part {
        std::vector<Tagged> lines;
        std::uint64_t firstLine = 1;
    };

    void settleTail()
    {
        Part tail = std::exchange(tail_, {});
        if (std::ranges::any_of(tail.lines, [](const Tagged& line) { return line.tag == "TI" || line.tag == "T1"; })) {
            write();
            record_ = std::move(tail);
        } else {
            std::ranges::move(tail.lines, std::back_inserter(record_.lines));
        }
    }

    void write()
    {
        if (!record_.lines.empty())
            output_.record(record_.firstLine, risRecord(std::exchange(record_.lines, {})));
        size_ = 0;
    }

    void grow(std::size_t bytes)
    {
        size_ += bytes + sizeof(Tagged);
        checkRecordSize(size_, record_.firstLine);
    }

    RecordSink& output_;
    Part record_;
    Part tail_;
    bool isEnded_ = false;
    bool hasEndMarks_ = false;
    std::size_t size_ = 0;
};

class Ris : public Format {
public:
    const char* name() const override { return "RIS"; }

    bool recognizes(Input& input) const override
    {
        constexpr std::size_t longestPreamble = 30;
        // After an odd number of quotation marks, the line is inside a cell of a table.
        std::ptrdiff_t quotes = 0;
        bool followsTag = false;
        for (std::size_t ahead = 0; ahead < longestPreamble && input.lines.peek(ahead); ++ahead) {
            const std::string& text = *input.lines.peek(ahead);
            const auto line = taggedLine(text);
            if (line && line->tag == "TY")
                return quotes % 2 == 0 || followsTag;
            followsTag = followsTag || (line && ahead == 0);
            quotes += std::ranges::count(text, '"');
        }
        return false;
    }

    void read(Input& input, RecordSink& sink) const override
    {
        LineReader& lines = input.lines;
        RisAssembler assembler(sink);
        for (; lines.skipEmptyLines(), lines.peek(); lines.skip()) {
            const std::string_view text = trimmed(*lines.peek());
            if (const std::optional<Tagged> line = taggedLine(*lines.peek()))
                assembler.addTagged(*line, lines.number());
            else if (!text.empty() && (!isRecordNumber(text) || !lines.peek(1) || !lines.peek(1)->starts_with("TY")))
                assembler.addWrapped(text);
        }
        assembler.finishFile();
    }
};

} // namespace

const Format& risFormat()
{
    static const Ris format;
    return format;
}

} // namespace tiebreak
