#pragma once

#include <QImage>

class QWidget;

/// Turns a widget into a figure for a paper: on white whatever the appearance, and without its controls.
namespace tiebreak {

enum class FigureFormat : std::uint8_t { Png, Svg, Pdf };

/// At three times the screen's resolution, which is 288 dots an inch.
QImage figureImage(QWidget& widget);
QByteArray figureBytes(QWidget& widget, FigureFormat format);

/// Leaves the widget out of exported figures.
void keepToScreen(QWidget* widget);
/// Returns true while a figure is being exported, so that a widget can omit its hints and highlights.
bool isRenderingFigure();

} // namespace tiebreak
