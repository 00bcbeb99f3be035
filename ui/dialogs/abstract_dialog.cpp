#include "ui/dialogs/abstract_dialog.h"

#include "app/base/text.h"
#include "app/review/abstract_commands.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace tiebreak {

AbstractDialog::AbstractDialog(Session& session, Row row, QWidget* parent)
    : StoringDialog(session.review, tr("Paste or Correct the Abstract"), parent),
      record_(identify(*session.snapshot()->index, row)),
      curator_(session.labeler.curator().toStdString()),
      text_(makeTextBox(toQString(session.snapshot()->abstract(row)), 18))
{
    TextLabel* title = TextLabel::heading(elided(toQString(record_.title).simplified(), 200));
    title->setWordWrap(true);
    text_->setAccessibleName(tr("Abstract"));
    text_->setMinimumWidth(40 * fontMetrics().height());
    setContent(
        column({title, Grow{text_},
                TextLabel::paragraph(tr("Your version is kept in the review file, and the source is not changed."),
                                     theme::Tone::Muted)}));
    if (session.snapshot()->labels.at(row).writtenAbstract) {
        addButton(tr("&Withdraw This Version"), [this] { storeAndClose(WriteAbstract{record_, curator_}); });
    }
    text_->setFocus();
}

void AbstractDialog::accept()
{
    if (text_->document()->isModified())
        storeAndClose(WriteAbstract{record_, curator_, text_->toPlainText()});
    else
        done(Accepted);
}

} // namespace tiebreak
