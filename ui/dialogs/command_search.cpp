#include "ui/dialogs/command_search.h"

#include "app/base/tr.h"
#include "ui/common/form_dialog.h"
#include "ui/dialogs/command_list.h"
#include "widgets/layouts.h"

#include <QAction>
#include <QPushButton>

namespace tiebreak {

void searchCommands(const QMenuBar& menuBar, QWidget* parent)
{
    auto* dialog = new FormDialog(Tr::tr("Find a Command"), Tr::tr("Run"), parent);
    auto* commands = new CommandList(menuBar, true);
    dialog->setContent(column({commands}));
    QObject::connect(commands, &CommandList::activated, dialog, &QDialog::accept);
    QObject::connect(commands, &CommandList::currentChanged, dialog,
                     [=] { dialog->acceptButton()->setEnabled(commands->current()); });
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        // The command is queued to run after this dialog has closed, because it may open another.
        if (QAction* action = commands->current())
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    });
    commands->setFocus();
    dialog->open();
}

} // namespace tiebreak
