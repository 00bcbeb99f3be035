#include "widgets/legend.h"

#include "widgets/series.h"
#include "widgets/theme.h"

#include <QPainter>

namespace tiebreak {
namespace {

constexpr int markRoom = 14;
constexpr int spacing = 12;

} // namespace

Legend::Legend(QStringList series, bool hasThresholds, QWidget* parent)
    : QWidget(parent), series_(std::move(series)), hasThresholds_(hasThresholds)
{
    setAccessibleName(series_.join(", ") + ". " + key());
}

QString Legend::key() const
{
    return (hasThresholds_ ? tr("bar: score   mark: answer   ┃ threshold   ✓ yours")
                           : tr("bar: score   mark: answer   ✓ yours"));
}

QSize Legend::sizeHint() const
{
    int width = fontMetrics().horizontalAdvance(key()) + spacing;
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
    painter.setPen(theme::ink(theme::Tone::Muted, palette()));
    painter.drawText(room.adjusted(4, 0, 0, 0), Qt::AlignVCenter, key());
}

} // namespace tiebreak
