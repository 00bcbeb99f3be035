#include "ui/common/form_dialog.h"

#include "widgets/layouts.h"
#include "widgets/tab_order.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace tiebreak {

FormDialog::FormDialog(const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent), buttons_(new QDialogButtonBox(this))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    if (!acceptText.isEmpty()) {
        accept_ = buttons_->addButton(acceptText, QDialogButtonBox::AcceptRole);
        accept_->setDefault(true);
    }
    buttons_->addButton(accept_ ? tr("Cancel") : tr("Close"), QDialogButtonBox::RejectRole);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::setContent(QLayout* content)
{
    setLayout(column({content, buttons_}, 12, {16, 14, 16, 12}));
}

void FormDialog::makeCancelDefault()
{
    for (QPushButton* button : buttons_->findChildren<QPushButton*>()) {
        if (buttons_->buttonRole(button) == QDialogButtonBox::RejectRole) {
            button->setDefault(true);
            button->setFocus();
        }
    }
}

bool FormDialog::focusNextPrevChild(bool next)
{
    return moveFocusInLayoutOrder(*this, next);
}

QPushButton* FormDialog::addButton(const QString& text, const std::function<void()>& onClick)
{
    QPushButton* button = buttons_->addButton(text, QDialogButtonBox::ResetRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, onClick);
    return button;
}

} // namespace tiebreak
