#pragma once

#include "app/codebook/guide.h"

#include <QPalette>
#include <QTextCharFormat>

namespace tiebreak {

/// Returns how a list's words are marked. Each color has its own underline, for readers who cannot tell colors apart.
QTextCharFormat highlightFormat(HighlightColor color, const QPalette& palette);

} // namespace tiebreak
