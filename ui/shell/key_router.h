#pragma once

#include <QAbstractNativeEventFilter>
#include <QKeyEvent>
#include <QMainWindow>

#include <deque>
#include <memory>

namespace tiebreak {

/// Makes one-key actions work wherever the curator is not typing, and keeps keys that come while a label is being
/// saved.
class KeyRouter : public QObject, public QAbstractNativeEventFilter {
    Q_OBJECT

public:
    explicit KeyRouter(QMainWindow* window);

    /// While this is set, key presses are queued. Clearing it delivers them in order.
    void setHolding(bool holding);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool nativeEventFilter(const QByteArray& eventType, void* message, qintptr* result) override;

private:
    bool takeLateKey(const QObject* receiver, const QEvent* event);
    bool runsPastChoices(const QKeyEvent& event);
    QAction* actionFor(const QKeyEvent& event, const QWidget& target) const;
    void replay();

    QMainWindow* window_;
    bool isHolding_ = false;
    bool isReplaying_ = false;
    bool isKeyLate_ = false;
    std::deque<std::unique_ptr<QKeyEvent>> held_;
};

} // namespace tiebreak
