#include "ui/finding/id_dialog.h"

#include "app/query/identifiers.h"
#include "widgets/keys.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tiebreak {

IdDialog::IdDialog(Navigator& navigator, QWidget* parent)
    : FormDialog(tr("Find by Id or DOI"), tr("Show"), parent),
      navigator_(navigator),
      text_(new QPlainTextEdit),
      outcome_(TextLabel::paragraph())
{
    text_->setAccessibleName(windowTitle());
    text_->setTabChangesFocus(true);
    text_->setMinimumWidth(28 * fontMetrics().height());
    text_->installEventFilter(this);
    outcome_->setObjectName("ids.outcome");
    outcome_->setAlignment(Qt::AlignTop);
    outcome_->setFixedHeight(3 * fontMetrics().lineSpacing());
    setContent(column({TextLabel::paragraph(tr("Type one to go to its record, or paste a list to see only those.")),
                       text_, outcome_}));
    acceptButton()->setEnabled(false);
    text_->setFocus();

    connect(text_, &QPlainTextEdit::textChanged, this, &IdDialog::find);
    connect(&navigator, &Navigator::viewChanged, this, &IdDialog::find);
    connect(this, &QDialog::accepted, this, [this] {
        const ViewPtr& view = navigator_.view();
        if (found_.rows.size() == 1 && view && view->selection.contains(found_.rows.front()))
            navigator_.goTo(found_.rows.front());
        else
            navigator_.search(found_.query);
    });
}

bool IdDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (pressedKey(*event) != Qt::Key_Return || static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier))
        return FormDialog::eventFilter(watched, event);
    acceptsWhenFound_ = finding_.isRunning();
    acceptButton()->click();
    return true;
}

void IdDialog::find()
{
    acceptButton()->setEnabled(false);
    finding_.start(
        [snapshot = navigator_.snapshot(), pasted = text_->toPlainText()](const Progress& progress) {
            const IdentifierList list = readIdentifiers(*snapshot->index, pasted);
            return Found{list.query, list.query.isEmpty() ? Rows() : Selection(snapshot, list.query, progress).rows(),
                         list.unknown};
        },
        [this](Found found) { showFound(std::move(found)); },
        [this](const Error& error) { outcome_->setText(error.text()); });
}

void IdDialog::showFound(Found found)
{
    constexpr qsizetype mostNamed = 8;
    found_ = std::move(found);
    QString text = tr("Found %Ln record(s).", nullptr, static_cast<int>(found_.rows.size()));
    if (!found_.unknown.isEmpty())
        text += ' ' + tr("%Ln unknown: %1", nullptr, static_cast<int>(found_.unknown.size()))
                          .arg(found_.unknown.mid(0, mostNamed).join(", ").left(150));
    outcome_->show(text, found_.unknown.isEmpty() ? theme::Tone::Plain : theme::Tone::Warning);
    acceptButton()->setEnabled(!found_.rows.empty());
    if (std::exchange(acceptsWhenFound_, false) && found_.unknown.isEmpty())
        acceptButton()->click();
}

} // namespace tiebreak
