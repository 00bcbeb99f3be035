#pragma once

#include "app/codebook/codebook.h"

namespace tiebreak {

/// The letters of the window's own one-key commands, which no question can have.
inline constexpr QLatin1StringView commandLetters("ABFHJLNOQSUVXY");

/// Gives each question its own shortcut if that is free, or else a free letter of its label, or else none.
QStringList shortcutsOf(const Codebook& codebook);

} // namespace tiebreak
