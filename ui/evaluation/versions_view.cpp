#include "ui/evaluation/versions_view.h"

#include "app/analysis/slices/slices.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace tiebreak {

VersionsView::VersionsView(const QString& source)
    : older_(new QComboBox),
      newer_(new QComboBox),
      verdict_(TextLabel::paragraph()),
      check_(new QPushButton(tr("Check What It &Broke"))),
      byClass_(new ReportView),
      bySlice_(new ReportView)
{
    verdict_->setObjectName("evaluation.verdict");
    byClass_->setObjectName("evaluation.changes");
    bySlice_->setObjectName("evaluation.changed_slices");
    auto* classCard = new Card(byClass_, source);
    auto* sliceCard = new Card(bySlice_, source);
    classCard->setTitle(tr("By class"));
    sliceCard->setTitle(tr("By group"), cautionOnSlices());
    for (Card* card : {classCard, sliceCard})
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(column(
        {row({labeled(tr("Fr&om"), older_), labeled(tr("&to"), newer_), Grow{verdict_}, check_}, 10, {8, 4, 6, 0}),
         Grow{holding(row({Grow{classCard, 44}, Grow{sliceCard, 56}}, 4))}},
        4));
    for (QComboBox* chooser : {older_, newer_}) {
        chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(chooser, &QComboBox::activated, this, [this, chooser] {
            // Choosing the same rater twice swaps the two.
            if (older_->currentIndex() == newer_->currentIndex())
                (chooser == older_ ? newer_ : older_)
                    ->setCurrentIndex(
                        static_cast<int>(chooser == older_ ? std::get<1>(computed_) : std::get<2>(computed_)));
            refresh();
        });
    }
    for (const ReportView* table : {byClass_, bySlice_})
        connect(table, &ReportView::queryChosen, this, &VersionsView::queryChosen);
    connect(check_, &QPushButton::clicked, this, [this] { Q_EMIT brokenRequested(versions()); });
}

Versions VersionsView::versions() const
{
    return {static_cast<std::size_t>(older_->currentIndex()), static_cast<std::size_t>(newer_->currentIndex())};
}

void VersionsView::listRaters()
{
    const QVariant older = older_->currentData();
    const QVariant newer = newer_->currentData();
    for (QComboBox* chooser : {older_, newer_}) {
        chooser->clear();
        for (const Rater& listed : evaluation().raters())
            chooser->addItem(listed.label, QString::fromStdString(listed.name));
    }
    const Versions usual = board()->usualVersions().value();
    const bool areKept = older_->findData(older) >= 0 && newer_->findData(newer) >= 0;
    older_->setCurrentIndex(areKept ? older_->findData(older) : static_cast<int>(usual.older));
    newer_->setCurrentIndex(areKept ? newer_->findData(newer) : static_cast<int>(usual.newer));
}

void VersionsView::refresh()
{
    if (!board()->usualVersions())
        return;
    listRaters();
    const Versions chosen = versions();
    const std::tuple wanted(board(), chosen.older, chosen.newer);
    if (std::exchange(computed_, wanted) == wanted && (task().isRunning() || !bySlice_->table().columns.isEmpty()))
        return;
    const Changes changes = changesBetween(evaluation(), chosen);
    verdict_->setText(describe(evaluation(), chosen, changes));
    check_->setVisible(changes.broken > 0 && board()->hasMistakeQueues());
    byClass_->setTable(changesByClassTable(evaluation(), chosen));
    bySlice_->setPlaceholder(tr("Searching…"));
    bySlice_->setTable({});
    start(
        [shown = board(), chosen](const Progress& progress) {
            return changesBySliceTable(shown->evaluation, chosen, changesBySlice(shown->evaluation, chosen, progress));
        },
        [this](ReportTable table) {
            bySlice_->setPlaceholder(tr("No group of records stands out by more than chance would explain."));
            bySlice_->setTable(std::move(table));
        });
}

} // namespace tiebreak
