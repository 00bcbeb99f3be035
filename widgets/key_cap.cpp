#include "widgets/key_cap.h"

#include "widgets/theme.h"

#include <QAction>
#include <QPainter>

namespace tiebreak {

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

} // namespace tiebreak
