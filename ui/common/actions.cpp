#include "ui/common/actions.h"

#include "ui/common/preferences.h"

namespace tiebreak {
namespace {

constexpr const char* usualKeys = "usualKeys";

} // namespace

QAction* addAction(QMenu* menu, QObject* owner, const ActionSpec& spec, const std::function<void()>& run)
{
    return addAction(MenuSection{menu}, owner, spec, run);
}

QAction* addAction(const MenuSection& section, QObject* owner, const ActionSpec& spec, const std::function<void()>& run)
{
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(spec.id);
    action->setProperty(usualKeys, QVariant::fromValue(QList{spec.key, spec.secondKey}));
    applyKeys(*action);
    action->setAutoRepeat(false);
    QObject::connect(action, &QAction::triggered, owner, run);
    section.add(action);
    return action;
}

void applyKeys(QAction& action)
{
    const QHash<QString, QKeySequence> chosen = preferences::keys();
    auto keys = action.property(usualKeys).value<QList<QKeySequence>>();
    keys.removeIf([taken = chosen.values()](const QKeySequence& key) { return key.isEmpty() || taken.contains(key); });
    action.setShortcuts(chosen.contains(action.objectName()) ? QList{chosen[action.objectName()]} : keys);
    action.setShortcutContext(isPlainKey(action.shortcut()) ? Qt::WidgetShortcut : Qt::WindowShortcut);
}

bool isInView(const QObject& owned)
{
    if (qobject_cast<const QMenu*>(&owned) == nullptr && owned.isWidgetType())
        return static_cast<const QWidget&>(owned).isVisible();
    return owned.parent() && isInView(*owned.parent());
}

bool isAvailable(const QAction& action)
{
    return action.isEnabled() && isInView(action);
}

bool isPlainKey(const QKeySequence& key)
{
    if (key.isEmpty())
        return false;
    const bool isFunctionKey = key[0].key() >= Qt::Key_F1 && key[0].key() <= Qt::Key_F35;
    return !isFunctionKey && !(key[0].keyboardModifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
}

QList<QAction*> actionsIn(const QWidget& menu)
{
    QList<QAction*> all;
    for (QAction* action : menu.actions()) {
        if (const QMenu* submenu = action->menu())
            all << actionsIn(*submenu);
        else if (!action->isSeparator())
            all << action;
    }
    return all;
}

} // namespace tiebreak
