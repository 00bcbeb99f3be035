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

TextSpan widenedToWords(const QString& text, TextSpan span)
{
    // Chinese and Japanese have no spaces between words.
    const auto isInWord = [&](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at].isMark()) &&
               text[at].script() != QChar::Script_Han && text[at].script() != QChar::Script_Hiragana &&
               text[at].script() != QChar::Script_Katakana;
    };
    qsizetype start = span.start;
    qsizetype end = span.end();
    while (isInWord(start - 1))
        --start;
    while (isInWord(end))
        ++end;
    return {start, end - start};
}

} // namespace

QStringList soughtWords(const QString& query)
{
    QStringList words;
    collectWords(parseQuery(query), words);
    return words;
}

std::vector<TextSpan> findWords(const QString& text, const QStringList& words, Matching matching)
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
        const std::string needle =
            folded((matching == Matching::WholeWords ? QString(word).remove('*') : word).toStdString());
        for (auto at = plain.find(needle); !needle.empty() && at != std::string::npos && spans.size() < mostSpans;
             at = plain.find(needle, at + needle.size())) {
            const TextSpan found{origins[at].start, origins[at + needle.size() - 1].end() - origins[at].start};
            const TextSpan whole = matching == Matching::WholeWords ? widenedToWords(text, found) : found;
            if ((whole.start == found.start || word.startsWith('*')) &&
                (whole.end() == found.end() || word.endsWith('*')))
                spans.push_back(whole);
        }
    }
    return spans;
}

} // namespace tiebreak
