#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace tiebreak {

/// The key under which OpenAlex keeps an abstract, as each word's positions.
inline constexpr std::string_view invertedIndexKey = "abstract_inverted_index";

/// Collects words with their positions, and puts the text back together.
class WordPositions {
public:
    void add(std::string_view word, double position) { words_.emplace_back(position, word); }

    std::string text()
    {
        std::ranges::stable_sort(words_, {}, &std::pair<double, std::string_view>::first);
        std::string joined;
        for (const auto& [position, word] : words_) {
            if (joined.size() < longest)
                joined.append(joined.empty() ? "" : " ").append(word);
        }
        return joined;
    }

private:
    static constexpr std::size_t longest = 1U << 20U;
    std::vector<std::pair<double, std::string_view>> words_;
};

} // namespace tiebreak
