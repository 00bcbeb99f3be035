#pragma once

#include <QIcon>
#include <QPalette>

class QPainter;

namespace tiebreak::theme {

/// Each series has a color that color-blind readers can tell apart, and also a shape of its own.
QColor seriesColor(std::size_t series, const QPalette& palette);
void drawSeriesMark(QPainter& painter, std::size_t series, QPointF center, double radius, const QPalette& palette);
/// Returns an icon of size seriesIconSize(room), with the marks of these series side by side.
QIcon seriesIcon(const std::vector<std::size_t>& series, const QWidget& widget, std::size_t room = 1);
QSize seriesIconSize(std::size_t count);

} // namespace tiebreak::theme
