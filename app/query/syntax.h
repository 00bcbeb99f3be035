#pragma once

#include "app/base/error.h"

#include <vector>

namespace tiebreak {

/// A stretch of a query's text.
struct TextSpan {
    qsizetype start = 0;
    qsizetype length = 0;

    qsizetype end() const { return start + length; }
};

class QueryError : public UsageError {
public:
    QueryError(const Message& cause, TextSpan span);

    const Message& cause() const { return cause_; }
    TextSpan span() const { return span_; }

private:
    Message cause_;
    TextSpan span_;
};

enum class Comparison : std::uint8_t { Equal, Less, LessOrEqual, Greater, GreaterOrEqual };

struct QueryValue {
    QString text;
    TextSpan span;
    bool isQuoted = false;
};

struct QueryNode {
    enum class Kind : std::uint8_t { AllOf, AnyOf, Not, Words, Field };

    Kind kind = Kind::AllOf;
    TextSpan span;
    std::vector<QueryNode> children;
    /// The field's name as it was typed, with any quotes.
    QString field;
    Comparison comparison = Comparison::Equal;
    /// A Words node has one value. A Field node has one for each alternative.
    std::vector<QueryValue> values;
};

/// The root is AllOf or AnyOf. Throws QueryError.
QueryNode parseQuery(const QString& text);

/// Puts `text` in quotes if it needs them to be read as one value or one part of a name.
QString quoted(const QString& text);
QString unquoted(const QString& text);
/// Splits at each `separator` that is not in quotes.
QStringList splitOutsideQuotes(const QString& text, QChar separator);

} // namespace tiebreak
