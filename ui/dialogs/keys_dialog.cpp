#include "ui/dialogs/keys_dialog.h"

#include "app/base/tr.h"
#include "ui/common/actions.h"
#include "ui/common/form_dialog.h"
#include "ui/common/preferences.h"
#include "ui/dialogs/command_list.h"
#include "widgets/key_catcher.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QMenuBar>
#include <QPushButton>

namespace tiebreak {
namespace {

/// Returns true for the keys that move around the window, which cannot become shortcuts.
bool isReserved(QKeyCombination key)
{
    static const QList<Qt::Key> reserved{Qt::Key_Tab,  Qt::Key_Backtab, Qt::Key_Up,   Qt::Key_Down,
                                         Qt::Key_Left, Qt::Key_Right,   Qt::Key_Space};
    return isPlainKey(key) && reserved.contains(key.key());
}

/// Returns a message if another action lost the key.
QString rebind(const QMenuBar& menuBar, QAction& action, const QKeySequence& key)
{
    QString consequence;
    for (QAction* other : actionsIn(menuBar)) {
        if (other != &action && !key.isEmpty() && other->shortcuts().contains(key)) {
            preferences::setKey(other->objectName(), {});
            consequence = Tr::tr("“%1” had that key, and now has none.").arg(other->iconText());
        }
    }
    preferences::setKey(action.objectName(), key);
    return consequence;
}

} // namespace

void changeKeys(const QMenuBar& menuBar, QWidget* parent)
{
    auto* dialog = new FormDialog(Tr::tr("Change Keys"), {}, parent);
    auto* commands = new CommandList(menuBar, false);
    auto* catcher = new KeyCatcher(Tr::tr("&Change the Key"), Tr::tr("Press a key, or Esc…"));
    auto* remove = new QPushButton(Tr::tr("&No Key"));
    TextLabel* notice = TextLabel::paragraph(Tr::tr("The commands for labeling are listed while a source is open."),
                                             theme::Tone::Muted);
    remove->setAutoDefault(false);
    dialog->setContent(column({commands, row({catcher, remove, Stretch{}}), notice}));
    catcher->setDefault(true);

    const auto conclude = [=, &menuBar](const QString& consequence) {
        for (QAction* action : actionsIn(menuBar))
            applyKeys(*action);
        commands->showKeys();
        commands->setFocus();
        notice->show(consequence, theme::Tone::Warning);
    };
    const auto give = [=, &menuBar](const QKeySequence& key) {
        if (!key.isEmpty() && isReserved(key[0]))
            conclude(Tr::tr("That key is needed for moving about the window."));
        else if (QAction* action = commands->current())
            conclude(rebind(menuBar, *action, key));
    };
    QObject::connect(commands, &CommandList::activated, catcher, &QPushButton::click);
    QObject::connect(catcher, &KeyCatcher::caught, dialog, give);
    QObject::connect(remove, &QPushButton::clicked, dialog, [=] { give({}); });
    dialog->addButton(Tr::tr("&Reset All"), [=] {
        preferences::resetKeys();
        conclude({});
    });
    commands->setFocus();
    dialog->open();
}

} // namespace tiebreak
