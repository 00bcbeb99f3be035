#pragma once

#include "app/query/syntax.h"

#include <QStringList>

namespace tiebreak {

/// The words and phrases that a well-formed query looks for in the title and text.
QStringList soughtWords(const QString& query);
/// With WholeWords, a star at either end of a word stands for any further letters.
enum class Matching : bool { Anywhere, WholeWords };

/// Finds the words in `text`, ignoring case and accents.
std::vector<TextSpan> findWords(const QString& text, const QStringList& words, Matching matching = Matching::Anywhere);

} // namespace tiebreak
