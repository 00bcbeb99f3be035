#pragma once

#include <QImage>
#include <QStringList>

class QWidget;

/// Turns a widget into a figure for a paper: on white whatever the appearance, and without its controls.
namespace tiebreak {

enum class FigureFormat : std::uint8_t { Png, Svg, Pdf };

/// What is written under a figure, so that it can be understood away from the window.
struct FigureCaption {
    QString text;
    /// The names of the series, for a legend.
    QStringList series;
};

/// At three times the screen's resolution, which is 288 dots an inch.
QImage figureImage(QWidget& widget, const FigureCaption& caption);
QByteArray figureBytes(QWidget& widget, const FigureCaption& caption, FigureFormat format);

/// Leaves the widget out of exported figures.
void keepToScreen(QWidget* widget);
/// Returns true while a figure is being exported, so that a widget can omit its hints and highlights.
bool isRenderingFigure();

} // namespace tiebreak
