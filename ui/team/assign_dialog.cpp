#include "ui/team/assign_dialog.h"

#include "app/base/text.h"
#include "app/query/terms.h"
#include "ui/common/task_meter.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tiebreak {
namespace {

constexpr int overlapRole = Qt::UserRole + 1;

QStringList knownCoders(const Snapshot& snapshot)
{
    QStringList names;
    for (const std::string& coder :
         snapshot.assignments.empty() ? std::vector<std::string>() : snapshot.assignments.back().coders)
        names << toQString(coder);
    return names;
}

QString freeRoundName(const Snapshot& snapshot)
{
    for (std::size_t number = snapshot.assignments.size() + 1;; ++number) {
        if (QString name = AssignDialog::tr("round-%1").arg(number);
            std::ranges::count(snapshot.assignments, name, &Assignment::name) == 0)
            return name;
    }
}

} // namespace

AssignDialog::AssignDialog(Session& session, QWidget* parent)
    : FormDialog(tr("Assign Records"), tr("&Assign"), parent),
      snapshot_(session.review.snapshot()),
      coders_(new QLineEdit(knownCoders(*snapshot_).join(", "))),
      records_(new QComboBox),
      skipsAssigned_(new QCheckBox(tr("&Leave out those that are assigned already"))),
      most_(new QSpinBox),
      overlap_(new QSpinBox),
      seed_(new QSpinBox),
      isBlind_(new QCheckBox(tr("&Blind: no predictions, and no one else’s labels"))),
      name_(new QLineEdit(freeRoundName(*snapshot_))),
      shares_(TextLabel::paragraph()),
      assigning_(session.review)
{
    coders_->setPlaceholderText(tr("their names, between commas"));
    coders_->setMinimumWidth(26 * fontMetrics().height());
    most_->setRange(0, mostSeats);
    most_->setSpecialValueText(tr("all of them"));
    most_->setSingleStep(10);
    overlap_->setSpecialValueText(tr("everyone codes everything"));
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(1);
    isBlind_->setChecked(true);
    skipsAssigned_->setChecked(!snapshot_->assignments.empty());
    shares_->setObjectName("assign.shares");
    shares_->setAlignment(Qt::AlignTop);
    shares_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto* form = new QFormLayout;
    form->addRow(tr("&Coders:"), coders_);
    form->addRow(tr("&Records:"), records_);
    if (snapshot_->assignments.empty())
        skipsAssigned_->hide();
    form->addRow(QString(), skipsAssigned_);
    form->addRow(tr("&How many, as for a pilot:"), most_);
    form->addRow(tr("Coders for &each record:"), overlap_);
    form->addRow(QString(), isBlind_);
    form->addRow(tr("&Seed:"), seed_);
    form->addRow(tr("&Name:"), name_);
    auto* meter = new TaskMeter;
    meter->watch(assigning_, tr("Assigning…"));
    setContent(column({form, shares_, meter}, 10));

    connect(records_, &QComboBox::currentIndexChanged, this, [this] {
        overlap_->setValue(records_->currentData(overlapRole).toInt());
        plan();
    });
    for (QLineEdit* field : {coders_, name_})
        connect(field, &QLineEdit::textEdited, this, &AssignDialog::plan);
    for (QSpinBox* number : {most_, overlap_, seed_})
        connect(number, &QSpinBox::valueChanged, this, &AssignDialog::plan);
    connect(skipsAssigned_, &QCheckBox::toggled, this, &AssignDialog::plan);
    listRecords(session.navigator.spec().query);
    coders_->setFocus();
}

void AssignDialog::listRecords(const QString& query)
{
    const QSignalBlocker blocker(records_);
    records_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Sample& sample : snapshot_->samples) {
        records_->addItem(tr("The sample “%1”").arg(sample.name), sample.query());
        records_->setItemData(records_->count() - 1, sample.coders, overlapRole);
    }
    if (!query.isEmpty())
        records_->addItem(tr("The search: %1").arg(query), query);
    records_->addItem(tr("All records"), QString());
    overlap_->setValue(records_->currentData(overlapRole).toInt());
    plan();
}

Assign AssignDialog::request() const
{
    const QString frame = records_->currentData().toString();
    Assign command{{.name = name_->text().trimmed(),
                    .frame = skipsAssigned_->isChecked() ? withTerm(frame, "-has:assigned") : frame,
                    .seed = static_cast<std::uint64_t>(seed_->value()),
                    .isBlind = isBlind_->isChecked()}};
    for (const QString& coder : splitWords(coders_->text()))
        command.design.coders.push_back(coder.toStdString());
    command.design.overlap =
        static_cast<unsigned>(overlap_->value() > 0 ? overlap_->value() : command.design.coders.size());
    if (most_->value() > 0)
        command.most = most_->value();
    return command;
}

void AssignDialog::plan()
{
    const Assign command = request();
    planning_.cancel();
    acceptButton()->setEnabled(!command.design.coders.empty());
    if (command.design.coders.empty()) {
        shares_->show(tr("Name the coders, yourself included if you code too. Each of them labels under that name."),
                      theme::Tone::Muted);
        return;
    }
    planning_.start(
        [command, snapshot = snapshot_](const Progress& progress) { return command.plan(snapshot, progress); },
        [this](const DealOutcome& outcome) {
            const QString count = tr("%Ln record(s) will be dealt.", nullptr, static_cast<int>(outcome.recordCount));
            shares_->show(QStringList{count, describe(outcome.shares), outcome.caution.text()}.join('\n').trimmed(),
                          outcome.caution.isEmpty() ? theme::Tone::Plain : theme::Tone::Warning);
        },
        [this](const Error& error) {
            shares_->show(error.text(), theme::Tone::Warning);
            acceptButton()->setEnabled(false);
        });
}

void AssignDialog::accept()
{
    if (assigning_.isRunning())
        return;
    assigning_.change(
        [command = request()](Review& review, const Progress& progress) { return review.submit(command, progress); },
        [this](const DealOutcome&) {
            Q_EMIT assigned(name_->text().trimmed());
            FormDialog::accept();
        },
        [this](const Error& error) { shares_->show(error.text(), theme::Tone::Danger); });
}

} // namespace tiebreak
