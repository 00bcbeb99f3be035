#include "widgets/step_button.h"

#include "widgets/theme.h"

#include <QPainter>

namespace tiebreak {

StepButton::StepButton(int number, const QString& name, QWidget* parent) : QAbstractButton(parent), number_(number)
{
    setText(name);
    setCheckable(true);
    setAutoExclusive(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // A focus ring that stayed on the step before would make two steps look current.
    connect(this, &QAbstractButton::clicked, this, [this] {
        if (qobject_cast<StepButton*>(window()->focusWidget()))
            setFocus();
    });
}

void StepButton::setStatus(const StepStatus& status)
{
    setAccessibleDescription(status.text);
    isDone_ = status.isDone;
    update();
}

QSize StepButton::sizeHint() const
{
    return {10 * fontMetrics().height(), 2 * fontMetrics().height() + 12};
}

void StepButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isLit = isChecked() || (underMouse() && isEnabled());
    painter.setBrush(isLit ? theme::wash(theme::Tone::Plain, palette()) : palette().base().color());
    const QColor edge = isChecked() ? palette().highlight().color() : theme::gridColor(palette());
    painter.setPen(QPen(hasFocus() ? palette().text().color() : edge, isChecked() || hasFocus() ? 2 : 1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);

    const int line = fontMetrics().height();
    const QColor muted = theme::ink(theme::Tone::Muted, palette());
    const QColor mark = isDone_ ? theme::ink(theme::Tone::Good, palette()) : muted;
    const QRectF circle(9, (height() - line - 6) / 2.0, line + 6, line + 6);
    painter.setPen(QPen(mark, 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(circle);
    painter.drawText(circle, Qt::AlignCenter, isDone_ ? QString("✓") : locale().toString(number_));

    const QRect words(static_cast<int>(circle.right()) + 8, 6, width() - static_cast<int>(circle.right()) - 12, line);
    painter.setPen(muted);
    painter.drawText(words.translated(0, line), Qt::AlignVCenter,
                     fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, words.width()));
    painter.setPen(isEnabled() ? palette().text().color() : muted);
    painter.setFont(theme::scaled(font(), 1, QFont::DemiBold));
    painter.drawText(words, Qt::AlignVCenter, text());
}

} // namespace tiebreak
