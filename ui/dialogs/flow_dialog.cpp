#include "ui/dialogs/flow_dialog.h"

#include "app/analysis/flow/screening_flow.h"
#include "app/base/task.h"
#include "app/base/tr.h"
#include "ui/common/form_dialog.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>

namespace tiebreak {

void showScreeningFlow(const SnapshotPtr& snapshot, QWidget* parent)
{
    const QuestionIndex flag = screeningFlag(snapshot->codebook()).value();
    auto* dialog = new FormDialog(Tr::tr("PRISMA Counts"), {}, parent);
    auto* view = new ReportView;
    view->setObjectName("flow");
    view->setMinimumSize(QSize(26, 18) * view->fontMetrics().height());
    auto* card = new Card(view, snapshot->index->source());
    card->setTitle(Tr::tr("By the final answer to “%1”").arg(snapshot->codebook().questions[flag].label));
    dialog->setContent(
        column({card, TextLabel::paragraph(Tr::tr("Copies of one work count once. Nothing is removed from your file."),
                                           theme::Tone::Muted)}));
    QObject::connect(dialog->addButton(Tr::tr("&Copy")), &QPushButton::clicked, dialog, [view] {
        QString text;
        for (const std::vector<ReportCell>& row : view->table().rows)
            text += row[0].text + '\t' + QString::fromStdString(row[1].raw) + '\n';
        QApplication::clipboard()->setText(text);
    });
    (new Task(dialog))
        ->start([=](const Progress&) { return screeningFlow(*snapshot, flag); },
                [view](ReportTable table) { view->setTable(std::move(table)); },
                [view](const Error& error) { view->setPlaceholder(error.text()); });
    dialog->open();
}

} // namespace tiebreak
