#include "ui/common/checklist_dialog.h"

#include "app/base/tr.h"
#include "ui/common/form_dialog.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace tiebreak {
namespace {

constexpr int keyRole = Qt::UserRole;

void fill(QListWidget& list, std::vector<Checklist::Item> items, const QStringList& checked, bool checkedFirst)
{
    if (checkedFirst)
        std::ranges::stable_sort(items, {}, [&](const Checklist::Item& item) {
            return static_cast<std::size_t>(checked.indexOf(item.key));
        });
    list.clear();
    for (const Checklist::Item& item : items) {
        auto* row = new QListWidgetItem(item.label);
        row->setData(keyRole, item.key);
        row->setToolTip(plainToolTip((item.key + '\n' + item.help).trimmed()));
        row->setCheckState(checked.contains(item.key) ? Qt::Checked : Qt::Unchecked);
        list.addItem(row);
    }
    list.setCurrentRow(0);
}

QStringList checkedIn(const QListWidget& list)
{
    QStringList keys;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            keys << list.item(row)->data(keyRole).toString();
    }
    return keys;
}

} // namespace

void showChecklist(const Checklist& checklist, QWidget* parent, const std::function<void(const QStringList&)>& onChosen)
{
    constexpr std::size_t longestShortList = 15;
    const bool isLong = checklist.items.size() > longestShortList;
    auto* dialog = new FormDialog(checklist.title, Tr::tr("Apply"), parent);
    auto* filter = new QLineEdit;
    auto* list = new QListWidget;
    filter->setPlaceholderText(Tr::tr("Type to find"));
    filter->setAccessibleName(filter->placeholderText());
    list->setAccessibleName(checklist.title);
    list->setMinimumSize(QSize(26, isLong ? 24 : 10) * list->fontMetrics().height());
    fill(*list, checklist.items, checklist.checked, isLong);
    dialog->setContent(column({TextLabel::paragraph(checklist.explanation), filter, list}));
    filter->setVisible(isLong);
    (isLong ? static_cast<QWidget*>(filter) : list)->setFocus();

    QObject::connect(filter, &QLineEdit::textChanged, list, [list](const QString& text) {
        for (int row = 0; row < list->count(); ++row) {
            const QListWidgetItem& item = *list->item(row);
            list->setRowHidden(
                row, !(item.text() + ' ' + item.data(keyRole).toString()).contains(text, Qt::CaseInsensitive));
        }
    });
    QObject::connect(list, &QListWidget::itemChanged, dialog,
                     [=] { dialog->acceptButton()->setEnabled(!checkedIn(*list).isEmpty()); });
    dialog->addButton(Tr::tr("Reset"), [=] {
        filter->clear();
        fill(*list, checklist.items, checklist.defaults, isLong);
        dialog->acceptButton()->setEnabled(true);
    });
    if (isLong) {
        dialog->addButton(Tr::tr("&None"), [=] {
            for (int row = 0; row < list->count(); ++row)
                list->item(row)->setCheckState(Qt::Unchecked);
        });
    }
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { onChosen(checkedIn(*list)); });
    dialog->open();
}

} // namespace tiebreak
