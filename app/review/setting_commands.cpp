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
    Sample changed = transaction.snapshot().sample(sample);
    changed.questions = keysOf(codebook, asked);
    transaction.set(EventType::Sample, changed.key, sampleToText(changed));
}

void SaveView::applyTo(Transaction& transaction) const
{
    transaction.set(EventType::View, name.toStdString(),
                    view ? toText({{"query", view->query.toStdString()},
                                   {"sort", view->sort.toStdString()},
                                   {"descending", view->descending}})
                         : std::string());
}

std::map<QString, ViewSpec> savedViews(const Settings& settings)
{
    std::map<QString, ViewSpec> views;
    for (const auto& [name, body] : settings.all(EventType::View)) {
        const Json json = parseJson(body);
        views[toQString(name)] = {toQString(scalarText(member(json, "query"))),
                                  toQString(scalarText(member(json, "sort"))), member(json, "descending") == true};
    }
    return views;
}

} // namespace tiebreak
