#include "ui/dialogs/merge_dialog.h"

#include "ui/common/task_meter.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>

namespace tiebreak {

MergeDialog::MergeDialog(LiveReview& review, QString path, QWidget* parent)
    : FormDialog(tr("Merge Labels"), tr("&Merge"), parent),
      review_(review.review()),
      path_(std::move(path)),
      rater_(new QLineEdit),
      isPerson_(new QRadioButton(tr("a &person"))),
      isModel_(new QRadioButton(tr("a m&odel"))),
      whose_(holding(row({labeled(tr("The labels are &by"), rater_), isPerson_, isModel_}, 10))),
      replaces_(new QCheckBox(tr("&Take the file’s version of the labels that differ"))),
      raters_(new ReportView),
      problems_(new QPlainTextEdit),
      summary_(TextLabel::paragraph()),
      merging_(review)
{
    raters_->setObjectName("merge.raters");
    raters_->setAccessibleName(tr("Labels by rater"));
    raters_->setMinimumSize(QSize(42, 7) * fontMetrics().height());
    problems_->setObjectName("merge.problems");
    problems_->setAccessibleName(tr("Labels that are left out"));
    problems_->setReadOnly(true);
    problems_->setTabChangesFocus(true);
    summary_->setObjectName("merge.summary");
    auto* meter = new TaskMeter;
    meter->watch(previewing_, tr("Reading…"));
    meter->watch(merging_, tr("Storing…"));
    setContent(column(
        {TextLabel::heading(QFileInfo(path_).fileName(), 1.15), whose_, raters_, problems_, replaces_, summary_, meter},
        8));
    whose_->hide();
    replaces_->hide();

    connect(rater_, &QLineEdit::textEdited, this, &MergeDialog::preview);
    for (QAbstractButton* choice : std::initializer_list<QAbstractButton*>{isPerson_, isModel_, replaces_})
        connect(choice, &QAbstractButton::clicked, this, &MergeDialog::preview);
    preview();
}

void MergeDialog::preview()
{
    // The curator must choose between person and model, so that a model's labels are never taken for a person's by
    // default.
    const bool isKindKnown = isPerson_->isChecked() || isModel_->isChecked();
    const MergeRequest request{path_, isKindKnown ? rater_->text() : QString(), isModel_->isChecked(),
                               replaces_->isChecked()};
    acceptButton()->setEnabled(false);
    previewing_.start(
        [request, review = review_](const Progress& progress) {
            const auto incoming =
                std::make_shared<const Incoming>(readIncoming(*review->snapshot(), request, progress));
            return Preview{request, incoming, review->preview(Merge{incoming.get(), request}, progress)};
        },
        [this](Preview preview) { showPreview(std::move(preview)); }, [this](const Error& error) { refuse(error); });
}

void MergeDialog::showPreview(Preview preview)
{
    constexpr qsizetype mostListed = 1000;
    preview_ = std::move(preview);
    const MergeOutcome& outcome = preview_.outcome;
    QStringList lines;
    for (const Message& caution : outcome.cautions)
        lines << caution.text();
    if (!outcome.unknownIds.isEmpty())
        lines << tr("No record has these ids: %1").arg(outcome.unknownIds.mid(0, mostListed).join(", "));
    for (Problem problem :
         std::span(outcome.rejected).first(std::min<std::size_t>(mostListed, outcome.rejected.size()))) {
        problem.file = QFileInfo(problem.file).fileName();
        lines << problem.toString();
    }
    raters_->setTable(outcome.byRater());
    problems_->setPlainText(lines.isEmpty() ? tr("Every label is valid, and has its record here.") : lines.join('\n'));
    replaces_->setVisible(outcome.total.differing > 0 || replaces_->isChecked());
    summary_->show(!outcome.changesReview ? tr("There is nothing new to merge.") + ' ' + outcome.summary(true)
                                          : outcome.summary(true),
                   theme::Tone::Plain);
    acceptButton()->setEnabled(outcome.changesReview);
    // While the button was disabled, the focus went to Cancel, where Enter would drop the merge unnoticed.
    if (outcome.changesReview && whose_->isHidden() && !replaces_->hasFocus())
        acceptButton()->setFocus();
}

void MergeDialog::refuse(const Error& error)
{
    const bool needsRater = dynamic_cast<const RaterNeeded*>(&error) != nullptr;
    raters_->setTable({});
    problems_->clear();
    if (needsRater)
        summary_->show(
            tr("The file does not say whose labels it holds. Give a name, and say whether it is a person or a model."),
            theme::Tone::Warning);
    else
        summary_->show(error.text(), theme::Tone::Danger);
    if (needsRater && whose_->isHidden()) {
        whose_->show();
        rater_->setFocus();
    }
}

void MergeDialog::accept()
{
    if (merging_.isRunning())
        return;
    merging_.change(
        [shown = preview_](Review& review, const Progress& progress) {
            return review.submit(Merge{shown.incoming.get(), shown.request}, progress);
        },
        [this](const MergeOutcome& outcome) {
            Q_EMIT merged(outcome.summary());
            FormDialog::accept();
        },
        [this](const Error& error) { refuse(error); });
}

} // namespace tiebreak
