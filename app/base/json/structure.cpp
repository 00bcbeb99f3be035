#include "app/base/json/structure.h"

#include "app/base/text.h"

#include <algorithm>

namespace tiebreak {
namespace {

std::string escapedToAscii(std::string_view utf8)
{
    std::string out;
    for (const QChar unit : toQString(utf8)) {
        if (unit.unicode() < 0x80)
            out += unit.toLatin1();
        else
            out += "\\u" + QByteArray::number(unit.unicode(), 16).rightJustified(4, '0').toStdString();
    }
    return out;
}

ValueEnd endOfContainer(std::string_view text, std::size_t begin)
{
    std::size_t depth = 0;
    char previous = ',';
    for (std::size_t at = begin; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"') {
            const std::size_t end = endOfString(text, at);
            if (text.substr(at, end - at).find('\n') != notFound)
                return {ValueEnd::Status::Broken, at};
            if (end == notFound)
                break;
            at = end - 1;
        } else if (c == '{' || c == '[') {
            if (previous != ',' && previous != ':' && previous != '[')
                return {ValueEnd::Status::Broken, at};
            ++depth;
        } else if ((c == '}' || c == ']') && --depth == 0) {
            return {ValueEnd::Status::Complete, at + 1};
        }
        if (!isSpace(c))
            previous = c;
    }
    return {ValueEnd::Status::Unfinished, text.size()};
}

} // namespace

std::size_t skipSpace(std::string_view text, std::size_t at)
{
    while (at < text.size() && isSpace(text[at]))
        ++at;
    return at;
}

std::size_t endOfString(std::string_view text, std::size_t quote)
{
    for (std::size_t at = text.find('"', quote + 1); at != notFound; at = text.find('"', at + 1)) {
        const std::size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
        if (backslashes % 2 == 0)
            return at + 1;
    }
    return notFound;
}

ValueEnd endOfValue(std::string_view text, std::size_t begin)
{
    if (begin >= text.size())
        return {ValueEnd::Status::Unfinished, text.size()};
    if (text[begin] == '{' || text[begin] == '[')
        return endOfContainer(text, begin);
    const std::size_t end = text[begin] == '"' ? endOfString(text, begin) : text.find_first_of(",]} \t\r\n", begin + 1);
    return end == notFound ? ValueEnd{ValueEnd::Status::Unfinished, text.size()}
                           : ValueEnd{ValueEnd::Status::Complete, end};
}

std::vector<Child> childrenOf(std::string_view text, std::size_t begin)
{
    std::vector<Child> children;
    const bool isObject = text[begin] == '{';
    std::size_t at = skipSpace(text, begin + 1);
    while (at < text.size() && text[at] != '}' && text[at] != ']') {
        Child child{.key = {at, at}};
        if (isObject) {
            child.key.end = endOfValue(text, at).position;
            at = skipSpace(text, skipSpace(text, child.key.end) + 1);
        }
        child.value = {at, endOfValue(text, at).position};
        children.push_back(child);
        at = skipSpace(text, child.value.end);
        if (at < text.size() && text[at] == ',')
            at = skipSpace(text, at + 1);
    }
    return children;
}

std::string withoutLineBreaks(std::string_view json)
{
    const bool oneLine = json.find('\n') == notFound && json.find('\r') == notFound;
    return oneLine ? std::string(json) : restyled(json, {});
}

std::string indented(std::string_view json)
{
    return restyled(json, {"\n", "  ", " "});
}

std::string restyled(std::string_view json, const JsonStyle& style, std::string_view margin)
{
    std::string out;
    std::size_t depth = 0;
    const auto breakLine = [&] {
        if (style.newline.empty())
            return;
        out.append(style.newline).append(margin);
        for (std::size_t level = 0; level < depth; ++level)
            out += style.indent;
    };
    for (std::size_t at = skipSpace(json, 0); at < json.size(); at = skipSpace(json, at + 1)) {
        const char c = json[at];
        if (c == '"') {
            const std::string_view string = json.substr(at, endOfString(json, at) - at);
            out += style.asciiOnly ? escapedToAscii(string) : std::string(string);
            at += string.size() - 1;
        } else if (c == '{' || c == '[') {
            out += c;
            const std::size_t next = skipSpace(json, at + 1);
            if (next < json.size() && (json[next] == '}' || json[next] == ']')) {
                out += json[next];
                at = next;
            } else {
                ++depth;
                breakLine();
            }
        } else if (c == '}' || c == ']') {
            depth -= std::min<std::size_t>(depth, 1);
            breakLine();
            out += c;
        } else if (c == ',') {
            out.append(",").append(style.newline.empty() ? style.afterComma : "");
            breakLine();
        } else {
            out.append(1, c).append(c == ':' ? style.afterColon : "");
        }
    }
    return out;
}

} // namespace tiebreak
