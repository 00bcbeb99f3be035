#pragma once

#include <QFont>
#include <QPalette>

namespace tiebreak::theme {

enum class Appearance : std::uint8_t { System, Light, Dark };

QPalette palette(Appearance appearance);
/// Returns a palette of dark text on white, whatever the appearance.
QPalette paper();
void apply(Appearance appearance);
bool isDark(const QPalette& palette);

enum class Tone : std::uint8_t { Plain, Muted, Good, Warning, Danger, Link };

/// Returns the tone's color for text and lines.
QColor ink(Tone tone, const QPalette& palette);
/// Returns the tone's color for a background under ordinary text.
QColor wash(Tone tone, const QPalette& palette);
QColor gridColor(const QPalette& palette);
/// Mixes two colors. `share` runs from 0, which gives `under`, to 1, which gives `over`.
QColor blend(const QColor& under, const QColor& over, double share);

QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal);

} // namespace tiebreak::theme
