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

/// A stretch of a menu, which keeps related actions together whichever pane adds them, and whenever.
struct MenuSection {
    QMenu* menu = nullptr;
    /// The separator that ends it; null for the menu's end.
    QAction* end = nullptr;

    /// Starts one after what the menu has so far.
    static MenuSection appendedTo(QMenu* menu) { return {menu, menu->addSeparator()}; }
    void add(QAction* action) const { menu->insertAction(end, action); }
};

/// Adds an action that lives as long as `owner`. A key without Ctrl or Alt is left to the KeyRouter.
QAction* addAction(const MenuSection& section, QObject* owner, const ActionSpec& spec,
                   const std::function<void()>& run);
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
    /// In the File menu, what is done with an open source.
    MenuSection source;
    QMenu* edit = nullptr;
    QMenu* label = nullptr;
    // The View menu, from top to bottom.
    MenuSection tabs;
    MenuSection modes;
    MenuSection viewOfTable;
    MenuSection viewOfRecord;
    MenuSection display;
};

} // namespace tiebreak
