#include "app/review/setting_commands.h"

#include "app/base/json/json.h"
#include "app/base/text.h"

#include <nlohmann/json.hpp>

namespace tiebreak {

void AskQuestions::applyTo(Transaction& transaction) const
{
    const Codebook& codebook = transaction.snapshot().codebook();
    for (QuestionIndex question = 0; question < asked.size(); ++question) {
        transaction.set(EventType::Question, codebook.questions[question].key,
                        std::string(asked[question] ? questionAsked : questionNotAsked));
    }
    if (sample.isEmpty())
        return;
    // Samples with the same name are told apart by a number. It is stored now, so that they cannot swap names.
    const std::string changedKey = transaction.snapshot().sample(sample).key;
    for (Sample design : transaction.snapshot().samples) {
        const bool isNumbered =
            sampleFromText(transaction.settings().value(EventType::Sample, design.key)).name != design.name;
        if (design.key == changedKey)
            design.questions = keysOf(codebook, asked);
        if (design.key == changedKey || isNumbered)
            transaction.set(EventType::Sample, design.key, sampleToText(design));
    }
}

void SaveView::applyTo(Transaction& transaction) const
{
    transaction.set(EventType::View, name.toStdString(),
                    view ? toText({{"query", view->query.toStdString()},
                                   {"sort", view->sort.toStdString()},
                                   {"descending", view->descending}})
                         : std::string());
}

std::vector<Hunt> storedHunts(const Settings& settings)
{
    std::vector<Hunt> hunts;
    for (const auto& [key, body] : settings.all(EventType::Hunt))
        hunts.push_back(Hunt::fromJson(body));
    return hunts;
}

std::map<QString, ViewSpec> savedViews(const Settings& settings)
{
    std::map<QString, ViewSpec> views;
    for (const auto& [name, body] : settings.all(EventType::View)) {
        const Json json = parseJson(body);
        views[toQString(name)] = {wordsAt(json, "query"), wordsAt(json, "sort"), member(json, "descending") == true};
    }
    return views;
}

} // namespace tiebreak
