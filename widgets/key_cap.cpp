#include "widgets/key_cap.h"

#include "widgets/plain_text.h"

#include <QAction>
#include <QHBoxLayout>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace tiebreak {
namespace {

constexpr int capMargin = 5;

} // namespace

QString keyOf(const QAction& action)
{
    // Qt calls the main Enter key “Return”, which is on few keyboards.
    return action.shortcut()
        .toString(QKeySequence::NativeText)
        .replace(QKeySequence(Qt::Key_Return).toString(QKeySequence::NativeText), KeyCap::tr("Enter"));
}

KeyCap::KeyCap(const QAction* action, QWidget* parent) : QWidget(parent), action_(action)
{
    setFont(theme::scaled(font(), 0.85));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(action, &QAction::changed, this, [this] {
        updateGeometry();
        update();
    });
}

QSize KeyCap::sizeHint() const
{
    const int side = fontMetrics().height() + 2;
    return {std::max(side, fontMetrics().horizontalAdvance(keyOf(*action_)) + 8), side};
}

void KeyCap::paintEvent(QPaintEvent* /*event*/)
{
    if (action_->shortcut().isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.setPen(theme::ink(theme::Tone::Muted, palette()));
    painter.drawText(rect(), Qt::AlignCenter, keyOf(*action_));
}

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
    connect(this, &QPushButton::clicked, action, &QAction::trigger);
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
    painter.drawControl(QStyle::CE_PushButtonBevel, option);
    option.rect.setLeft(cap_->geometry().right());
    painter.drawControl(QStyle::CE_PushButtonLabel, option);
}

} // namespace tiebreak
