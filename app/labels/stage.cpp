#include "app/labels/stage.h"

#include "app/base/tr.h"

namespace tiebreak {

std::string_view keyOf(Stage stage)
{
    return stage == Stage::Abstract ? "abstracts" : "full_texts";
}

std::optional<Stage> parseStage(std::string_view key)
{
    const auto* found = std::ranges::find(stages, key, [](Stage stage) { return keyOf(stage); });
    return found == stages.end() ? std::nullopt : std::optional(*found);
}

QString describe(Stage stage)
{
    return stage == Stage::Abstract ? Tr::tr("Titles and abstracts") : Tr::tr("Full texts");
}

Asked askedAt(const Codebook& codebook, Stage stage)
{
    const QuestionIndex flag = codebook.screening.value().flagOf(stage);
    Asked asked;
    for (const Question& question : codebook.questions)
        asked.push_back(!question.past.isRetired &&
                        (question.condition ? asked[question.condition->question] : asked.size() == flag));
    return asked;
}

Stage stageAsked(const Codebook& codebook, const Asked& asked)
{
    return asked[codebook.screening.value().abstract] ? Stage::Abstract : Stage::FullText;
}

} // namespace tiebreak
