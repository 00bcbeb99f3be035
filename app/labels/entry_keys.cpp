#include "app/labels/entry_keys.h"

namespace tiebreak {

EntryKeys::EntryKeys(const Codebook& codebook)
{
    for (std::string* key : {&basedOnAnswers, &overrules, &edition, &beforeMerge}) {
        while (std::ranges::any_of(codebook.questions, [key](const Question& question) {
            return question.key == *key || question.past.wasNamed(*key) || question.past.tookIn(*key);
        }))
            *key += '_';
    }
}

bool EntryKeys::contains(std::string_view key) const
{
    return key == basedOnAnswers || key == overrules || key == edition || key == beforeMerge;
}

} // namespace tiebreak
