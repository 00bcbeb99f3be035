#include "widgets/cell_delegate.h"

#include "widgets/big_table.h"
#include "widgets/series.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QTextLayout>

namespace tiebreak {
namespace {

QString onTwoLines(const QString& text, const QFont& font, int width)
{
    const QFontMetrics metrics(font);
    qsizetype firstLength = text.indexOf('\n');
    if (firstLength < 0) {
        QTextLayout layout(text, font);
        layout.beginLayout();
        QTextLine line = layout.createLine();
        line.setLineWidth(width);
        firstLength = line.textLength();
        layout.endLayout();
    }
    const QString first = metrics.elidedText(text.left(firstLength).trimmed(), Qt::ElideRight, width);
    const QString rest = text.mid(firstLength).simplified();
    return rest.isEmpty() ? first : first + '\n' + metrics.elidedText(rest, Qt::ElideRight, width);
}

void drawBar(QPainter& painter, const QRect& track, const QModelIndex& index, const QPalette& palette)
{
    const auto widthOf = [&](double share) { return qRound(track.width() * std::clamp(share, 0.0, 1.0)); };
    const QVariant series = index.data(BigTable::SeriesRole);
    const QColor neutral = theme::blend(palette.base().color(), theme::ink(theme::Tone::Muted, palette), 0.75);
    painter.fillRect(track, theme::gridColor(palette));
    painter.fillRect(QRect(track.topLeft(), QSize(widthOf(index.data(BigTable::BarRole).toDouble()), track.height())),
                     series.isValid() ? theme::seriesColor(series.toUInt(), palette) : neutral);
    if (const QVariant interval = index.data(BigTable::IntervalRole); interval.isValid()) {
        const int left = widthOf(interval.toPointF().x());
        painter.fillRect(track.left() + left, track.center().y(), widthOf(interval.toPointF().y()) - left + 1, 2,
                         palette.text());
    }
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QPalette& palette = option.palette;
    const auto tone = static_cast<theme::Tone>(index.data(BigTable::ToneRole).toInt());
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, theme::wash(theme::Tone::Plain, palette));
    const auto* view = qobject_cast<const QAbstractItemView*>(option.widget);
    if (view && option.rect.left() <= 0 && view->currentIndex().row() == index.row())
        painter->fillRect(0, option.rect.top(), 3, option.rect.height(), palette.link());
    painter->setPen(theme::gridColor(palette));
    painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());

    QRect room = option.rect.adjusted(6, 0, -4, -1);
    const bool isTall = room.height() >= 2 * option.fontMetrics.height();
    if (index.data(BigTable::BarRole).isValid() && isTall) {
        drawBar(*painter, {room.left(), room.bottom() - 10, room.width() - 4, 5}, index, palette);
        room.setBottom(room.bottom() - 10);
    } else if (index.data(BigTable::BarRole).isValid()) {
        const int textWidth = 3 * option.fontMetrics.height();
        drawBar(*painter, {room.left() + textWidth, room.center().y() - 3, room.width() - textWidth - 4, 8}, index,
                palette);
    }
    if (option.state.testFlag(QStyle::State_HasFocus) && !isTall) {
        painter->setPen(QPen(palette.link(), 1, Qt::DotLine));
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
    const QFont font = theme::scaled(option.font, 1, tone == theme::Tone::Warning ? QFont::DemiBold : QFont::Normal);
    painter->setFont(font);
    painter->setPen(theme::ink(tone, palette));
    if (const QString text = index.data().toString(); !text.isEmpty())
        painter->drawText(room, Qt::AlignVCenter,
                          isTall ? onTwoLines(text, font, room.width())
                                 : painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
    painter->restore();
}

} // namespace tiebreak
