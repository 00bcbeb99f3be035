#include "ui/common/questions_dialog.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/review/setting_commands.h"
#include "ui/common/checklist_dialog.h"

namespace tiebreak {

void chooseQuestions(LiveReview& review, const QString& sample, QWidget* parent)
{
    const SnapshotPtr snapshot = review.snapshot();
    const Asked before = sample.isEmpty() ? snapshot->asked : snapshot->askedIn(snapshot->sample(sample));
    Checklist list{.title = Tr::tr("Questions to Ask"),
                   .explanation =
                       Tr::tr("A label is complete once these are answered. Earlier answers to the others are kept.")};
    if (!sample.isEmpty())
        list.explanation += ' ' + Tr::tr("The sample “%1” and everyday labeling will both ask them.").arg(sample);
    else if (!snapshot->samples.empty())
        list.explanation += ' ' + Tr::tr("Each sample keeps its own questions.");
    for (const QuestionIndex index : snapshot->codebook().displayOrder) {
        const Question& question = snapshot->codebook().questions[index];
        if (question.condition && !question.past.isRetired) {
            const Question& leading = snapshot->codebook().questions[question.condition->question];
            list.explanation +=
                ' ' + Tr::tr("“%1” follows when the answer to “%2” is “%3”.")
                          .arg(question.label, leading.label, leading.classes[question.condition->requiredClass].label);
        }
        if (question.condition || question.past.isRetired)
            continue;
        list.items.push_back({toQString(question.key), question.label, question.help});
        list.defaults << toQString(question.key);
        if (before[index])
            list.checked << toQString(question.key);
    }
    showChecklist(list, parent, [&review, sample](const QStringList& keys) {
        Asked asked;
        for (const Question& question : review.snapshot()->codebook().questions)
            asked.push_back(keys.contains(toQString(question.key)));
        review.submit(AskQuestions{asked, sample});
    });
}

} // namespace tiebreak
