#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tiebreak {

/// Returns the text's words with one space between them, and without case, accents, punctuation or markup. Greek
/// letters are spelled out, as some databases do.
std::string plainWords(std::string_view text);
std::vector<std::string_view> splitAtSpaces(std::string_view words);
std::string withoutSpaces(std::string words);
/// Returns the DOI in lower case, without a resolver before it, a remark after it, or percent signs in it.
std::string bareDoi(std::string_view written);

/// One of the lists in the section "duplicates" in names.json.
class WordList {
public:
    explicit WordList(std::string_view name);
    bool contains(std::string_view word) const { return words_.contains(word); }

private:
    std::set<std::string, std::less<>> words_;
};

/// Whether the word is an article, a preposition or the like, which databases drop or add at will.
bool isFiller(std::string_view word);

} // namespace tiebreak
