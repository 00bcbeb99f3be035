#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tiebreak {

enum class Verdict : char { Yes = 'y', No = 'n', Undecided = '?' };

/// One rater's answer to one question: a verdict for each class, in the codebook's order.
/// An open question has no verdicts at all, which differs from "no" to every class.
class Answer {
public:
    Answer() = default;
    Answer(std::size_t classCount, Verdict verdict) : code_(classCount, static_cast<char>(verdict)) {}

    static Answer only(std::size_t classCount, std::size_t chosen)
    {
        Answer answer(classCount, Verdict::No);
        answer.set(chosen, Verdict::Yes);
        return answer;
    }

    /// The code is text, so that a column of answers is stored and searched like any other.
    static Answer fromCode(std::string_view code)
    {
        Answer answer;
        answer.code_ = code;
        return answer;
    }

    /// The code is empty when no class is decided.
    std::string_view code() const { return isAnswered() ? std::string_view(code_) : std::string_view(); }

    bool isAnswered() const
    {
        return code_.find_first_not_of(static_cast<char>(Verdict::Undecided)) != std::string::npos;
    }
    Verdict verdict(std::size_t index) const
    {
        return index < code_.size() ? Verdict{code_[index]} : Verdict::Undecided;
    }
    bool has(std::size_t index) const { return verdict(index) == Verdict::Yes; }
    void set(std::size_t index, Verdict verdict) { code_[index] = static_cast<char>(verdict); }

    std::vector<std::size_t> chosen() const
    {
        std::vector<std::size_t> indexes;
        for (std::size_t index = 0; index < code_.size(); ++index) {
            if (has(index))
                indexes.push_back(index);
        }
        return indexes;
    }

    /// Whether two answers differ on a class that both decided. There is no result if they decided no class in common.
    static std::optional<bool> differ(std::string_view firstCode, std::string_view secondCode)
    {
        std::optional<bool> differs;
        for (std::size_t index = 0; index < std::min(firstCode.size(), secondCode.size()) && differs != true; ++index) {
            if (Verdict{firstCode[index]} != Verdict::Undecided && Verdict{secondCode[index]} != Verdict::Undecided)
                differs = firstCode[index] != secondCode[index];
        }
        return differs;
    }

    /// Returns the answer as a curator would give it, with "no" for every class that is not chosen.
    Answer fullyDecided() const
    {
        Answer answer = fromCode(code());
        std::ranges::replace(answer.code_, static_cast<char>(Verdict::Undecided), static_cast<char>(Verdict::No));
        return answer;
    }

    /// Whether the rater chose no class, but did not rule out every one either.
    bool abstains() const { return isAnswered() && chosen().empty() && *this != fullyDecided(); }

    bool operator==(const Answer& other) const { return code() == other.code(); }

private:
    std::string code_;
};

constexpr Verdict toVerdict(bool yes)
{
    return yes ? Verdict::Yes : Verdict::No;
}

} // namespace tiebreak
