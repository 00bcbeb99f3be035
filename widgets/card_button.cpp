#include "widgets/card_button.h"

#include "widgets/theme.h"

#include <QPainter>

namespace tiebreak {

CardButton::CardButton(const QString& text, QString description, QWidget* parent)
    : QPushButton(text, parent), description_(std::move(description))
{
    setAccessibleDescription(description_);
    setAttribute(Qt::WA_Hover);
    setAutoDefault(true);
}

QSize CardButton::sizeHint() const
{
    return QSize(20, 2) * fontMetrics().height() + QSize(0, 26);
}

void CardButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().link(), 2) : QPen(palette().mid(), 1));
    painter.setBrush(underMouse() ? theme::wash(theme::Tone::Plain, palette()) : palette().base().color());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);

    const QRect room = rect().adjusted(14, 10, -14, -10);
    painter.setPen(theme::ink(theme::Tone::Muted, palette()));
    painter.drawText(room, Qt::AlignBottom, fontMetrics().elidedText(description_, Qt::ElideMiddle, room.width()));
    painter.setPen(theme::ink(theme::Tone::Plain, palette()));
    painter.setFont(theme::scaled(font(), 1.1, QFont::DemiBold));
    painter.drawText(room, Qt::AlignTop | Qt::TextShowMnemonic,
                     painter.fontMetrics().elidedText(text(), Qt::ElideMiddle, room.width(), Qt::TextShowMnemonic));
}

} // namespace tiebreak
