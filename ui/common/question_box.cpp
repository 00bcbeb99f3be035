#include "ui/common/question_box.h"

#include "app/base/tr.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QDialog>
#include <QPushButton>

namespace tiebreak {

void ask(QWidget* parent, const QString& question, const QString& explanation, const std::vector<Reply>& replies)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("question");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QBoxLayout* buttons = row({Stretch{}});
    for (std::size_t at = 0; at < replies.size(); ++at) {
        auto* button = new QPushButton(replies[at].text);
        QObject::connect(button, &QPushButton::clicked, dialog,
                         [dialog, at] { dialog->done(static_cast<int>(at) + 1); });
        buttons->addWidget(button);
    }
    TextLabel* text = TextLabel::paragraph(explanation);
    text->setMinimumWidth(32 * text->fontMetrics().height());
    dialog->setLayout(column({TextLabel::heading(question, 1.15), text, 4, buttons}, 10, {18, 16, 18, 14}));
    QObject::connect(dialog, &QDialog::finished, parent, [replies](int result) {
        (result == QDialog::Rejected ? replies.back() : replies[result - 1]).act();
    });
    auto* first = dialog->findChild<QPushButton*>();
    first->setDefault(true);
    first->setFocus();
    dialog->open();
}

void tell(QWidget* parent, const QString& heading, const QString& explanation)
{
    ask(parent, heading, explanation, {{Tr::tr("Close"), [] {}}});
}

} // namespace tiebreak
