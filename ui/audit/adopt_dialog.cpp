#include "ui/audit/adopt_dialog.h"

#include "app/analysis/audit/adoption.h"
#include "app/analysis/audit/progress_tables.h"
#include "ui/audit/sample_options.h"
#include "ui/common/task_meter.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QPushButton>

namespace tiebreak {

AdoptDialog::AdoptDialog(LiveReview& review, QString path, QWidget* parent)
    : FormDialog(tr("Adopt a Sample"), tr("&Adopt"), parent),
      snapshot_(review.snapshot()),
      path_(std::move(path)),
      options_(new SampleOptions(*snapshot_)),
      strata_(new ReportView),
      objection_(TextLabel::paragraph({}, theme::Tone::Danger)),
      storing_(review)
{
    strata_->setAccessibleName(tr("Strata"));
    strata_->setMinimumSize(QSize(38, 12) * fontMetrics().height());
    auto* meter = new TaskMeter;
    meter->watch(reading_, tr("Reading…"));
    meter->watch(storing_, tr("Storing…"));
    setContent(
        column({TextLabel::paragraph(tr("The records must have been drawn at random within each stratum. The seed "
                                        "shuffles them, unless the table has a column “order”.")),
                options_, strata_, objection_, meter},
               8));
    connect(options_, &SampleOptions::changed, this, &AdoptDialog::check);
    check();
    reading_.start([index = snapshot_->index,
                    path = path_](const Progress& progress) { return adoptSample(*index, path, {}, progress); },
                   [this](const DrawnSample& drawn) {
                       strata_->setTable(designTable(drawn.sample));
                       check();
                   },
                   [this](const Error& error) { refuse(error); });
}

void AdoptDialog::check()
{
    const bool isRead = !strata_->table().rows.empty();
    if (isRead)
        objection_->setText(checkSampleName(*snapshot_, options_->design().name).text());
    acceptButton()->setEnabled(isRead && objection_->text().isEmpty());
}

void AdoptDialog::refuse(const Error& error)
{
    objection_->setText(error.text());
}

void AdoptDialog::accept()
{
    if (storing_.isRunning())
        return;
    storing_.change(
        [index = snapshot_->index, path = path_, design = options_->design()](Review& review,
                                                                              const Progress& progress) {
            review.submit(StoreSample{index, adoptSample(*index, path, design, progress)});
            return design.name;
        },
        [this](const QString& name) {
            Q_EMIT adopted(name);
            FormDialog::accept();
        },
        [this](const Error& error) { refuse(error); });
}

} // namespace tiebreak
