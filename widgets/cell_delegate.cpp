#include "widgets/cell_delegate.h"

#include "widgets/big_table.h"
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
    if (const QVariant length = index.data(BigTable::BarRole); length.isValid()) {
        QRect bar(room.left(), room.bottom() - 10, room.width() - 4, 5);
        painter->fillRect(bar, theme::gridColor(palette));
        bar.setWidth(qRound(bar.width() * std::clamp(length.toDouble(), 0.0, 1.0)));
        const QVariant series = index.data(BigTable::SeriesRole);
        painter->fillRect(bar, series.isValid() ? theme::seriesColor(series.toUInt(), palette)
                                                : theme::ink(theme::Tone::Muted, palette));
        room.setBottom(bar.top());
    }
    const QFont font = theme::scaled(option.font, 1, tone == theme::Tone::Warning ? QFont::DemiBold : QFont::Normal);
    painter->setFont(font);
    painter->setPen(theme::ink(tone, palette));
    if (const QString text = index.data().toString(); !text.isEmpty())
        painter->drawText(room, Qt::AlignVCenter, onTwoLines(text, font, room.width()));
    painter->restore();
}

} // namespace tiebreak
