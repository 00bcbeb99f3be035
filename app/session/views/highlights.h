#pragma once

#include "app/query/syntax.h"

#include <QStringList>

namespace tiebreak {

/// The words and phrases that a well-formed query looks for in the title and text.
QStringList soughtWords(const QString& query);
/// Finds the words in `text`, ignoring case and accents.
std::vector<TextSpan> findWords(const QString& text, const QStringList& words);

} // namespace tiebreak
