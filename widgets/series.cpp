#include "widgets/series.h"

#include "widgets/theme.h"

#include <QPainter>
#include <QWidget>

#include <array>
#include <map>
#include <numbers>

namespace tiebreak::theme {
namespace {

constexpr int markPitch = 12;

} // namespace

QColor seriesColor(std::size_t series, const QPalette& palette)
{
    // The colors are based on Okabe and Ito's palette for color-blind readers.
    constexpr std::array<QRgb, 6> onLight{0x0072b2, 0xdd8500, 0x009e73, 0xcc79a7, 0x6b6b6b, 0xb84a00};
    constexpr std::array<QRgb, 6> onDark{0x56b4e9, 0xf0a132, 0x2fc79b, 0xdf9bc1, 0xb5b5b5, 0xf0e442};
    return {(isDark(palette) ? onDark : onLight)[series % onLight.size()]};
}

void drawSeriesMark(QPainter& painter, std::size_t series, QPointF center, double radius, const QPalette& palette)
{
    struct Shape {
        int corners;
        double turn;
        double reach;
    };
    constexpr std::array<Shape, 5> shapes{{{24, 0, 1}, {4, 0, 1.25}, {3, 0, 1.3}, {4, 0.5, 1.25}, {3, 0.5, 1.3}}};
    const Shape shape = shapes[series % shapes.size()];
    QPolygonF outline;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + shape.turn) / shape.corners;
        outline << center + QPointF(std::sin(angle), -std::cos(angle)) * radius * shape.reach;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(seriesColor(series, palette));
    painter.drawPolygon(outline);
    painter.restore();
}

QSize seriesIconSize(std::size_t count)
{
    return {markPitch * static_cast<int>(count), markPitch};
}

QIcon seriesIcon(const std::vector<std::size_t>& series, const QWidget& widget, std::size_t room)
{
    // Icons are reused because each new one takes entries in QPixmapCache, whose keys Qt 6.4 never frees.
    static std::map<std::tuple<std::vector<std::size_t>, std::size_t, qreal, QRgb>, QIcon> made;
    QIcon& icon = made[{series, room, widget.devicePixelRatioF(), widget.palette().base().color().rgb()}];
    if (!icon.isNull())
        return icon;
    for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected}) {
        QPixmap pixmap(seriesIconSize(room) * widget.devicePixelRatioF());
        pixmap.setDevicePixelRatio(widget.devicePixelRatioF());
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(widget.palette().base());
        QPointF center(markPitch / 2.0, markPitch / 2.0);
        for (const std::size_t one : series) {
            // A blue mark needs its own background to be visible on a selected row.
            if (mode == QIcon::Selected)
                painter.drawEllipse(center, markPitch / 2.0, markPitch / 2.0);
            drawSeriesMark(painter, one, center, 4.2, widget.palette());
            center.rx() += markPitch;
        }
        painter.end();
        icon.addPixmap(pixmap, mode);
    }
    return icon;
}

} // namespace tiebreak::theme
