#include "widgets/big_table.h"

#include "widgets/cell_delegate.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace tiebreak {
namespace {

/// Paints its own sections. QHeaderView checks whether each column is wholly selected, which is slow with millions of
/// rows.
class QuickHeader : public QHeaderView {
public:
    explicit QuickHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
    {
        setSectionsClickable(true);
        setSectionsMovable(true);
        setMinimumSectionSize(26);
    }

    QSize sizeHint() const override { return {0, fontMetrics().height() + 10}; }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        painter->fillRect(rect, palette().window());
        painter->setPen(palette().mid().color());
        painter->drawLine(rect.bottomLeft(), rect.bottomRight());
        painter->drawLine(rect.topRight() + QPoint(0, 6), rect.bottomRight() - QPoint(0, 6));
        QRect room = rect.adjusted(6, 0, -4, 0);
        painter->setPen(theme::ink(theme::Tone::Muted, palette()));
        if (section == sortIndicatorSection()) {
            const double pointing = sortIndicatorOrder() == Qt::AscendingOrder ? -2.5 : 2.5;
            const QPointF center(room.right() - 5, room.center().y() + 1);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setBrush(painter->pen().color());
            painter->drawPolygon(QPolygonF(
                {center + QPointF(0, pointing), center + QPointF(-3.5, -pointing), center + QPointF(3.5, -pointing)}));
            room.adjust(0, 0, -11, 0);
        }
        painter->setFont(theme::scaled(font(), 1, QFont::DemiBold));
        const QString text = model()->headerData(section, Qt::Horizontal).toString();
        painter->drawText(room, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
    }
};

} // namespace

BigTable::BigTable(QWidget* parent) : QTableView(parent)
{
    setHorizontalHeader(new QuickHeader(this));
    setItemDelegate(new CellDelegate(this));
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 5);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
}

std::vector<BigTable::RowRange> BigTable::selectedRanges() const
{
    std::vector<RowRange> ranges;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        ranges.push_back({range.top(), range.bottom()});
    std::ranges::sort(ranges, {}, &RowRange::first);
    std::vector<RowRange> merged;
    for (const RowRange range : ranges) {
        if (!merged.empty() && range.first <= merged.back().last + 1)
            merged.back().last = std::max(merged.back().last, range.last);
        else
            merged.push_back(range);
    }
    return merged;
}

void BigTable::setPlaceholder(const QString& text)
{
    placeholder_ = text;
    viewport()->update();
}

void BigTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model() && model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::ink(theme::Tone::Muted, palette()));
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
}

void BigTable::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() != Qt::Key_Home && event->key() != Qt::Key_End) ||
        event->modifiers().testFlag(Qt::ControlModifier)) {
        QTableView::keyPressEvent(event);
        return;
    }
    // In a table of whole rows, these keys mean the first and the last row.

    const QModelIndex end = moveCursor(event->key() == Qt::Key_Home ? MoveHome : MoveEnd, Qt::ControlModifier);
    setCurrentIndex(end.siblingAtColumn(std::max(0, currentIndex().column())));
}

void BigTable::selectionChanged(const QItemSelection& /*selected*/, const QItemSelection& /*deselected*/)
{
    // QTableView's version lists every selected cell, which is too slow with millions of rows.
    viewport()->update();
}

} // namespace tiebreak
