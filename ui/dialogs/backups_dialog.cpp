#include "ui/dialogs/backups_dialog.h"

#include "app/review/merge/restoring.h"
#include "ui/common/task_meter.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QPushButton>

namespace tiebreak {

BackupsDialog::BackupsDialog(LiveReview& review, QWidget* parent)
    : FormDialog(tr("Backups"), tr("&Restore"), parent),
      table_(new ReportView),
      failure_(TextLabel::paragraph({}, theme::Tone::Danger)),
      restoring_(review)
{
    table_->setObjectName("backups");
    table_->setAccessibleName(tr("Backups"));
    table_->setMinimumSize(QSize(30, 14) * fontMetrics().height());
    auto* meter = new TaskMeter;
    meter->watch(listing_, tr("Reading…"));
    meter->watch(restoring_, tr("Storing…"));
    setContent(column(
        {TextLabel::paragraph(tr("Every label is backed up at once, and Tiebreak offers that backup by itself if "
                                 "labels go missing. These are copies of it from earlier times, at most one an hour.")),
         TextLabel::paragraph(tr("Restoring makes a backup’s labels current again, and brings back its samples. Labels "
                                 "that it lacks stay. It counts as a merge, which the Audit tab can undo.")),
         table_, failure_, meter}));
    acceptButton()->setEnabled(false);
    listing_.start(
        [source = review.review()->source()](const Progress& progress) {
            const std::vector<EarlierBackup> backups = earlierBackups(source);
            return std::pair(backups, describeBackups(backups, progress));
        },
        [this](const std::pair<std::vector<EarlierBackup>, ReportTable>& listed) {
            backups_ = listed.first;
            table_->setPlaceholder(tr("There is no backup yet. The first label makes one."));
            table_->setTable(listed.second, 1);
            table_->selectRow(0);
            acceptButton()->setEnabled(!backups_.empty());
        },
        [this](const Error& error) { failure_->setText(error.text()); });
}

void BackupsDialog::accept()
{
    if (restoring_.isRunning() || !table_->currentIndex().isValid())
        return;
    restoring_.change(
        [path = backups_[table_->currentIndex().row()].path](Review& review, const Progress& progress) {
            return restoreEarlierBackup(review, path, progress);
        },
        [this](Count count) {
            Q_EMIT restored(tr("Restored %Ln label(s).", nullptr, static_cast<int>(count)));
            FormDialog::accept();
        },
        [this](const Error& error) { failure_->setText(error.text()); });
}

} // namespace tiebreak
