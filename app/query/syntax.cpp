#include "app/query/syntax.h"

#include "app/query/messages.h"

#include <QRegularExpression>

#include <optional>

namespace tiebreak {
namespace {

using Kind = QueryNode::Kind;

constexpr int deepestGroup = 100;

bool opensQuote(QChar c)
{
    return c == u'"' || c == u'“';
}

/// Appends the quoted text that begins at `at`, and returns the position after it, or -1 if the quote is never closed.
qsizetype readQuoted(const QString& text, qsizetype at, QString& content)
{
    const QChar closing = text[at] == u'"' ? u'"' : u'”';
    for (++at; at < text.size(); ++at) {
        if (text[at] == closing)
            return at + 1;
        if (text[at] == u'\\' && at + 1 < text.size() && (text[at + 1] == u'"' || text[at + 1] == u'\\'))
            ++at;
        content += text[at];
    }
    return -1;
}

class Parser {
public:
    explicit Parser(QString text) : text_(std::move(text)) {}

    QueryNode parse()
    {
        QueryNode root = anyOf(0);
        if (!atEnd())
            throw QueryError(msg::unopenedParenthesis(), {at_, 1});
        return root;
    }

private:
    bool atEnd() const { return at_ >= text_.size(); }
    QChar peek(qsizetype ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : u' '; }
    TextSpan since(qsizetype start) const { return {start, at_ - start}; }
    bool atOr() const { return peek() == u'O' && peek(1) == u'R' && (peek(2).isSpace() || peek(2) == u'('); }

    void skipSpace()
    {
        while (!atEnd() && peek().isSpace())
            ++at_;
    }

    QueryNode anyOf(int depth)
    {
        QueryNode first = allOf(depth);
        if (!atOr())
            return first;
        QueryNode node{.kind = Kind::AnyOf, .span = first.span};
        node.children.push_back(std::move(first));
        while (atOr()) {
            const TextSpan word{at_, 2};
            at_ += 2;
            node.children.push_back(allOf(depth));
            if (node.children.front().children.empty() || node.children.back().children.empty())
                throw QueryError(msg::orNeedsTerms(), word);
        }
        node.span = since(node.span.start);
        return node;
    }

    QueryNode allOf(int depth)
    {
        QueryNode node{.kind = Kind::AllOf, .span = {at_, 0}};
        for (skipSpace(); !atEnd() && peek() != u')' && !atOr(); skipSpace())
            node.children.push_back(term(depth));
        node.span = since(node.span.start);
        return node;
    }

    QueryNode term(int depth)
    {
        const qsizetype start = at_;
        if (depth > deepestGroup)
            throw QueryError(msg::queryTooDeep(deepestGroup), {start, 1});
        if (peek() == u'-' && !peek(1).isSpace() && peek(1) != u')') {
            ++at_;
            return negated(term(depth + 1), start);
        }
        if (peek() != u'(')
            return comparisonOrWords();
        ++at_;
        QueryNode group = anyOf(depth + 1);
        if (atEnd())
            throw QueryError(msg::unclosedParenthesis(), {start, 1});
        ++at_;
        group.span = since(start);
        if (group.children.empty())
            throw QueryError(msg::emptyParentheses(), group.span);
        return group;
    }

    QueryNode negated(QueryNode inner, qsizetype start) const
    {
        QueryNode node{.kind = Kind::Not, .span = since(start)};
        node.children.push_back(std::move(inner));
        return node;
    }

    QueryNode comparisonOrWords()
    {
        const qsizetype start = at_;
        const QueryValue name = token(u":<>=!");
        const qsizetype nameEnd = at_;
        skipSpace();
        const bool isNegated = peek() == u'!' && peek(1) == u'=';
        at_ += isNegated ? 1 : 0;
        const auto comparison = nameEnd > start ? readComparison() : std::nullopt;
        if (!comparison) {
            at_ = start;
            const QueryValue words = token(u"");
            return {.kind = Kind::Words, .span = words.span, .values = {words}};
        }
        QueryNode node{.kind = Kind::Field, .field = text_.mid(start, name.span.length), .comparison = *comparison};
        readValues(node, start);
        node.span = since(start);
        return isNegated ? negated(std::move(node), start) : node;
    }

    std::optional<Comparison> readComparison()
    {
        // Accept "year:>2020", which people know from other search boxes.
        if (peek() == u':' && (peek(1) == u'<' || peek(1) == u'>'))
            ++at_;
        const QChar sign = peek();
        if (!QStringView(u":<>=").contains(sign))
            return std::nullopt;
        const bool orEqual = sign != u':' && peek(1) == u'=';
        at_ += orEqual ? 2 : 1;
        if (sign == u'<')
            return orEqual ? Comparison::LessOrEqual : Comparison::Less;
        if (sign == u'>')
            return orEqual ? Comparison::GreaterOrEqual : Comparison::Greater;
        return Comparison::Equal;
    }

    void readValues(QueryNode& node, qsizetype start)
    {
        for (bool more = true; more; at_ += more ? 1 : 0) {
            const TextSpan lead = since(start);
            skipSpace();
            node.values.push_back(token(u","));
            if (node.values.back().span.length == 0)
                throw QueryError(msg::valueNeeded(text_.mid(lead.start, lead.length)), lead);
            more = peek() == u',';
        }
        if (node.comparison != Comparison::Equal && node.values.size() > 1)
            throw QueryError(msg::oneValueOnly(), since(start));
    }

    /// Reads up to a space, one of `stops` or an unmatched “)”. Matched parentheses are kept, because DOIs contain
    /// them.
    QueryValue token(QStringView stops)
    {
        QueryValue value{.span = {at_, 0}};
        for (int open = 0; !peek().isSpace() && !stops.contains(peek()) && (peek() != u')' || open > 0);) {
            if (opensQuote(peek())) {
                const qsizetype end = readQuoted(text_, at_, value.text);
                if (end < 0)
                    throw QueryError(msg::unclosedQuote(), {at_, 1});
                value.isQuoted = true;
                at_ = end;
                continue;
            }
            open += static_cast<int>(peek() == u'(') - static_cast<int>(peek() == u')');
            value.text += text_[at_++];
        }
        value.span = since(value.span.start);
        return value;
    }

    QString text_;
    qsizetype at_ = 0;
};

} // namespace

QueryError::QueryError(const Message& cause, TextSpan span)
    : UsageError(msg::invalidQuery(span.start + 1, cause)), cause_(cause), span_(span)
{
}

QueryNode parseQuery(const QString& text)
{
    return Parser(text).parse();
}

QString quoted(const QString& text)
{
    static const QRegularExpression special(R"([\s"“,():<>=!@\\]|\.\.|^OR$|^$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    if (!text.contains(special))
        return text;
    return '"' + QString(text).replace('\\', R"(\\)").replace('"', R"(\")") + '"';
}

QString unquoted(const QString& text)
{
    QString plain;
    for (qsizetype at = 0; at >= 0 && at < text.size();) {
        if (opensQuote(text[at]))
            at = readQuoted(text, at, plain);
        else
            plain += text[at++];
    }
    return plain;
}

QStringList splitOutsideQuotes(const QString& text, QChar separator)
{
    QStringList parts;
    qsizetype start = 0;
    QString ignored;
    for (qsizetype at = 0; at >= 0 && at < text.size();) {
        if (opensQuote(text[at])) {
            at = readQuoted(text, at, ignored);
        } else if (text[at++] == separator) {
            parts << text.mid(start, at - 1 - start);
            start = at;
        }
    }
    return parts << text.mid(start);
}

} // namespace tiebreak
