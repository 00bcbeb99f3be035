#pragma once

#include <QAction>
#include <QMenu>

#include <functional>

namespace tiebreak {

struct ActionSpec {
    /// Identifies the action in the settings, so it must never change or be translated.
    QString id;
    QString text;
    /// The default shortcut, which the curator can change.
    QKeySequence key;
    QKeySequence secondKey;
};

/// A part of a menu. It keeps related actions together, in whatever order the panes add them.
struct MenuSection {
    QMenu* menu = nullptr;
    /// The separator after the section. Null if the section is the last of its menu.
    QAction* end = nullptr;

    /// Starts a section after the menu's existing items.
    static MenuSection appendedTo(QMenu* menu) { return {menu, menu->addSeparator()}; }
    void add(QAction* action) const { menu->insertAction(end, action); }
};

/// Adds an action that lives as long as `owner`. A key without Ctrl or Alt is left to the KeyRouter.
QAction* addAction(const MenuSection& section, QObject* owner, const ActionSpec& spec,
                   const std::function<void()>& run);
QAction* addAction(QMenu* menu, QObject* owner, const ActionSpec& spec, const std::function<void()>& run);
/// Gives the action the shortcut that the curator has chosen, or else its default ones.
void applyKeys(QAction& action);
/// Whether the widget that owns it is on screen.
bool isInView(const QObject& owned);
/// Returns true if the action is enabled and its pane is visible.
bool isAvailable(const QAction& action);
bool isPlainKey(const QKeySequence& key);
/// Every action in a menu or menu bar, those of submenus included.
QList<QAction*> actionsIn(const QWidget& menu);

/// The window's menus, for its pages to add to.
struct Menus {
    /// The section of the File menu for actions on the open source.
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
