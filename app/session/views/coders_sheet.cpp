#include "app/session/views/coders_sheet.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/adjudication.h"
#include "app/query/summary.h"

namespace tiebreak {
namespace {

struct Topic {
    QString label;
    std::vector<QuestionIndex> questions;
    std::function<QString(const Form&)> textOf;
};

/// A stage of screening is one decision, although it is stored as two answers.
Topic topicOf(const Codebook& codebook, QuestionIndex index)
{
    for (const Stage stage : stages) {
        if (const auto& screening = codebook.screening; screening && screening->flagOf(stage) == index)
            return {describe(stage),
                    {index, stage == Stage::Abstract ? screening->maybe : screening->reason},
                    [&codebook, stage](const Form& form) { return decisionInWords(codebook, stage, form); }};
    }
    const Question& question = codebook.questions[index];
    return {question.label, {index}, [&question, index](const Form& form) {
                return question.describe(form.answer(index));
            }};
}

bool isDisputed(const RecordLabels& labels, const Topic& topic)
{
    return std::ranges::any_of(topic.questions, [&](QuestionIndex question) { return labels.isDisputed(question); });
}

std::vector<Topic> topicsToShow(const Snapshot& snapshot, const RecordLabels& labels)
{
    const Codebook& codebook = snapshot.codebook();
    const auto isLeftOut = [&](QuestionIndex question) {
        const bool isOpen = labels.isDisputed(question) && !labels.finalAnswer(question).isAnswered();
        return codebook.screening && (question == codebook.screening->maybe || question == codebook.screening->reason ||
                                      (!snapshot.asked[question] && !isOpen));
    };
    std::vector<Topic> topics;
    for (const QuestionIndex question : codebook.displayOrder) {
        if (!isLeftOut(question) && std::ranges::any_of(labels.curatorsLabels(), [&](const LabelPtr& coder) {
                return coder->form.answer(question).isAnswered() && applies(codebook, coder->form, question);
            }))
            topics.push_back(topicOf(codebook, question));
    }
    std::ranges::stable_partition(topics, [&](const Topic& topic) { return isDisputed(labels, topic); });
    return topics;
}

} // namespace

CodersSheet makeCodersSheet(const Snapshot& snapshot, Row row, const Form& decision)
{
    const bool isScreening = snapshot.codebook().screening.has_value();
    const RecordLabels& labels = snapshot.labels.at(row);
    CodersSheet sheet{{{isScreening ? Tr::tr("Stage") : Tr::tr("Question")}}, codersOf(labels)};
    for (const LabelPtr& coder : sheet.coders) {
        const QString name = toQString(personIn(coder->raterId));
        sheet.table.columns << (isScreening
                                    ? name
                                    : QString("%1  [%2]").arg(name, QString::number(sheet.table.columns.size())));
    }
    sheet.table.columns << Tr::tr("Your decision");

    const auto addRow = [&](const Topic& topic) {
        const bool differs = isDisputed(labels, topic);
        auto& cells =
            sheet.table.rows.emplace_back(std::vector{ReportCell::ofText(differs ? "≠ " + topic.label : topic.label)});
        for (const LabelPtr& coder : sheet.coders)
            cells.push_back(ReportCell::ofText(topic.textOf(coder->form)));
        for (ReportCell& cell : cells)
            cell.isMarked = differs;
        cells.push_back(ReportCell::ofText(topic.textOf(decision)));
    };
    for (const Topic& topic : topicsToShow(snapshot, labels)) {
        addRow(topic);
        sheet.questions.push_back(topic.questions);
    }
    if (!isScreening)
        addRow({Tr::tr("Confidence"), {}, [](const Form& form) {
                    return form.confidence ? describe(*form.confidence) : QString();
                }});
    addRow({Tr::tr("Note"), {}, [](const Form& form) { return form.reason.simplified(); }});
    return sheet;
}

} // namespace tiebreak
