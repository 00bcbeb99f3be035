#include "ui/common/questions_dialog.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "ui/common/checklist_dialog.h"

namespace tiebreak {

void chooseQuestions(LiveReview& review, QWidget* parent)
{
    const SnapshotPtr snapshot = review.snapshot();
    Checklist list{.title = Tr::tr("Questions to Ask"),
                   .explanation =
                       Tr::tr("A label is complete once these are answered. Earlier answers to the others are kept.")};
    for (const QuestionIndex index : snapshot->codebook().displayOrder) {
        const Question& question = snapshot->codebook().questions[index];
        if (question.condition)
            continue;
        list.items.push_back({toQString(question.key), question.label, question.help});
        list.defaults << toQString(question.key);
        if (snapshot->asked[index])
            list.checked << toQString(question.key);
    }
    showChecklist(list, parent, [&review](const QStringList& keys) {
        Asked asked;
        for (const Question& question : review.snapshot()->codebook().questions)
            asked.push_back(keys.contains(toQString(question.key)));
        review.change([asked](Review& changed) { changed.setAsked(asked); });
    });
}

} // namespace tiebreak
