#include "widgets/score_chart.h"

#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/series.h"
#include "widgets/text_label.h"

#include <QBarSet>
#include <QChartView>
#include <QHelpEvent>
#include <QHorizontalBarSeries>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace tiebreak {
namespace {

constexpr double barShare = 0.74;
constexpr double markPitch = 11;
constexpr double checkWidth = 14;

} // namespace

/// Qt Charts draws the bars. It would cut the names short and read them as HTML, so they are drawn beside the plot.
class ScoreChart::Plot : public QChartView {
public:
    explicit Plot(ScoreChart* owner) : QChartView(owner), owner_(owner)
    {
        chart()->addSeries(series_);
        chart()->addAxis(valueAxis_, Qt::AlignBottom);
        chart()->addAxis(rowAxis_, Qt::AlignLeft);
        for (QValueAxis* axis : {valueAxis_, rowAxis_}) {
            series_->attachAxis(axis);
            axis->hide();
        }
        series_->setBarWidth(barShare);
        chart()->legend()->hide();
        chart()->setBackgroundVisible(false);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setViewportUpdateMode(FullViewportUpdate);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    const ScoreChartData& data() const { return data_; }

    void setData(const ScoreChartData& data)
    {
        data_ = data;
        if (series_->count() != static_cast<int>(seriesCount()) || rowCount_ != data_.rows.size())
            rebuildBars();
        // Qt Charts counts rows and series from the bottom.
        const QList<QBarSet*> sets = series_->barSets();
        for (std::size_t series = 0; series < seriesCount(); ++series) {
            for (std::size_t row = 0; row < rowCount_; ++row) {
                const double value = data_.rows[row].bars[series].value;
                sets[static_cast<qsizetype>(seriesCount() - 1 - series)]->replace(
                    static_cast<int>(rowCount_ - 1 - row), std::isnan(value) ? 0 : scaled(value));
            }
        }
        arrange();
    }

    QRectF rowRect(std::size_t row) const
    {
        const double rowHeight = area_.height() / static_cast<double>(std::max<std::size_t>(1, rowCount_));
        return {0, area_.top() + rowHeight * static_cast<double>(row), static_cast<double>(width()), rowHeight};
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QChartView::resizeEvent(event);
        arrange();
    }

    void changeEvent(QEvent* event) override
    {
        QChartView::changeEvent(event);
        if (event->type() == QEvent::PaletteChange) {
            rebuildBars();
            setData(data_);
        }
    }

    bool viewportEvent(QEvent* event) override
    {
        if (event->type() == QEvent::Leave)
            hover(std::nullopt);
        if (event->type() != QEvent::ToolTip)
            return QChartView::viewportEvent(event);
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const auto row = rowAt(help->pos()))
            QToolTip::showText(help->globalPos(), plainToolTip(data_.rows[*row].toolTip), this, rowRect(*row).toRect());
        return true;
    }

    void mouseMoveEvent(QMouseEvent* event) override { hover(rowAt(event->position())); }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (const auto row = rowAt(event->position()); row && event->button() == Qt::LeftButton)
            Q_EMIT owner_->rowClicked(*row);
    }

    void drawBackground(QPainter* painter, const QRectF& rect) override
    {
        painter->fillRect(rect, palette().base());
        for (std::size_t row = 0; row < rowCount_; ++row) {
            if (data_.rows[row].isChosen || row == hovered_)
                painter->fillRect(
                    rowRect(row),
                    theme::wash(data_.rows[row].isChosen ? theme::Tone::Good : theme::Tone::Muted, palette()));
        }
        if (rowCount_ == 0)
            return;
        painter->setFont(theme::scaled(font(), 0.88));
        for (const double tick : ticks()) {
            const double x = std::round(xOf(tick));
            painter->setPen(theme::gridColor(palette()));
            painter->drawLine(QLineF(x, area_.top(), x, area_.bottom()));
            painter->setPen(theme::ink(theme::Tone::Muted, palette()));
            painter->drawText(QRectF(x - 20, area_.bottom() + 1, 40, axisHeight()), Qt::AlignHCenter,
                              locale().toString(tick));
        }
        if (data_.hasRootScale) {
            painter->drawText(QRectF(0, area_.bottom() + 1, labelsEnd(), axisHeight()), Qt::AlignRight,
                              ScoreChart::tr("square-root scale"));
        }
    }

    void drawForeground(QPainter* painter, const QRectF& /*rect*/) override
    {
        painter->setFont(labelFont_);
        for (std::size_t index = 0; index < rowCount_; ++index) {
            const ScoreChartData::Row& row = data_.rows[index];
            const QRectF band = rowRect(index);
            const bool standsOut = row.isChosen || std::ranges::any_of(row.bars, &ScoreChartData::Bar::isMarked);
            painter->setPen(theme::ink(standsOut ? theme::Tone::Plain : theme::Tone::Muted, palette()));
            const QRectF room(checkWidth, band.top(), labelsEnd() - checkWidth, band.height());
            painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(row.label, Qt::ElideRight, qCeil(room.width())));
            if (row.isChosen) {
                painter->setPen(theme::ink(theme::Tone::Good, palette()));
                painter->drawText(QRectF(2, band.top(), checkWidth, band.height()), Qt::AlignVCenter, "✓");
            }
            for (std::size_t series = 0; series < row.bars.size(); ++series)
                drawMarks(*painter, row.bars[series], series, band);
        }
    }

private:
    std::size_t seriesCount() const { return data_.rows.empty() ? 0 : data_.rows.front().bars.size(); }
    double scaled(double value) const { return data_.hasRootScale ? std::sqrt(value) : value; }
    double xOf(double value) const { return area_.left() + area_.width() * scaled(value); }
    double axisHeight() const { return fontMetrics().height(); }
    double gutter() const { return markPitch * static_cast<double>(seriesCount()) + 6; }
    double labelsEnd() const { return area_.left() - gutter(); }

    QList<double> ticks() const
    {
        if (!data_.hasRootScale)
            return {0, 0.5, 1};
        return area_.width() < 7 * axisHeight() ? QList{0.0, 0.2, 1.0} : QList{0.0, 0.03, 0.2, 0.5, 1.0};
    }

    void drawMarks(QPainter& painter, const ScoreChartData::Bar& bar, std::size_t series, const QRectF& band) const
    {
        const auto position = static_cast<double>(series);
        if (bar.isMarked)
            theme::drawSeriesMark(painter, series, {labelsEnd() + 3 + markPitch * (position + 0.5), band.center().y()},
                                  4, palette());
        if (!bar.threshold)
            return;
        const double height = band.height() * barShare / static_cast<double>(seriesCount());
        const double top = band.top() + band.height() * (1 - barShare) / 2 + height * position;
        painter.fillRect(QRectF(std::round(xOf(*bar.threshold)) - 1, top - 2, 2, height + 4), palette().text());
    }

    void rebuildBars()
    {
        rowCount_ = data_.rows.size();
        series_->clear();
        for (std::size_t series = seriesCount(); series-- > 0;) {
            auto* set = new QBarSet({});
            set->append(QList<qreal>(static_cast<qsizetype>(rowCount_), 0));
            series_->append(set);
            set->setColor(theme::seriesColor(series, palette()));
            set->setPen(Qt::NoPen);
        }
    }

    double widestLabel() const
    {
        double widest = data_.hasRootScale
                            ? 0.9 * QFontMetricsF(labelFont_).horizontalAdvance(ScoreChart::tr("square-root scale"))
                            : 0;
        for (const ScoreChartData::Row& row : data_.rows)
            widest = std::max(widest, QFontMetricsF(labelFont_).horizontalAdvance(row.label) + 2);
        return widest;
    }

    void arrange()
    {
        constexpr double narrowestPlot = 80;
        constexpr double rightMargin = 12;
        const auto rows = static_cast<double>(std::max<std::size_t>(1, rowCount_));
        const double rowHeight = std::min((height() - axisHeight() - 2) / rows, 2.2 * fontMetrics().height());
        const double labelRoom = width() - checkWidth - gutter() - narrowestPlot - rightMargin;
        labelFont_ = font();
        labelFont_ =
            theme::scaled(font(), std::clamp(std::min(labelRoom / widestLabel(), rowHeight / axisHeight()), 0.8, 1.0));
        const double left = std::round(checkWidth + std::min(widestLabel(), labelRoom) + gutter());
        area_ = QRectF(left, 1, width() - left - rightMargin, rowHeight * rows);
        valueAxis_->setRange(0, 1);
        rowAxis_->setRange(-0.5, rows - 0.5);
        if (area_.isValid())
            chart()->setPlotArea(area_);
        viewport()->update();
    }

    std::optional<std::size_t> rowAt(QPointF point) const
    {
        for (std::size_t row = 0; row < rowCount_; ++row) {
            if (rowRect(row).contains(point))
                return row;
        }
        return std::nullopt;
    }

    void hover(std::optional<std::size_t> row)
    {
        if (std::exchange(hovered_, row) != row)
            viewport()->update();
    }

    ScoreChart* owner_;
    QHorizontalBarSeries* series_ = new QHorizontalBarSeries;
    QValueAxis* valueAxis_ = new QValueAxis;
    QValueAxis* rowAxis_ = new QValueAxis;
    ScoreChartData data_;
    std::size_t rowCount_ = 0;
    QRectF area_;
    QFont labelFont_;
    std::optional<std::size_t> hovered_;
};

ScoreChart::ScoreChart(QWidget* parent) : QWidget(parent), plot_(new Plot(this))
{
    setLayout(column({plot_}));
    setMinimumSize(200, 70);
}

void ScoreChart::setData(const ScoreChartData& data)
{
    plot_->setData(data);
}

const ScoreChartData& ScoreChart::data() const
{
    return plot_->data();
}

QRect ScoreChart::rowRect(std::size_t row) const
{
    return plot_->rowRect(row).toRect();
}

} // namespace tiebreak
