#include "ui/dialogs/command_list.h"

#include "app/base/text.h"
#include "ui/common/actions.h"
#include "widgets/key_cap.h"
#include "widgets/keys.h"
#include "widgets/layouts.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

namespace tiebreak {

CommandList::CommandList(const QMenuBar& menuBar, bool onlyAvailable, QWidget* parent)
    : QWidget(parent), filter_(new QLineEdit), list_(new QTreeWidget)
{
    filter_->setPlaceholderText(tr("Type part of a command’s name"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->installEventFilter(this);
    list_->setObjectName("commands");
    list_->setAccessibleName(tr("Commands"));
    list_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Key")});
    list_->setRootIsDecorated(false);
    list_->setMinimumSize(QSize(38, 20) * fontMetrics().height());
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (QAction* action : actionsIn(menuBar)) {
        if (action->objectName().isEmpty() || !action->isVisible() || (onlyAvailable && !isAvailable(*action)))
            continue;
        const auto* menu = qobject_cast<QMenu*>(action->associatedObjects().value(0));
        actions_.emplace_back(action);
        list_->addTopLevelItem(
            new QTreeWidgetItem({action->iconText(), menu ? menu->menuAction()->iconText() : QString()}));
    }
    setLayout(column({filter_, list_}));
    setFocusProxy(filter_);
    showKeys();
    narrow({});
    connect(filter_, &QLineEdit::textChanged, this, &CommandList::narrow);
    connect(list_, &QTreeWidget::currentItemChanged, this, &CommandList::currentChanged);
    connect(list_, &QTreeWidget::itemDoubleClicked, this, &CommandList::activated);
}

QAction* CommandList::current() const
{
    return list_->currentItem() ? actions_[list_->indexOfTopLevelItem(list_->currentItem())].data() : nullptr;
}

void CommandList::showKeys()
{
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        if (actions_[row])
            list_->topLevelItem(row)->setText(2, keyOf(*actions_[row]));
    }
}

void CommandList::narrow(const QString& typed)
{
    const auto plain = [](const QString& text) { return toQString(folded(text.toStdString())); };
    const QStringList words = plain(typed).split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* best = nullptr;
    const auto beginsSo = [&](const QTreeWidgetItem* item) { return plain(item->text(0)).startsWith(words.value(0)); };
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        const QString text = plain(item->text(0) + ' ' + item->text(1));
        item->setHidden(!std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); }));
        if (!item->isHidden() && (!best || (beginsSo(item) && !beginsSo(best))))
            best = item;
    }
    list_->setCurrentItem(best);
}

bool CommandList::eventFilter(QObject* watched, QEvent* event)
{
    if (!movesInList(pressedKey(*event)))
        return QWidget::eventFilter(watched, event);
    QApplication::sendEvent(list_, event);
    return true;
}

} // namespace tiebreak
