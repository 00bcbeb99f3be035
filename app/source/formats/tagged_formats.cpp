// The formats that put one tag on each line, apart from RIS.
#include "app/base/text.h"
#include "app/source/formats/format.h"
#include "app/source/formats/messages.h"
#include "app/source/formats/tagged_record.h"

namespace tiebreak {
namespace {

bool isTagLetter(char c)
{
    return (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

class TaggedFormat : public Format {
public:
    bool recognizes(Input& input) const override
    {
        // Some exports have a line or two of their own above the first record.
        constexpr std::size_t longestPreamble = 10;
        for (std::size_t ahead = 0; ahead < longestPreamble && input.lines.peek(ahead + 1); ++ahead) {
            const std::string& line = *input.lines.peek(ahead);
            if (const auto tagged = taggedIn(line); tagged && tagged->tag == openingTag())
                return taggedIn(*input.lines.peek(ahead + 1)).has_value();
            if (line.find_first_of("\"\t") != std::string::npos)
                break;
        }
        return false;
    }

    void read(Input& input, RecordSink& sink) const override
    {
        LineReader& lines = input.lines;
        TaggedRecord record(key());
        const auto finish = [&] {
            const std::uint64_t line = record.line();
            if (!record.isEmpty())
                sink.record(line, record.take());
        };
        for (; lines.skipEmptyLines(), lines.peek(); lines.skip()) {
            std::optional<Tagged> tagged = taggedIn(*lines.peek());
            const bool opens = tagged && tagged->tag == openingTag();
            if (opens || (tagged && tagged->tag == closingTag()))
                finish();
            const std::string_view text = trimmed(*lines.peek());
            if (!opens && (record.isEmpty() || text.empty()))
                continue;
            if (tagged)
                record.add(lines.number(), std::move(*tagged));
            else if (hasOneItemALine(record.lastTag()))
                record.add(lines.number(), {record.lastTag(), std::string(text)});
            else
                record.extend(text);
        }
        if (!record.isEmpty() && !closingTag().empty())
            sink.problem(record.line(), msg::lastRecordUnfinished());
        finish();
    }

protected:
    /// The format's key in resources/formats/names.json.
    virtual const char* key() const = 0;
    virtual std::string_view openingTag() const = 0;
    virtual std::string_view closingTag() const { return {}; }
    virtual std::optional<Tagged> taggedIn(std::string_view line) const = 0;
    virtual bool hasOneItemALine(const std::string& /*tag*/) const { return false; }
};

class Medline : public TaggedFormat {
    const char* name() const override { return "MEDLINE"; }
    const char* key() const override { return "medline"; }
    std::string_view openingTag() const override { return "PMID"; }

    std::optional<Tagged> taggedIn(std::string_view line) const override
    {
        const std::string_view tag = trimmed(line.substr(0, 4));
        if (line.size() < 5 || line[4] != '-' || !isTagLetter(line[0]) || !std::ranges::all_of(tag, isTagLetter))
            return std::nullopt;
        return Tagged{std::string(tag), std::string(trimmed(line.substr(5)))};
    }
};

class WebOfScience : public TaggedFormat {
    const char* name() const override { return "Web of Science"; }
    const char* key() const override { return "web_of_science"; }
    std::string_view openingTag() const override { return "PT"; }
    std::string_view closingTag() const override { return "ER"; }

    std::optional<Tagged> taggedIn(std::string_view line) const override
    {
        if (line.size() < 2 || !isTagLetter(line[0]) || !isTagLetter(line[1]) || (line.size() > 2 && line[2] != ' '))
            return std::nullopt;
        return Tagged{std::string(line.substr(0, 2)), std::string(trimmed(line.substr(2)))};
    }

    bool hasOneItemALine(const std::string& tag) const override
    {
        return tag == "AU" || tag == "AF" || tag == "CR" || tag == "C1" || tag == "BE";
    }
};

class EndnoteTagged : public TaggedFormat {
    const char* name() const override { return "EndNote"; }
    const char* key() const override { return "endnote"; }
    std::string_view openingTag() const override { return "0"; }

    std::optional<Tagged> taggedIn(std::string_view line) const override
    {
        if (line.size() < 2 || line[0] != '%' || line[1] <= ' ' || line[1] > '~' || (line.size() > 2 && line[2] != ' '))
            return std::nullopt;
        return Tagged{std::string(1, line[1]), std::string(trimmed(line.substr(2)))};
    }

    bool hasOneItemALine(const std::string& tag) const override { return tag == "K" || tag == "U"; }
};

} // namespace

const Format& medlineFormat()
{
    static const Medline format;
    return format;
}

const Format& webOfScienceFormat()
{
    static const WebOfScience format;
    return format;
}

const Format& endnoteTaggedFormat()
{
    static const EndnoteTagged format;
    return format;
}

} // namespace tiebreak
