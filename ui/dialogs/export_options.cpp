#include "ui/dialogs/export_options.h"

#include "app/base/text.h"
#include "app/labels/reference.h"
#include "app/output/export/table_columns.h"
#include "ui/common/checklist_dialog.h"
#include "widgets/layouts.h"
#include "widgets/push_button.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace tiebreak {

ExportOptions::ExportOptions(SnapshotPtr snapshot, QFormLayout* form, QWidget* dialog)
    : QObject(dialog),
      snapshot_(std::move(snapshot)),
      form_(form),
      rater_(new QComboBox),
      columnsButton_(makeButton(tr("All columns…"), this, [this] { chooseColumns(); })),
      splits_(new QCheckBox(tr("Split the labeled ones for &training, validation and test"))),
      stratum_(new QComboBox),
      seed_(new QSpinBox),
      card_(new QCheckBox(tr("Add a &data card: source, query, classes and checksum"))),
      abstracts_(new QCheckBox(tr("Include fetched and pasted a&bstracts, which are their publishers’ text"))),
      samples_(new QCheckBox(tr("Include the records of a&udit samples, and their duplicates"))),
      untaken_(new QCheckBox(tr("&Leave out the answers that were taken from a teacher")))
{
    for (const Rater& rater : snapshot_->raters()) {
        if (!rater.isInRecords())
            rater_->insertItem(rater.kind == RaterKind::Final ? 0 : rater_->count(), rater.label,
                               toQString(rater.name));
    }
    rater_->setCurrentIndex(0);
    columnsButton_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QWidget* splitControls = makeSplitControls();
    form->addRow(tr("Labels &of:"), rater_);
    form->addRow(tr("&Columns:"), columnsButton_);
    form->addRow(QString(), samples_);
    form->addRow(QString(), untaken_);
    form->addRow(QString(), splits_);
    form->addRow(QString(), splitControls);
    form->addRow(QString(), card_);
    form->addRow(QString(), abstracts_);
    splitControls->setEnabled(false);

    connect(splits_, &QCheckBox::toggled, splitControls, &QWidget::setEnabled);
    for (const QCheckBox* box : {splits_, abstracts_, card_, samples_, untaken_})
        connect(box, &QCheckBox::toggled, this, &ExportOptions::changed);
    connect(rater_, &QComboBox::currentIndexChanged, this, &ExportOptions::changed);
}

QWidget* ExportOptions::makeSplitControls()
{
    QBoxLayout* layout = row({}, 4);
    const QStringList names{tr("Training share"), tr("Validation share"), tr("Test share")};
    for (std::size_t part = 0; part < shares_.size(); ++part) {
        shares_[part] = new QSpinBox;
        shares_[part]->setRange(part == 0 ? 1 : 0, 100);
        shares_[part]->setValue(static_cast<int>(SplitPlan().shares[part]));
        shares_[part]->setToolTip(names[static_cast<qsizetype>(part)]);
        shares_[part]->setAccessibleName(shares_[part]->toolTip());
        connect(shares_[part], &QSpinBox::valueChanged, this, &ExportOptions::changed);
        layout->addWidget(shares_[part]);
    }
    for (const Question& question : snapshot_->codebook().questions)
        stratum_->addItem(tr("Balance by %1").arg(question.label));
    seed_->setPrefix(tr("Seed: "));
    seed_->setRange(0, 999999);
    seed_->setValue(1);
    connect(stratum_, &QComboBox::currentIndexChanged, this, &ExportOptions::changed);
    connect(seed_, &QSpinBox::valueChanged, this, &ExportOptions::changed);
    layout->addWidget(stratum_, 1);
    layout->addWidget(seed_);
    return holding(layout);
}

void ExportOptions::showFor(ExportFormat format, bool isTraining)
{
    if (isTraining && !isTraining_)
        stratum_->setCurrentIndex(static_cast<int>(firstReferenceQuestion(*snapshot_)));
    isTraining_ = isTraining;
    form_->setRowVisible(samples_, isTraining && !snapshot_->samples.empty());
    form_->setRowVisible(untaken_, isTraining && !snapshot_->codebook().teachers.empty() &&
                                       !snapshot_->labels.raterIds().empty());
    form_->setRowVisible(rater_, format == ExportFormat::Labels);
    form_->setRowVisible(columnsButton_, isTable(format) && !isTraining);
    form_->setRowVisible(abstracts_, snapshot_->hasAbstracts && format != ExportFormat::Labels);
}

void ExportOptions::applyTo(ExportRequest& request) const
{
    request.rater = rater_->currentData().toString().toStdString();
    request.columns = isTable(request.format) && !isTraining_ ? columns_ : QStringList();
    if (isTraining_)
        request.training = {samples_->isChecked(), !untaken_->isChecked()};
    request.withCard = card_->isChecked();
    request.withAbstracts = abstracts_->isChecked();
    if (!splits_->isChecked())
        return;
    request.split = {.seed = static_cast<std::uint64_t>(seed_->value()),
                     .stratifiedBy = static_cast<QuestionIndex>(stratum_->currentIndex())};
    std::ranges::transform(shares_, request.split->shares.begin(),
                           [](const QSpinBox* share) { return static_cast<unsigned>(share->value()); });
}

void ExportOptions::chooseColumns()
{
    Checklist list{.title = tr("Columns"), .explanation = tr("Tick the columns that the table should have.")};
    for (const TableColumn& column : tableColumns(abstracts_->isChecked() ? snapshot_ : withoutAbstracts(*snapshot_))) {
        list.items.push_back({toQString(column.name), toQString(column.name)});
        list.defaults << toQString(column.name);
    }
    list.checked = columns_.isEmpty() ? list.defaults : columns_;
    showChecklist(list, columnsButton_->window(), [this](const QStringList& names) {
        columns_ = names;
        columnsButton_->setText(tr("%Ln column(s)…", nullptr, static_cast<int>(names.size())));
        Q_EMIT changed();
    });
}

} // namespace tiebreak
