#pragma once

#include <QStringList>

/// Edits a well-formed query by its outermost terms, those that must all hold.
namespace tiebreak {

QStringList termsOf(const QString& query);
/// Adds those terms of `more` that the query does not have yet.
QString withTerm(const QString& query, const QString& more);
QString withoutTerm(const QString& query, const QString& term);

/// Without the terms that test this field.
QString withoutField(const QString& query, const QString& field);
/// The values of the first term of the form `field:a,b`.
QStringList chosenValues(const QString& query, const QString& field);
/// Adds the value to that term, or takes it out.
QString withValueToggled(const QString& query, const QString& field, const QString& value);

} // namespace tiebreak
