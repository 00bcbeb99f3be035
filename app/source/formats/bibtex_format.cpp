// BibTeX is parsed here because the usual library, btparse, keeps its state in globals and cannot serve two threads.
#include "app/base/text.h"
#include "app/source/formats/format.h"
#include "app/source/formats/messages.h"
#include "app/source/formats/tagged_record.h"
#include "app/source/formats/tex.h"

#include <QRegularExpression>

#include <map>

namespace tiebreak {
namespace {

using Macros = std::map<std::string, std::string>;

bool opensEntry(const std::string& line)
{
    static const QRegularExpression opening(R"(^@[A-Za-z]+\s*[{(])");
    return trimmed(line).starts_with('@') && toQString(trimmed(line).substr(0, 40)).contains(opening);
}

/// Reads the text from one "@" on.
class EntryParser {
public:
    EntryParser(std::string_view text, Macros& macros) : rest_(text), macros_(macros) {}

    std::string_view rest() const { return rest_; }

    /// Returns false if the entry is broken. `tags` stays empty for a string, a preamble or a comment.
    bool parse(std::vector<Tagged>& tags)
    {
        skip('@');
        const std::string type = caseFolded(takeUntil("{("));
        const char closing = rest_.starts_with('(') ? ')' : '}';
        if (!skip('{') && !skip('('))
            return false;
        if (type == "comment" || type == "preamble")
            return takeBalanced(closing).has_value();
        if (type != "string")
            tags = {{"entry_type", type}, {"citation_key", std::string(takeUntil(std::string{',', closing}))}};
        while (skip(','), !skip(closing)) {
            const std::string name = caseFolded(takeUntil("=,{}"));
            const std::optional<std::string> value = skip('=') ? takeValue(closing) : std::nullopt;
            if (!value)
                return false;
            if (type == "string")
                macros_[name] = *value;
            else
                addField(name, *value, tags);
        }
        return true;
    }

private:
    bool skip(char expected)
    {
        for (rest_ = trimmed(rest_); rest_.starts_with('%'); rest_ = trimmed(rest_))
            takeUntil("\n");
        const bool isThere = rest_.starts_with(expected);
        rest_.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    std::string_view takeUntil(std::string_view ends)
    {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(ends));
        rest_.remove_prefix(taken.size());
        return trimmed(taken);
    }

    std::optional<std::string_view> takeBalanced(char closing)
    {
        std::size_t depth = 0;
        for (std::size_t at = 0; at < rest_.size(); ++at) {
            if (rest_[at] == closing && depth == 0)
                return std::exchange(rest_, rest_.substr(at + 1)).substr(0, at);
            depth += rest_[at] == '{' ? 1 : 0;
            depth -= rest_[at] == '}' && depth > 0 ? 1 : 0;
            at += rest_[at] == '\\' ? 1 : 0;
        }
        return std::nullopt;
    }

    std::optional<std::string> takeValue(char closing)
    {
        // Strings that are made of other strings could otherwise double in size with every line.
        constexpr std::size_t longestWithMacros = 10000;
        std::string value;
        for (bool hasMore = true; hasMore; hasMore = skip('#')) {
            if (const bool isBraced = skip('{'); isBraced || skip('"')) {
                const auto part = takeBalanced(isBraced ? '}' : '"');
                if (!part)
                    return std::nullopt;
                value += *part;
                continue;
            }
            const std::string_view word = takeUntil(std::string{',', '#', '\n', closing});
            const auto macro = macros_.find(caseFolded(word));
            value += macro == macros_.end() ? word : macro->second;
            if (value.size() > longestWithMacros)
                return std::nullopt;
        }
        return value;
    }

    static void addField(const std::string& name, const std::string& value, std::vector<Tagged>& tags)
    {
        if (name == "author") {
            addPeople(toQString(value).simplified().toStdString(), tags);
        } else if (name == "doi" || name == "url" || name == "file") {
            tags.push_back({name, replaced(replaced(value, "{\\_}", "_"), "\\_", "_")});
        } else {
            const bool hasCommas = name == "keywords" && value.find(';') == std::string::npos;
            const std::string text = withoutTex(hasCommas ? replaced(value, ",", ";") : value);
            tags.push_back({name, name == "pages" ? replaced(text, "–", "-") : text});
        }
    }

    /// An "and" within braces is part of a name.
    static void addPeople(std::string_view names, std::vector<Tagged>& tags)
    {
        constexpr std::string_view separator = " and ";
        int depth = 0;
        std::size_t begin = 0;
        for (std::size_t at = 0; at < names.size(); ++at) {
            depth += names[at] == '{' ? 1 : names[at] == '}' ? -1 : 0;
            if (depth == 0 && at >= begin && names[at] == ' ' &&
                caseFolded(names.substr(at, separator.size())) == separator) {
                tags.push_back({"author", withoutTex(names.substr(begin, at - begin))});
                begin = at + separator.size();
            }
        }
        if (trimmed(names.substr(begin)) != "others")
            tags.push_back({"author", withoutTex(names.substr(begin))});
    }

    std::string_view rest_;
    Macros& macros_;
};

class Bibtex : public Format {
public:
    const char* name() const override { return "BibTeX"; }

    bool recognizes(Input& input) const override
    {
        // Scopus and reference managers write some lines of plain text or comments first.
        constexpr std::size_t longestPreamble = 100;
        std::ptrdiff_t quotes = 0;
        for (std::size_t ahead = 0; ahead < longestPreamble && input.lines.peek(ahead); ++ahead) {
            const std::string& line = *input.lines.peek(ahead);
            if (opensEntry(line))
                return quotes % 2 == 0;
            quotes += line.starts_with('%') ? 0 : std::ranges::count(line, '"');
        }
        return false;
    }

    void read(Input& input, RecordSink& sink) const override
    {
        LineReader& lines = input.lines;
        Macros macros;
        while (lines.skipEmptyLines(), lines.peek()) {
            const std::uint64_t firstLine = lines.number();
            const bool isEntry = opensEntry(*lines.peek());
            std::string text = *lines.peek();
            // An entry ends where the next begins, so that a missing brace costs only one.
            for (lines.skip(); isEntry && (lines.skipEmptyLines(), lines.peek()) && !opensEntry(*lines.peek());
                 lines.skip()) {
                text.append("\n").append(*lines.peek());
                checkRecordSize(text.size(), firstLine);
            }
            if (isEntry)
                readEntries(text, firstLine, macros, sink);
        }
    }

private:
    static void readEntries(std::string_view text, std::uint64_t line, Macros& macros, RecordSink& sink)
    {
        for (text = trimmed(text); text.starts_with('@'); text = trimmed(text)) {
            EntryParser parser(text, macros);
            std::vector<Tagged> tags;
            if (!parser.parse(tags)) {
                sink.loss(line, msg::brokenBibtexEntry());
                return;
            }
            TaggedRecord record("bibtex");
            for (Tagged& tagged : tags)
                record.add(line, std::move(tagged));
            if (!record.isEmpty())
                sink.record(line, record.take());
            text = trimmed(parser.rest());
            text.remove_prefix(text.starts_with(',') ? 1 : 0);
        }
    }
};

} // namespace

const Format& bibtexFormat()
{
    static const Bibtex format;
    return format;
}

} // namespace tiebreak
