#include "widgets/choice_button.h"

#include "widgets/key_cap.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>

namespace tiebreak {

ChoiceButton::ChoiceButton(const QString& text, QAction* action, QWidget* parent) : QAbstractButton(parent)
{
    setAccessibleName(text);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setLayout(row({new KeyCap(action), Grow{TextLabel::paragraph(text)}}, 8, {6, 5, 6, 5}));
    for (QWidget* part : findChildren<QWidget*>())
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
    setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, this, &QWidget::setEnabled);
    connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
}

void ChoiceButton::setChosen(bool isChosen)
{
    isChosen_ = isChosen;
    setAccessibleDescription(isChosen ? tr("Chosen") : QString());
    update();
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/)
{
    const QColor accent = palette().color(QPalette::Highlight);
    const double tint = (isChosen_ ? 0.25 : 0) + (underMouse() && isEnabled() ? 0.1 : 0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(theme::blend(palette().color(QPalette::Base), accent, tint));
    painter.setPen(QPen(isChosen_ || hasFocus() ? accent : theme::gridColor(palette()), isChosen_ ? 2 : 1,
                        hasFocus() ? Qt::DashLine : Qt::SolidLine));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);
}

} // namespace tiebreak
