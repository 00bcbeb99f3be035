#include "app/output/export/label_file.h"

#include "app/labels/entry.h"
#include "app/output/messages.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

std::optional<Form> formOf(const Snapshot& snapshot, Row row, const Rater& rater)
{
    const RecordLabels& labels = snapshot.labels.at(row);
    if (rater.kind == RaterKind::Final)
        return labels.curatorsLabels().empty() ? std::nullopt : std::optional(labels.finalForm(snapshot.codebook()));
    const LabelPtr label = labels.labelOf(rater.raterId);
    return label ? std::optional(label->form) : std::nullopt;
}

bool isComplete(const Codebook& codebook, const Form& form)
{
    return !firstOpenQuestion(codebook, form, Asked(codebook.questions.size(), true)) &&
           brokenRule(codebook, form).isEmpty();
}

} // namespace

ExportCounts countLabelFile(const Snapshot& snapshot, const Rows& rows, const Rater& rater)
{
    if (rater.isInRecords())
        throw UsageError(msg::raterHasNoLabels(rater.label));
    ExportCounts counts;
    for (const Row row : rows) {
        if (const auto form = formOf(snapshot, row, rater))
            ++(isComplete(snapshot.codebook(), *form) ? counts.exported : counts.incomplete);
        else
            ++counts.unlabeled;
    }
    return counts;
}

void writeLabelFile(const Snapshot& snapshot, const Rows& rows, const Rater& rater, AtomicFile& file,
                    const Progress& progress)
{
    const Codebook& codebook = snapshot.codebook();
    std::string_view lead = "\n";
    file.write("[");
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const auto form = formOf(snapshot, rows[at], rater);
        if (!form || !isComplete(codebook, *form))
            continue;
        progress.step(at, rows.size());
        Json entry{{"id", snapshot.index->id(rows[at])}};
        for (QuestionIndex index = 0; index < codebook.questions.size(); ++index)
            entry[codebook.questions[index].key] =
                parseJson(answerToJson(codebook.questions[index], form->answer(index)));
        entry["confidence"] = keyOf(form->confidence.value_or(Confidence::Medium));
        if (!form->reason.isEmpty())
            entry["reason"] = form->reason.toStdString();
        file.write(std::exchange(lead, ",\n"));
        file.write(toText(entry));
    }
    file.write("\n]\n");
}

} // namespace tiebreak
