#include "ui/dialogs/problems_dialog.h"

#include "app/base/tr.h"
#include "ui/common/form_dialog.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QPushButton>
#include <QTreeWidget>

namespace tiebreak {

void showProblems(Session& session, QWidget* parent)
{
    const std::vector<Problem> problems = session.review.state().problems();
    auto* dialog = new FormDialog(Tr::tr("Problems"), {}, parent);
    auto* list = new QTreeWidget;
    list->setHeaderLabels({Tr::tr("File"), Tr::tr("Line"), Tr::tr("Problem")});
    list->setAccessibleName(dialog->windowTitle());
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setMinimumSize(QSize(58, 20) * list->fontMetrics().height());
    list->setColumnWidth(0, 12 * list->fontMetrics().height());
    list->setColumnWidth(1, 4 * list->fontMetrics().height());
    QList<QTreeWidgetItem*> items;
    QStringList lines;
    for (const Problem& problem : problems) {
        lines << problem.toString();
        items << new QTreeWidgetItem({QFileInfo(problem.file).fileName(),
                                      problem.line > 0 ? QString::number(problem.line) : QString(),
                                      problem.message.text()});
        items.back()->setToolTip(2, plainToolTip(lines.back()));
    }
    list->addTopLevelItems(items);
    list->resizeColumnToContents(2);

    const auto count = static_cast<int>(session.review.state().problemCount());
    QString summary = Tr::tr("%Ln problem(s). Tiebreak changes none of this in your files.", nullptr, count);
    if (count > items.size())
        summary += ' ' + Tr::tr("The first %L1 are listed.").arg(items.size());
    dialog->setContent(column(
        {TextLabel::paragraph(count == 0 ? Tr::tr("Every record was read without a problem.") : summary), list}));
    dialog->addButton(Tr::tr("Copy All"), [lines] { QApplication::clipboard()->setText(lines.join('\n')); });
    QObject::connect(list, &QTreeWidget::itemActivated, dialog,
                     [=, &session, index = session.review.snapshot()->index](QTreeWidgetItem* item) {
                         const Problem& problem = problems[list->indexOfTopLevelItem(item)];
                         if (!problem.skipped && problem.line > 0 &&
                             index->sharesRowsWith(*session.snapshot()->index)) {
                             session.navigator.goTo(problem.row);
                             dialog->close();
                         }
                     });
    dialog->open();
}

} // namespace tiebreak
