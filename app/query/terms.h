#pragma once

#include <QStringList>

/// These edit the top-level terms of a well-formed query, which are those that must all match.
namespace tiebreak {

QStringList termsOf(const QString& query);
/// Adds those terms of `more` that the query does not have yet.
QString withTerm(const QString& query, const QString& more);
QString withoutTerm(const QString& query, const QString& term);

/// Removes the terms that test this field.
QString withoutField(const QString& query, const QString& field);
/// The values of the first term of the form `field:a,b`.
QStringList chosenValues(const QString& query, const QString& field);
/// Adds the value to the field's term, or removes it if it is there.
QString withValueToggled(const QString& query, const QString& field, const QString& value);

} // namespace tiebreak
