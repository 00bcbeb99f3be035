#include "ui/shell/key_router.h"

#include "app/base/platform.h"
#include "ui/common/actions.h"
#include "widgets/choice_popup.h"

#include <QApplication>
#include <QMenuBar>
#include <QWindow>

namespace tiebreak {
namespace {

bool isTypedIn(const QWidget& widget)
{
    return widget.inherits("QLineEdit") || widget.inherits("QAbstractSpinBox") || widget.inherits("QMenuBar");
}

/// Returns the digit printed on a top-row key that types something else, as on AZERTY. Empty for any other key.
QKeySequence digitReadingOf(const QKeyEvent& event)
{
    const std::optional<int> digit = platform::digitOnKey(event.nativeScanCode());
    const auto key = static_cast<Qt::Key>(Qt::Key_0 + digit.value_or(0));
    const bool isUnshifted =
        digit && key != event.key() && !event.modifiers().testFlag(Qt::ShiftModifier) && event.key() != Qt::Key_unknown;
    return isUnshifted ? QKeySequence(QKeyCombination(event.modifiers(), key)) : QKeySequence();
}

QList<QKeySequence> readingsOf(const QKeyEvent& event)
{
    const auto key = event.key() == Qt::Key_Enter ? Qt::Key_Return : static_cast<Qt::Key>(event.key());
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    QList<QKeySequence> readings{QKeyCombination(modifiers, key)};
    // Some layouts need Shift for a digit or a sign.
    if (modifiers == Qt::ShiftModifier && key < Qt::Key_A)
        readings << QKeyCombination(key);
    return readings;
}

/// Whether `receiver` is a list, menu or dialog that has closed and left `main` in front.
bool hasClosedOver(const QObject* receiver, const QWindow* main)
{
    const auto* window = qobject_cast<const QWindow*>(receiver);
    while (window && !window->isVisible())
        window = window->transientParent();
    return window && window != receiver && window == main;
}

} // namespace

KeyRouter::KeyRouter(QMainWindow* window) : QObject(window), window_(window)
{
    QCoreApplication::instance()->installEventFilter(this);
    QCoreApplication::instance()->installNativeEventFilter(this);
}

void KeyRouter::setHolding(bool holding)
{
    isHolding_ = holding;
    if (!holding && !isReplaying_)
        replay();
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    if (watched->isWindowType())
        return takeLateKey(watched, event);
    const auto* target = qobject_cast<QWidget*>(watched);
    const bool isPress = event->type() == QEvent::KeyPress;
    if ((!isPress && event->type() != QEvent::ShortcutOverride) || !target)
        return false;
    auto* key = static_cast<QKeyEvent*>(event);
    // While the menu bar has the focus, Qt would take a mnemonic for the one-key action with that letter.
    if (!isPress && (qobject_cast<QMenu*>(QApplication::activePopupWidget()) || window_->menuBar()->hasFocus()) &&
        isPlainKey(key->keyCombination())) {
        event->accept();
        return true;
    }
    if (isPress && runsPastChoices(*key))
        return true;
    if (target->window() != window_)
        return false;
    // Qt offers an unhandled key to each parent widget in turn. Act only on the first delivery, and never under a
    // popup.
    if (QApplication::activePopupWidget() || (window_->focusWidget() && target != window_->focusWidget()))
        return false;
    // Keys with Alt are not held, so that the Cancel button's mnemonic can stop a long bulk edit.
    if (isHolding_ && !key->modifiers().testFlag(Qt::AltModifier)) {
        if (isPress && !key->isAutoRepeat())
            held_.emplace_back(key->clone());
        event->accept();
        return true;
    }
    QAction* action = isPress ? actionFor(*key, *target) : nullptr;
    if (action && (!key->isAutoRepeat() || action->autoRepeat()))
        action->trigger();
    return action != nullptr;
}

/// Keys that Qt had queued behind the one that closed a window are still delivered to that window. Each key is
/// announced by a ShortcutOverride, on which a combo box already closes, so that is the moment to tell whether the key
/// is late.
bool KeyRouter::takeLateKey(const QObject* receiver, const QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride)
        isKeyLate_ = hasClosedOver(receiver, window_->windowHandle());
    if (event->type() != QEvent::KeyPress || !std::exchange(isKeyLate_, false))
        return false;
    held_.emplace_back(static_cast<const QKeyEvent*>(event)->clone());
    if (!isReplaying_)
        replay();
    return true;
}

bool KeyRouter::nativeEventFilter(const QByteArray& eventType, void* message, qintptr* /*result*/)
{
    // X11 addresses a key to the list, menu or dialog that had the keyboard when the key was pressed. If an earlier key
    // has closed that window by the time this one is read, Qt drops it. It is readdressed to the main window, from
    // where Qt passes it to whatever has the keyboard now.
    std::uint32_t* addressee = platform::windowOfKeyEvent(eventType, message);
    const auto isAddressee = [addressee](const QWindow* window) {
        return window->handle() && window->winId() == *addressee;
    };
    if (addressee && window_->internalWinId() != 0 && std::ranges::none_of(QGuiApplication::allWindows(), isAddressee))
        *addressee = static_cast<std::uint32_t>(window_->internalWinId());
    return false;
}

/// A list of classes often opens by itself, so it must not swallow a command such as Undo.
bool KeyRouter::runsPastChoices(const QKeyEvent& event)
{
    auto* popup = qobject_cast<ChoicePopup*>(QApplication::activePopupWidget());
    if (!popup || isPlainKey(event.keyCombination()))
        return false;
    for (QAction* action : actionsIn(*window_->menuBar())) {
        if (isAvailable(*action) && action->shortcuts().contains(readingsOf(event).constFirst())) {
            popup->close();
            action->trigger();
            return true;
        }
    }
    return false;
}

QAction* KeyRouter::actionFor(const QKeyEvent& event, const QWidget& target) const
{
    const QList<QKeySequence> readings = readingsOf(event);
    const QKeySequence digit = digitReadingOf(event);
    QAction* bySign = nullptr;
    for (QAction* action : actionsIn(*window_->menuBar())) {
        const bool isOurs = isPlainKey(action->shortcut()) ? !isTypedIn(target) : isReplaying_;
        const auto isRead = [&](const QKeySequence& key) { return readings.contains(key); };
        // The digit comes first, because on AZERTY the key of 6 types the hyphen.
        if (!digit.isEmpty() && action->shortcut() == digit && isAvailable(*action) && (isOurs || !isPlainKey(digit)))
            return action;
        if (!bySign && isOurs && isAvailable(*action) && std::ranges::any_of(action->shortcuts(), isRead))
            bySign = action;
    }
    return bySign;
}

void KeyRouter::replay()
{
    isReplaying_ = true;
    while (!isHolding_ && !held_.empty()) {
        const std::unique_ptr<QKeyEvent> key = std::move(held_.front());
        held_.pop_front();
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* top = popup ? popup : window_;
        // Keys that were typed ahead must not answer a question that the curator has yet to see.
        if (!QApplication::activeModalWidget())
            QApplication::sendEvent(top->focusWidget() ? top->focusWidget() : top, key.get());
    }
    isReplaying_ = false;
}

} // namespace tiebreak
