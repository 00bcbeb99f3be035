#include "app/codebook/decision_words.h"

#include "app/base/text.h"

#include <set>

namespace tiebreak {
namespace {

using Words = std::set<std::string, std::less<>>;

bool isAmong(const Words& words, std::string_view text)
{
    constexpr std::size_t longestWord = 12;
    // A language model may end its answer as a sentence.
    text.remove_suffix(text.ends_with('.') ? 1 : 0);
    return text.size() <= longestWord && words.contains(caseFolded(text));
}

} // namespace

std::optional<bool> parseDecision(std::string_view text)
{
    static const Words yes{"yes",     "true",     "1",       "1.0",    "y",       "oui",     "vrai",
                           "include", "included", "inclure", "inclus", "incluse", "relevant"};
    static const Words no{"no",      "false",    "0",       "0.0",   "n",      "non",        "faux",
                          "exclude", "excluded", "exclure", "exclu", "exclue", "irrelevant", "not relevant"};
    if (isAmong(yes, text))
        return true;
    return isAmong(no, text) ? std::optional(false) : std::nullopt;
}

bool isUndecided(std::string_view text)
{
    static const Words words{"-1",      "maybe", "unsure", "uncertain", "undecided",
                             "unclear", "?",     "n/a",    "na",        "not seen"};
    return isAmong(words, text);
}

} // namespace tiebreak
