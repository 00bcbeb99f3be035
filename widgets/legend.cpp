#include "widgets/legend.h"

#include "widgets/series.h"

#include <QPainter>

namespace tiebreak {
namespace {

constexpr int markRoom = 14;
constexpr int spacing = 12;

} // namespace

Legend::Legend(QStringList series, QWidget* parent) : QWidget(parent), series_(std::move(series))
{
    setAccessibleName(series_.join(", "));
}

QSize Legend::sizeHint() const
{
    int width = 0;
    for (const QString& name : series_)
        width += markRoom + fontMetrics().horizontalAdvance(name) + spacing;
    return {width, fontMetrics().height()};
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QRect room = rect();
    for (qsizetype at = 0; at < series_.size(); ++at) {
        theme::drawSeriesMark(painter, at, QPointF(room.left() + 6, height() / 2.0), 4.2, palette());
        room.setLeft(room.left() + markRoom);
        painter.drawText(room, Qt::AlignVCenter, series_[at]);
        room.setLeft(room.left() + fontMetrics().horizontalAdvance(series_[at]) + spacing);
    }
}

} // namespace tiebreak
