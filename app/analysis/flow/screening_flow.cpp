#include "app/analysis/flow/screening_flow.h"

#include "app/base/tr.h"

namespace tiebreak {

ReportTable screeningFlow(const Snapshot& snapshot, QuestionIndex flag)
{
    const Codebook& codebook = snapshot.codebook();
    const Duplicates& duplicates = snapshot.index->duplicates();
    const auto reason = std::ranges::find_if(codebook.questions, [&](const Question& question) {
        return question.condition && question.condition->question == flag &&
               question.condition->requiredClass == flagNo;
    });
    Count works = 0;
    for (Row row = 0; row < snapshot.index->rowCount(); ++row)
        works += duplicates.firstOf(row) == row ? 1 : 0;

    // Each screened work maps to its reason for exclusion, or to no value if it was included.
    std::map<Row, std::optional<QString>> decisions;
    std::set<Row> contested;
    snapshot.labels.forEach([&](Row row, const RecordLabels& labels) {
        const Answer answer = labels.finalAnswer(flag);
        if (!answer.isAnswered())
            return;
        std::optional<QString> why;
        if (answer.has(flagNo))
            why = reason == codebook.questions.end()
                      ? QString()
                      : reason->describe(labels.finalAnswer(reason - codebook.questions.begin()));
        const auto& [work, first] = *decisions.try_emplace(duplicates.firstOf(row), why).first;
        if (first.has_value() != why.has_value())
            contested.insert(work);
    });
    for (const Row work : contested)
        decisions.erase(work);
    std::map<QString, Count> byReason;
    Count excluded = 0;
    for (const auto& [work, why] : decisions) {
        excluded += why ? 1 : 0;
        if (why && reason != codebook.questions.end())
            ++byReason[why->isEmpty() ? Tr::tr("No reason given") : *why];
    }

    ReportTable table{{Tr::tr("Stage"), Tr::tr("Records")}};
    const auto add = [&](const QString& stage, Count count) {
        table.rows.push_back({ReportCell::ofText(stage), ReportCell::ofCount(count, {})});
    };
    add(Tr::tr("Identified"), snapshot.index->rowCount());
    add(Tr::tr("Duplicates"), snapshot.index->rowCount() - works);
    add(Tr::tr("Awaiting a decision"), works - decisions.size());
    if (!contested.empty())
        add(Tr::tr("Awaiting: copies were decided differently"), contested.size());
    add(Tr::tr("Screened"), decisions.size());
    add(Tr::tr("Excluded"), excluded);
    for (const auto& [why, count] : byReason)
        add(Tr::tr("Excluded: %1").arg(why), count);
    add(Tr::tr("Included"), decisions.size() - excluded);
    return table;
}

std::optional<QuestionIndex> screeningFlag(const Codebook& codebook)
{
    std::optional<QuestionIndex> found;
    for (const QuestionIndex index : codebook.displayOrder) {
        if (codebook.questions[index].kind == QuestionKind::Flag &&
            (!found || codebook.questions[index].key == "included"))
            found = index;
    }
    return found;
}

} // namespace tiebreak
