#pragma once

#include <QFont>
#include <QIcon>
#include <QPalette>

class QPainter;

namespace tiebreak::theme {

enum class Appearance : std::uint8_t { System, Light, Dark };

QPalette palette(Appearance appearance);
/// Dark on white, whatever the appearance.
QPalette paper();
void apply(Appearance appearance);
bool isDark(const QPalette& palette);

enum class Tone : std::uint8_t { Plain, Muted, Good, Warning, Danger, Link };

/// For text and lines.
QColor ink(Tone tone, const QPalette& palette);
/// For the ground under ordinary text.
QColor wash(Tone tone, const QPalette& palette);
QColor gridColor(const QPalette& palette);
/// `share` of `over` on `under`.
QColor blend(const QColor& under, const QColor& over, double share);

/// Each series has a color that color-blind readers can tell apart, and a shape for those who cannot see it.
QColor seriesColor(std::size_t series, const QPalette& palette);
void drawSeriesMark(QPainter& painter, std::size_t series, QPointF center, double radius, const QPalette& palette);
/// The marks side by side, in a box of seriesIconSize(room).
QIcon seriesIcon(const std::vector<std::size_t>& series, const QWidget& widget, std::size_t room = 1);
QSize seriesIconSize(std::size_t count);

QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal);

} // namespace tiebreak::theme
