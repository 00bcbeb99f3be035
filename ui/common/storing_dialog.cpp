#include "ui/common/storing_dialog.h"

#include "ui/common/question_box.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>

namespace tiebreak {

StoringDialog::StoringDialog(LiveReview& review, const QString& title, QWidget* parent)
    : FormDialog(title, tr("&Save"), parent), review_(review)
{
    connect(new QShortcut(QKeyCombination(Qt::ControlModifier, Qt::Key_Return), this), &QShortcut::activated,
            acceptButton(), &QPushButton::click);
    connect(&review, &LiveReview::failed, this,
            [this](const QString& message) { tell(this, tr("It was not saved"), message); });
}

QPlainTextEdit* StoringDialog::makeTextBox(const QString& text, int lineCount)
{
    auto* box = new QPlainTextEdit(text);
    box->setTabChangesFocus(true);
    box->setMinimumHeight((lineCount + 1) * box->fontMetrics().lineSpacing());
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    return box;
}

} // namespace tiebreak
