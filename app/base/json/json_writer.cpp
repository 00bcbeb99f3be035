#include "app/base/json/json_writer.h"

#include "app/base/text.h"

namespace tiebreak {

JsonWriter& JsonWriter::key(std::string_view name)
{
    text(name);
    out_ += ':';
    return *this;
}

JsonWriter& JsonWriter::open(char bracket)
{
    raw({&bracket, 1});
    return *this;
}

void JsonWriter::text(std::string_view value)
{
    constexpr std::string_view hexDigits = "0123456789abcdef";
    raw("\"");
    for (const char c : value) {
        const auto byte = static_cast<unsigned char>(c);
        if (c == '"' || c == '\\')
            out_.append({'\\', c});
        else if (c == '\n')
            out_ += "\\n";
        else if (byte < ' ')
            out_.append("\\u00").append({hexDigits[byte >> 4U], hexDigits[byte & 15U]});
        else
            out_ += c;
    }
    out_ += '"';
}

void JsonWriter::number(float value)
{
    raw(formatNumber(value));
}

void JsonWriter::raw(std::string_view json)
{
    if (!out_.empty() && std::string_view("{[:\n").find(out_.back()) == std::string_view::npos)
        out_ += ',';
    out_ += json;
}

} // namespace tiebreak
