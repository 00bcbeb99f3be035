#include "widgets/key_catcher.h"

#include "widgets/keys.h"

#include <QKeyEvent>

namespace tiebreak {

KeyCatcher::KeyCatcher(const QString& text, const QString& waitingText, QWidget* parent) : QPushButton(text, parent)
{
    setCheckable(true);
    connect(this, &QPushButton::toggled, this, [=, this](bool isWaiting) {
        setText(isWaiting ? waitingText : text);
        if (isWaiting)
            setFocus();
    });
}

bool KeyCatcher::event(QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        setChecked(false);
    if (!isChecked() || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
        return QPushButton::event(event);

    event->accept();
    const auto* press = static_cast<QKeyEvent*>(event);
    const Qt::Key key = pressedKey(*event);
    const bool isModifier =
        (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr || key == Qt::Key_unknown;
    if (event->type() == QEvent::ShortcutOverride || isModifier || press->isAutoRepeat())
        return true;
    setChecked(false);
    Qt::KeyboardModifiers modifiers = press->modifiers() & ~Qt::KeypadModifier;
    // A digit or a sign is the same key whether or not the layout needs Shift for it.
    if (key < Qt::Key_A)
        modifiers &= ~Qt::ShiftModifier;
    if (key != Qt::Key_Escape)
        Q_EMIT caught(QKeyCombination(modifiers, key));
    return true;
}

} // namespace tiebreak
