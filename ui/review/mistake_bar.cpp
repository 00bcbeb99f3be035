#include "ui/review/mistake_bar.h"

#include "app/analysis/disagreement/queues.h"
#include "ui/review/label_actions.h"
#include "widgets/action_button.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QBoxLayout>
#include <QComboBox>

namespace tiebreak {

MistakeBar::MistakeBar(Navigator& navigator, const LabelActions& actions, QWidget* parent)
    : QWidget(parent),
      navigator_(navigator),
      question_(new QComboBox),
      reason_(TextLabel::heading({})),
      explanation_(new TextLabel({}, theme::Tone::Muted))
{
    const Codebook& codebook = navigator.snapshot()->codebook();
    for (const QuestionIndex question : codebook.displayOrder)
        question_->addItem(codebook.questions[question].label, static_cast<int>(question));
    question_->setAccessibleName(tr("Question"));
    question_->setFocusPolicy(Qt::TabFocus);
    reason_->setObjectName("mistake.reason");
    reason_->setMinimumWidth(1);
    explanation_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* layout = row({question_, new ActionButton(tr("The label is right"), actions.keep)}, 6, {8, 0, 8, 4});
    for (TeacherIndex teacher = 0; teacher < actions.teachers.size(); ++teacher)
        layout->addWidget(sideButtons_.emplace_back(
            new ActionButton(tr("%1 is right").arg(codebook.teachers[teacher].label), actions.teachers[teacher])));
    layout->addSpacing(4);
    layout->addWidget(reason_);
    layout->addWidget(explanation_, 1);
    setLayout(layout);
    question_->setHidden(question_->count() < 2);
    hide();
    connect(question_, &QComboBox::activated, this, &MistakeBar::changeQuestion);
    connect(&navigator, &Navigator::currentChanged, this, &MistakeBar::refresh);
    connect(&navigator, &Navigator::reviewChanged, this, &MistakeBar::refresh);
}

void MistakeBar::refresh()
{
    const std::optional<MistakeQueue>& mistakes = navigator_.mistakes();
    setVisible(mistakes.has_value());
    if (!mistakes)
        return;
    const SnapshotPtr& snapshot = navigator_.snapshot();
    const std::optional<Row> row = navigator_.current();
    question_->setCurrentIndex(question_->findData(static_cast<int>(mistakes->subject.question)));
    for (TeacherIndex teacher = 0; teacher < sideButtons_.size(); ++teacher)
        sideButtons_[teacher]->setVisible(teacher == mistakes->teacher);
    reason_->setText(row ? reasonFor(snapshot, *row, *mistakes) : tr("No labeled record here has such a mistake."));
    explanation_->setText(queueFor(snapshot, *mistakes).explanation);
}

void MistakeBar::changeQuestion()
{
    const SnapshotPtr& snapshot = navigator_.snapshot();
    MistakeQueue mistakes = navigator_.mistakes().value();
    mistakes.subject = {static_cast<QuestionIndex>(question_->currentData().toInt())};
    navigator_.setSpec(withQueue(snapshot, navigator_.spec(), queueFor(snapshot, mistakes)),
                       Navigator::Landing::FirstRow);
}

} // namespace tiebreak
