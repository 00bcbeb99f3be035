#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace tiebreak {

/// Indexing compares a hundred keys and values in each record, and most are so short that a call to memcmp would take
/// longer than the comparison. Two words that may overlap hold such a text whole.
struct ShortText {
    static constexpr std::size_t longest = 16;

    explicit ShortText(std::string_view text)
    {
        if (text.size() >= sizeof(std::uint64_t)) {
            load<std::uint64_t>(text);
        } else if (text.size() >= sizeof(std::uint32_t)) {
            load<std::uint32_t>(text);
        } else {
            for (const char c : text)
                head = head << 8U | static_cast<unsigned char>(c);
        }
    }

    bool operator==(const ShortText&) const = default;

    std::uint64_t head = 0;
    std::uint64_t tail = 0;

private:
    template <typename Word>
    void load(std::string_view text)
    {
        std::memcpy(&head, text.data(), sizeof(Word));
        std::memcpy(&tail, text.data() + text.size() - sizeof(Word), sizeof(Word));
    }
};

inline bool isSameText(std::string_view first, std::string_view second)
{
    if (first.size() != second.size())
        return false;
    return first.size() > ShortText::longest ? first == second : ShortText(first) == ShortText(second);
}

} // namespace tiebreak
