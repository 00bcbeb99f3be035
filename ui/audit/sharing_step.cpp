#include "ui/audit/sharing_step.h"

#include "app/output/export/export.h"
#include "app/review/merge/merge_log.h"
#include "ui/common/file_chooser.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/push_button.h"

#include <QFileInfo>

namespace tiebreak {

SharingStep::SharingStep(Session& session)
    : Step(session),
      merges_(new ReportView),
      pack_(makeButton(tr("Pack for Tie&break…"), this, [this] { choosePack("-blind.jsonl"); })),
      sheet_(makeButton(tr("Pack for E&xcel…"), this, [this] { choosePack("-blind.xlsx"); })),
      undo_(makeButton(tr("&Undo the Last Merge…"), this, [this] { Q_EMIT undoRequested(); }))
{
    merges_->setObjectName("audit.merges");
    merges_->setPlaceholder(tr("Nothing has been merged yet."));
    QPushButton* mergeButton = makeEditButton(tr("&Merge Labels…"), [this] { Q_EMIT mergeRequested(); });
    arrange(tr("A pack has the sample’s records, without predictions or labels, for a colleague to code and send back. "
               "For Excel, send only the workbook. For Tiebreak, send both files, which must stay in one folder."),
            row({sheet_, pack_, 12, mergeButton, undo_, Stretch{}}), makeCard(merges_, tr("Merges")));
    setFocusProxy(mergeButton);
}

StepStatus SharingStep::status() const
{
    const auto count = static_cast<int>(mergesInForce(*session().review.state().settings).size());
    return {count == 0 ? tr("If coders work apart") : tr("%Ln merge(s)", nullptr, count), count > 0};
}

void SharingStep::refresh()
{
    ReportTable table{{tr("File"), tr("When"), tr("Labels"), tr("Status")}};
    for (const LoggedMerge& logged : mergeLog(*session().review.state().settings)) {
        table.rows.push_back({ReportCell::ofText(logged.file),
                              ReportCell::ofText(locale().toString(logged.time, QLocale::ShortFormat)),
                              ReportCell::ofCount(logged.labelCount, {}),
                              ReportCell::ofText(logged.isUndone ? tr("Undone") : tr("Merged"))});
    }
    merges_->setTable(table);
    for (QPushButton* button : {pack_, sheet_})
        button->setEnabled(study() != nullptr);
    undo_->setEnabled(session().review.isWritable() && !mergesInForce(*session().review.state().settings).empty());
}

void SharingStep::choosePack(const QString& ending)
{
    chooseNewFile(this, tr("Export a Blind Pack"), suggestPath(ending),
                  [this](const QString& path) { exportPack(path); });
}

void SharingStep::exportPack(const QString& path)
{
    Rows rows(study()->records().size());
    std::ranges::transform(study()->records(), rows.begin(), &DrawnRecord::row);
    const ExportRequest request{
        .path = path, .format = formatOfPath(path).value_or(ExportFormat::JsonLines), .isBlind = true};
    packing_.start([=, review = session().review.review(), shown = study()->snapshot()](
                       const Progress& progress) { return exportFromReview(*review, *shown, rows, request, progress); },
                   [this, request](const ExportCounts& counts) { Q_EMIT succeeded(describePack(counts, request)); },
                   onError());
}

} // namespace tiebreak
