#include "ui/review/coders_pane.h"

#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"

#include <QHeaderView>

namespace tiebreak {

CodersPane::CodersPane(Session& session, QWidget* parent) : QWidget(parent), session_(session), table_(new ReportView)
{
    table_->setObjectName("coders");
    table_->setFocusPolicy(Qt::TabFocus);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    auto* card = new Card(table_, session.source());
    if (session.codebook().screening)
        card->setTitle(tr("The screeners’ decisions"));
    else
        card->setTitle(tr("The coders’ answers"),
                       tr("Click an answer to take it, or press a coder’s number to take all of theirs."));
    setLayout(row({card}));
    connect(table_, &QAbstractItemView::clicked, this, &CodersPane::take);
    connect(&session.labeler, &Labeler::formChanged, this, &CodersPane::refresh);
}

void CodersPane::refresh()
{
    const std::optional<Row> row = session_.navigator.current();
    sheet_ = row ? makeCodersSheet(*session_.snapshot(), *row, session_.labeler.form()) : CodersSheet();
    table_->setTable(sheet_.table);
}

void CodersPane::take(const QModelIndex& cell)
{
    if (cell.row() >= std::ssize(sheet_.questions) || cell.column() < 1 || cell.column() > std::ssize(sheet_.coders))
        return;
    const LabelPtr coder = sheet_.coders[cell.column() - 1];
    // Each answer renews the sheet, so the loop needs a copy.
    for (const QuestionIndex question : std::vector(sheet_.questions[cell.row()]))
        session_.labeler.answer(question, {coder->form.answer(question), std::string(personIn(coder->raterId))});
}

} // namespace tiebreak
