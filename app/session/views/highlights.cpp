#include "app/session/views/highlights.h"

#include "app/base/text.h"

namespace tiebreak {
namespace {

void collectWords(const QueryNode& node, QStringList& words)
{
    if (node.kind == QueryNode::Kind::Not)
        return;
    for (const QueryValue& value : node.values) {
        if (node.kind == QueryNode::Kind::Words || node.field == "title" || node.field == "abstract")
            words << value.text;
    }
    for (const QueryNode& child : node.children)
        collectWords(child, words);
}

} // namespace

QStringList soughtWords(const QString& query)
{
    QStringList words;
    collectWords(parseQuery(query), words);
    return words;
}

std::vector<TextSpan> findWords(const QString& text, const QStringList& words)
{
    constexpr std::size_t mostSpans = 500;
    std::string plain;
    // For each byte of `plain`, the character that it came from.
    std::vector<TextSpan> origins;
    for (qsizetype at = 0, length = 1; at < text.size() && !words.isEmpty(); at += length) {
        length = text[at].isHighSurrogate() ? 2 : 1;
        appendFolded(plain, text.mid(at, length).toStdString());
        origins.resize(plain.size(), {at, length});
    }
    std::vector<TextSpan> spans;
    for (const QString& word : words) {
        const std::string needle = folded(word.toStdString());
        for (auto at = plain.find(needle); !needle.empty() && at != std::string::npos && spans.size() < mostSpans;
             at = plain.find(needle, at + needle.size()))
            spans.push_back({origins[at].start, origins[at + needle.size() - 1].end() - origins[at].start});
    }
    return spans;
}

} // namespace tiebreak
