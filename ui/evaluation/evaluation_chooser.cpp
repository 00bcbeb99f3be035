#include "ui/evaluation/evaluation_chooser.h"

#include "app/labels/reference.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>

namespace tiebreak {

EvaluationChooser::EvaluationChooser(const Snapshot& snapshot) : subject_(new QComboBox), truth_(new QComboBox)
{
    const Codebook& codebook = snapshot.codebook();
    for (const QuestionIndex question : codebook.displayOrder) {
        subjects_.push_back({question});
        if (codebook.questions[question].kind == QuestionKind::Multi)
            std::ranges::copy(classesOf(codebook, question), std::back_inserter(subjects_));
    }
    for (const Subject listed : subjects_)
        subject_->addItem(describe(codebook, listed));
    subject_->setCurrentIndex(
        static_cast<int>(std::ranges::find(subjects_, Subject{firstReferenceQuestion(snapshot)}) - subjects_.begin()));
    subject_->setObjectName("evaluation.question");
    subject_->setMaxVisibleItems(24);
    subject_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    subject_->setMinimumContentsLength(20);
    truth_->setObjectName("evaluation.truth");
    truth_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    truth_->setToolTip(
        plainToolTip(tr("The reference is the curators’ final answer, or else the label that the file came with.")));
    QWidget* ofSubject = holding(labeled(tr("&Question"), subject_));
    setLayout(row({ofSubject, labeled(tr("A&gainst"), truth_)}, 10));
    ofSubject->setHidden(subjects_.size() < 2);
    for (const QComboBox* chooser : {subject_, truth_})
        connect(chooser, &QComboBox::activated, this, &EvaluationChooser::changed);
}

void EvaluationChooser::listTruths(const Snapshot& snapshot)
{
    const QVariant chosen = truth_->currentData();
    truth_->clear();
    truth_->addItem(snapshot.reference().label);
    for (const Rater& rater : snapshot.raters())
        truth_->addItem(rater.label, QString::fromStdString(rater.name));
    truth_->setCurrentIndex(std::max(0, truth_->findData(chosen)));
}

Subject EvaluationChooser::subject() const
{
    return subjects_[subject_->currentIndex()];
}

Rater EvaluationChooser::truth(const Snapshot& snapshot) const
{
    return truth_->currentIndex() > 0 ? snapshot.rater(truth_->currentData().toString().toStdString())
                                      : snapshot.reference();
}

} // namespace tiebreak
