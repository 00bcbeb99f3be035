#include "ui/common/actions.h"

namespace tiebreak {

QAction* addAction(QMenu* menu, QObject* owner, const ActionSpec& spec, const std::function<void()>& run)
{
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(spec.id);
    action->setShortcut(spec.key);
    action->setShortcutContext(isPlainKey(spec.key) ? Qt::WidgetShortcut : Qt::WindowShortcut);
    action->setAutoRepeat(false);
    QObject::connect(action, &QAction::triggered, owner, run);
    menu->addAction(action);
    return action;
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
