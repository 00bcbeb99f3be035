#include "app/review/bulk.h"

#include "app/base/parallel.h"

namespace tiebreak {

std::vector<LabelEdit> bulkEdits(const Snapshot& snapshot, std::span<const Row> rows, const std::string& raterId,
                                 const Form& form)
{
    const Codebook& codebook = snapshot.codebook();
    // In the source's order, the columns are read from front to back.
    std::vector<Row> ordered(rows.begin(), rows.end());
    std::ranges::sort(ordered);
    prefetchIdentities(*snapshot.index, ordered);
    std::vector<LabelEdit> edits(rows.size());
    parallelFor(rows.size(), [&](std::size_t at) {
        const Row row = ordered[at];
        const LabelPtr before = snapshot.labels.at(row).labelOf(raterId);
        Form after = before ? before->form : Form::blank(codebook);
        for (QuestionIndex question = 0; question < codebook.questions.size(); ++question) {
            if (snapshot.asked[question] && form.answer(question).isAnswered() &&
                after.answer(question) != form.answer(question))
                respond(codebook, after, question, {form.answer(question), std::string(viaBulk)});
        }
        if (!before)
            after.confidence = form.confidence;
        if (after.reason.isEmpty())
            after.reason = form.reason;
        edits[at] = {identify(*snapshot.index, row), raterId, std::move(after), snapshot.hasPredictions(row)};
    });
    return edits;
}

} // namespace tiebreak
