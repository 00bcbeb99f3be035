#include "widgets/heat_map.h"

#include "widgets/theme.h"

#include <QPainter>

#include <cmath>
#include <numeric>

namespace tiebreak {
namespace {

constexpr double slantDegrees = 32;

} // namespace

void HeatMap::setData(Data content)
{
    data_ = std::move(content);
    rowTotals_.clear();
    for (const auto& row : data_.counts)
        rowTotals_.push_back(std::accumulate(row.begin(), row.end(), 0.0));
    widestLabel_ = 0;
    for (const QString& label : std::as_const(data_.labels))
        widestLabel_ = std::max(widestLabel_, QFontMetricsF(font()).horizontalAdvance(label) + 2);
    const auto size = static_cast<int>(data_.labels.size());
    setGrid({size, size}, false);
}

double HeatMap::labelWidth() const
{
    return std::min(widestLabel_, width() / 3.0);
}

bool HeatMap::hasLevelHeadings(double cellWidth) const
{
    return cellWidth >= widestLabel_ + 2;
}

QRectF HeatMap::plotArea() const
{
    const double line = fontMetrics().height();
    QRectF area = canvas().adjusted(line + 12 + labelWidth(), 0, -4, -line);
    area.setWidth(std::min(area.width(), grid().width() * std::max(7 * line, widestLabel_ + 8)));
    const bool isLevel = hasLevelHeadings(area.width() / grid().width());
    area.setBottom(area.bottom() -
                   (isLevel ? line + 4 : labelWidth() * std::sin(qDegreesToRadians(slantDegrees)) + line / 2));
    area.setHeight(std::clamp(area.height(), 1.0, grid().height() * 4 * line));
    return area;
}

double HeatMap::valueAt(int row, int column) const
{
    const auto count = static_cast<double>(data_.counts[row][column]);
    return data_.showsRowShares && count > 0 ? count / rowTotals_[row] : count;
}

QString HeatMap::textOf(double value, double room, const QFontMetricsF& metrics) const
{
    if (data_.showsRowShares) {
        const int percent = value == 1 ? 100 : std::min(99, qRound(100 * value));
        return percent == 0 ? tr("<1%") : tr("%L1%").arg(percent);
    }
    const QStringList spellings{locale().toString(value, 'f', 0), tr("%1k").arg(locale().toString(value / 1e3, 'f', 0)),
                                tr("%1M").arg(locale().toString(value / 1e6, 'f', 1))};
    for (qsizetype at = 0; at < spellings.size(); ++at) {
        if (metrics.horizontalAdvance(spellings[at]) < room - 3 && value >= std::pow(1000, at))
            return spellings[at];
    }
    return {};
}

void HeatMap::drawCells(QPainter& painter) const
{
    double largest = 0;
    for (int row = 0; row < grid().height(); ++row) {
        for (int column = 0; column < grid().width(); ++column)
            largest = std::max(largest, row == column ? 0 : valueAt(row, column));
    }
    const QColor base = palette().base().color();
    const QColor hot = theme::ink(theme::Tone::Warning, palette());
    const QFontMetricsF metrics(painter.font());
    const QRectF first = cellRect(0, 0);
    const double gutter = first.height() > 8 ? 0.5 : 0;
    for (int row = 0; row < grid().height(); ++row) {
        for (int column = 0; column < grid().width(); ++column) {
            const double value = valueAt(row, column);
            const double heat = row == column || value == 0 ? 0 : 0.08 + 0.92 * std::sqrt(value / largest);
            const QRectF cell = first.translated(column * first.width(), row * first.height())
                                    .adjusted(gutter, gutter, -gutter, -gutter);
            const QColor cold = row == column ? theme::gridColor(palette()) : palette().alternateBase().color();
            painter.fillRect(cell, heat > 0 ? theme::blend(base, hot, heat) : cold);
            painter.setPen(heat > 0.62 ? base : palette().text().color());
            if (value > 0 && cell.height() >= metrics.ascent())
                painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, textOf(value, cell.width(), metrics));
        }
    }
}

void HeatMap::drawLabels(QPainter& painter) const
{
    const QRectF area = plotArea();
    const QFontMetricsF metrics(painter.font());
    const double line = metrics.height();
    const int step = qCeil(0.8 * line / cellRect(0, 0).height());
    painter.setPen(palette().text().color());
    for (int at = 0; at < grid().width(); at += step) {
        const QString label = metrics.elidedText(data_.labels[at], Qt::ElideRight, labelWidth());
        const QRectF cell = cellRect(at, at);
        painter.drawText(QRectF(0, cell.top(), area.left() - 6, cell.height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, label);
        painter.save();
        painter.translate(cell.center().x(), area.bottom() + 3);
        if (hasLevelHeadings(cell.width())) {
            painter.drawText(QRectF(-cell.width() / 2, 0, cell.width(), line), Qt::AlignCenter, label);
        } else {
            painter.rotate(-slantDegrees);
            painter.drawText(QRectF(-labelWidth(), -2, labelWidth(), line), Qt::AlignRight | Qt::TextDontClip, label);
        }
        painter.restore();
    }
    const double titleTop = hasLevelHeadings(cellRect(0, 0).width())
                                ? area.bottom() + line + 6
                                : area.bottom() + labelWidth() * std::sin(qDegreesToRadians(slantDegrees)) + line / 2;
    painter.setFont(theme::scaled(font(), 1, QFont::DemiBold));
    painter.drawText(QRectF(area.left(), titleTop, area.width(), line), Qt::AlignCenter | Qt::TextDontClip,
                     data_.columnTitle);
    painter.translate(canvas().left() + 2, area.bottom());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, area.height(), line), Qt::AlignCenter | Qt::TextDontClip, data_.rowTitle);
}

void HeatMap::draw(QPainter& painter) const
{
    drawCells(painter);
    drawLabels(painter);
}

} // namespace tiebreak
