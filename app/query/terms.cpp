#include "app/query/terms.h"

#include "app/query/syntax.h"

namespace tiebreak {

QStringList termsOf(const QString& query)
{
    const QueryNode root = parseQuery(query);
    if (root.kind == QueryNode::Kind::AnyOf)
        return {'(' + query.trimmed() + ')'};
    QStringList terms;
    for (const QueryNode& child : root.children)
        terms << query.mid(child.span.start, child.span.length);
    return terms;
}

QString withTerm(const QString& query, const QString& more)
{
    QStringList terms = termsOf(query) + termsOf(more);
    terms.removeDuplicates();
    return terms.join(' ');
}

QString withoutTerm(const QString& query, const QString& term)
{
    QStringList terms = termsOf(query);
    return terms.removeAll(term) > 0 ? terms.join(' ') : query;
}

QString withoutField(const QString& query, const QString& field)
{
    QStringList terms = termsOf(query);
    const auto testsField = [&](const QString& term) { return parseQuery(term).children.front().field == field; };
    return terms.removeIf(testsField) > 0 ? terms.join(' ') : query;
}

QStringList chosenValues(const QString& query, const QString& field)
{
    for (const QString& term : termsOf(query)) {
        const QueryNode node = parseQuery(term).children.front();
        if (node.field != field || node.comparison != Comparison::Equal)
            continue;
        QStringList values;
        for (const QueryValue& value : node.values)
            values << value.text;
        return values;
    }
    return {};
}

QString withValueToggled(const QString& query, const QString& field, const QString& value)
{
    QStringList values = chosenValues(query, field);
    if (values.removeIf([&](const QString& chosen) { return chosen.compare(value, Qt::CaseInsensitive) == 0; }) == 0)
        values << value;
    std::ranges::transform(values, values.begin(), quoted);
    return withTerm(withoutField(query, field), values.isEmpty() ? QString() : field + ':' + values.join(','));
}

} // namespace tiebreak
