#pragma once

#include <QAction>
#include <QMenu>

#include <functional>

namespace tiebreak {

struct ActionSpec {
    /// Stable, and never translated.
    QString id;
    QString text;
    /// Until the curator chooses another.
    QKeySequence key;
    QKeySequence secondKey;
};

/// Adds an action that lives as long as `owner`. A key without Ctrl or Alt is left to the KeyRouter.
QAction* addAction(QMenu* menu, QObject* owner, const ActionSpec& spec, const std::function<void()>& run);
/// Gives it the key that the curator has chosen, else its usual ones.
void applyKeys(QAction& action);
/// Whether it is enabled, and the pane that it belongs to is showing.
bool isAvailable(const QAction& action);
bool isPlainKey(const QKeySequence& key);
/// Every action in a menu or menu bar, those of submenus included.
QList<QAction*> actionsIn(const QWidget& menu);

/// The window's menus, for its pages to add to.
struct Menus {
    QMenu* file = nullptr;
    /// Ends the place in `file` for what is done with an open source.
    QAction* fileSeparator = nullptr;
    QMenu* edit = nullptr;
    QMenu* label = nullptr;
    QMenu* view = nullptr;
};

} // namespace tiebreak
