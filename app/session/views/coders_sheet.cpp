#include "app/session/views/coders_sheet.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/adjudication.h"

namespace tiebreak {

CodersSheet makeCodersSheet(const Snapshot& snapshot, Row row, const Form& decision)
{
    const Codebook& codebook = snapshot.codebook();
    const RecordLabels& labels = snapshot.labels.at(row);
    CodersSheet sheet{{{Tr::tr("Question")}}, codersOf(labels), codebook.displayOrder};
    for (const LabelPtr& coder : sheet.coders)
        sheet.table.columns << QString("%1  [%2]")
                                   .arg(toQString(personIn(coder->raterId)),
                                        QString::number(sheet.table.columns.size()));
    sheet.table.columns << Tr::tr("Your decision");

    const auto addRow = [&](const QString& label, bool differs, const std::function<QString(const Form&)>& textOf) {
        auto& cells = sheet.table.rows.emplace_back(std::vector{ReportCell::ofText(differs ? "≠ " + label : label)});
        for (const LabelPtr& coder : sheet.coders)
            cells.push_back(ReportCell::ofText(textOf(coder->form)));
        for (ReportCell& cell : cells)
            cell.isMarked = differs;
        cells.push_back(ReportCell::ofText(textOf(decision)));
    };

    std::erase_if(sheet.questions, [&](QuestionIndex question) {
        return (codebook.screening && !snapshot.asked[question] && !labels.isDisputed(question)) ||
               std::ranges::none_of(sheet.coders, [&](const LabelPtr& coder) {
                   return coder->form.answer(question).isAnswered() && applies(codebook, coder->form, question);
               });
    });
    std::ranges::stable_partition(sheet.questions, [&](QuestionIndex question) { return labels.isDisputed(question); });
    for (const QuestionIndex index : sheet.questions) {
        const Question& question = codebook.questions[index];
        addRow(question.label, labels.isDisputed(index),
               [&](const Form& form) { return question.describe(form.answer(index)); });
    }
    if (!codebook.screening)
        addRow(Tr::tr("Confidence"), false,
               [](const Form& form) { return form.confidence ? describe(*form.confidence) : QString(); });
    addRow(Tr::tr("Note"), false, [](const Form& form) { return form.reason.simplified(); });
    return sheet;
}

} // namespace tiebreak
