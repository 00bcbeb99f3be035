#include "ui/common/name_dialog.h"

#include "app/base/tr.h"
#include "ui/common/form_dialog.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QLineEdit>
#include <QPushButton>

namespace tiebreak {

void askName(const NameRequest& request, QWidget* parent, const std::function<void(const QString&)>& onNamed)
{
    auto* dialog = new FormDialog({}, Tr::tr("Use This Name"), parent);
    auto* name = new QLineEdit(request.current);
    name->setAccessibleName(request.heading);
    name->setMinimumWidth(24 * name->fontMetrics().height());
    name->selectAll();
    TextLabel* objection = TextLabel::paragraph({}, theme::Tone::Danger);
    dialog->setContent(column(
        {TextLabel::heading(request.heading, 1.15), TextLabel::paragraph(request.explanation), name, objection}));
    const auto check = [=] {
        const QString typed = name->text().simplified();
        objection->setText(typed.isEmpty() ? QString() : request.objection(typed));
        dialog->acceptButton()->setEnabled(!typed.isEmpty() && objection->text().isEmpty());
    };
    check();
    QObject::connect(name, &QLineEdit::textChanged, dialog, check);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { onNamed(name->text().simplified()); });
    name->setFocus();
    dialog->open();
}

} // namespace tiebreak
