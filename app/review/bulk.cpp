#include "app/review/bulk.h"

namespace tiebreak {

std::vector<LabelEdit> bulkEdits(const Snapshot& snapshot, std::span<const Row> rows, const std::string& raterId,
                                 const Form& form)
{
    const Codebook& codebook = snapshot.codebook();
    std::vector<LabelEdit> edits;
    edits.reserve(rows.size());
    for (const Row row : rows) {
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
        edits.push_back({identify(*snapshot.index, row), raterId, std::move(after), snapshot.hasPredictions(row)});
    }
    return edits;
}

} // namespace tiebreak
