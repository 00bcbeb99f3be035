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

/// A single line may wrap. Of more than two, the second ends in an ellipsis.
void drawMarkedLines(QPainter& painter, const QRect& room, const QString& text, const BigTable::LineMarks& marks,
                     const QPalette& palette)
{
    constexpr int pitch = 10;
    const QStringList lines = text.split('\n');
    const QFontMetrics metrics = painter.fontMetrics();
    const int count = std::min({static_cast<int>(marks.size()), static_cast<int>(lines.size()), 2});
    for (int at = 0; at < count; ++at) {
        const int height = count == 1 ? room.height() : metrics.height();
        QRect line(room.left(), room.center().y() + 1 - count * height / 2 + at * height, room.width(), height);
        for (const std::size_t series : marks[at]) {
            theme::drawSeriesMark(painter, series, QPointF(line.left() + 4, line.center().y() + 1), 3.6, palette);
            line.setLeft(line.left() + pitch);
        }
        line.setLeft(line.left() + 2);
        const QString shown = at == 1 && lines.size() > 2 ? lines[at] + " …" : lines[at];
        painter.drawText(line, Qt::AlignVCenter,
                         count == 1 ? onTwoLines(shown, painter.font(), line.width())
                                    : metrics.elidedText(shown, Qt::ElideRight, line.width()));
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
    const auto marks = index.data(BigTable::MarksRole).value<BigTable::LineMarks>();
    const bool isBold = tone == theme::Tone::Warning && marks.empty();
    const QFont font = theme::scaled(option.font, 1, isBold ? QFont::DemiBold : QFont::Normal);
    painter->setFont(font);
    painter->setPen(theme::ink(tone, palette));
    const QString text = index.data().toString();
    if (!marks.empty())
        drawMarkedLines(*painter, room, text, marks, palette);
    else if (!text.isEmpty())
        painter->drawText(room, Qt::AlignVCenter,
                          isTall ? onTwoLines(text, font, room.width())
                                 : painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
    painter->restore();
}

} // namespace tiebreak
