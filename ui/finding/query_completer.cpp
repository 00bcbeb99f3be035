#include "ui/finding/query_completer.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QStandardItemModel>
#include <QTreeView>

namespace tiebreak {

QueryCompleter::QueryCompleter(const Navigator& navigator, QLineEdit* edit)
    : QCompleter(edit), navigator_(navigator), edit_(edit), items_(new QStandardItemModel(this))
{
    auto* list = new QTreeView;
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    setModel(items_);
    setPopup(list);
    setWidget(edit);
    setCompletionMode(UnfilteredPopupCompletion);
    setMaxVisibleItems(12);
    connect(this, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { insert(index.row()); });
}

void QueryCompleter::offer()
{
    finding_.start([snapshot = navigator_.snapshot(), typed = edit_->text().left(edit_->cursorPosition())](
                       const Progress& progress) { return completeQuery(snapshot, typed, progress); },
                   [this](Completions completions) { showOffers(std::move(completions)); },
                   [this](const Error&) { dismiss(); });
}

void QueryCompleter::dismiss()
{
    finding_.cancel();
    popup()->hide();
}

void QueryCompleter::showOffers(Completions completions)
{
    shown_ = std::move(completions);
    items_->setRowCount(0);
    for (const Completions::Item& item : shown_.items) {
        auto* description = new QStandardItem(item.description);
        description->setForeground(edit_->palette().placeholderText());
        items_->appendRow({new QStandardItem(item.text), description});
    }
    if (shown_.items.empty() || !edit_->hasFocus()) {
        dismiss();
        return;
    }
    const int width = std::min(edit_->width(), 36 * edit_->fontMetrics().height());
    static_cast<QTreeView*>(popup())->setColumnWidth(0, width / 2);
    complete(QRect(0, 0, width, edit_->height()));
    popup()->setCurrentIndex({});
}

bool QueryCompleter::take(bool orFirst)
{
    const QModelIndexList selected = popup()->selectionModel()->selectedIndexes();
    if (!popup()->isVisible() || (selected.isEmpty() && !orFirst))
        return false;
    insert(selected.isEmpty() ? 0 : selected.front().row());
    return true;
}

void QueryCompleter::insert(int row)
{
    dismiss();
    if (row < 0 || row >= std::ssize(shown_.items))
        return;
    const auto start = static_cast<int>(shown_.span.start);
    edit_->setSelection(start, std::max(0, edit_->cursorPosition() - start));
    edit_->insert(shown_.items[row].text);
}

} // namespace tiebreak
