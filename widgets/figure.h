#pragma once

#include <QImage>

class QWidget;

/// Turns a widget into a figure for a paper: on white whatever the appearance, and without its controls.
namespace tiebreak {

enum class FigureFormat : std::uint8_t { Png, Svg, Pdf };

/// At three times the screen's resolution, which is 288 dots an inch.
QImage figureImage(QWidget& widget);
QByteArray figureBytes(QWidget& widget, FigureFormat format);

/// Leaves the widget out of figures.
void keepToScreen(QWidget* widget);
/// For widgets that paint hints or highlights of their own.
bool isRenderingFigure();

} // namespace tiebreak
