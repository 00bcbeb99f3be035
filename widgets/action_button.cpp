#include "widgets/action_button.h"

#include "widgets/key_cap.h"
#include "widgets/plain_text.h"
#include "widgets/theme.h"

#include <QAction>
#include <QHBoxLayout>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace tiebreak {
namespace {

constexpr int capMargin = 5;

} // namespace

ActionButton::ActionButton(const QString& text, QAction* action, QWidget* parent)
    : QPushButton(withoutMnemonics(text), parent), cap_(new KeyCap(action))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(capMargin, 0, capMargin, 0);
    layout->addWidget(cap_, 0, Qt::AlignLeft | Qt::AlignVCenter);
    setFocusPolicy(Qt::TabFocus);
    setToolTip(plainToolTip(action->toolTip()));
    setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, this, &QWidget::setEnabled);
    setCheckable(action->isCheckable());
    setChecked(action->isChecked());
    connect(action, &QAction::toggled, this, &QPushButton::setChecked);
    connect(this, &QPushButton::clicked, action, &QAction::trigger);
}

void ActionButton::setListed()
{
    setFlat(true);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize ActionButton::sizeHint() const
{
    const QSize text = fontMetrics().size(Qt::TextShowMnemonic, this->text());
    return {text.width() + cap_->sizeHint().width() + 4 * capMargin, text.height() + 11};
}

void ActionButton::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    if (isFlat()) {
        if (underMouse() || hasFocus())
            painter.fillRect(rect(), theme::wash(theme::Tone::Plain, palette()));
        const QRect room = rect().adjusted(cap_->geometry().right() + capMargin + 2, 0, 0, 0);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextShowMnemonic,
                         fontMetrics().elidedText(text(), Qt::ElideRight, room.width(), Qt::TextShowMnemonic));
        return;
    }
    painter.drawControl(QStyle::CE_PushButtonBevel, option);
    option.rect.setLeft(cap_->geometry().right());
    painter.drawControl(QStyle::CE_PushButtonLabel, option);
}

} // namespace tiebreak
