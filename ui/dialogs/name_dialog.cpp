#include "ui/dialogs/name_dialog.h"

#include "app/base/tr.h"
#include "app/labels/snapshot.h"
#include "ui/dialogs/form_dialog.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"

#include <QLineEdit>
#include <QPushButton>

namespace tiebreak {

void askCuratorName(const Codebook& codebook, const QString& current, QWidget* parent,
                    const std::function<void(const QString&)>& onNamed)
{
    auto* dialog = new FormDialog(Tr::tr("Your Name"), Tr::tr("Use This Name"), parent);
    auto* name = new QLineEdit(current);
    name->setAccessibleName(dialog->windowTitle());
    name->setMinimumWidth(24 * name->fontMetrics().height());
    name->selectAll();
    TextLabel* objection = TextLabel::paragraph({}, theme::Tone::Danger);
    dialog->setContent(
        column({TextLabel::heading(Tr::tr("Who is labeling?"), 1.15),
                TextLabel::paragraph(Tr::tr("Each label carries its curator’s name, into the records and "
                                            "into exports. Initials or a code such as coder1 will do.")),
                name, objection}));
    const auto check = [=] {
        const QString text = checkCuratorName(codebook, name->text().simplified());
        objection->setText(name->text().isEmpty() ? QString() : text);
        dialog->acceptButton()->setEnabled(text.isEmpty());
    };
    check();
    QObject::connect(name, &QLineEdit::textChanged, dialog, check);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { onNamed(name->text()); });
    name->setFocus();
    dialog->open();
}

} // namespace tiebreak
