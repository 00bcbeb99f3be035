#include "app/source/index/work_keys.h"

#include "app/base/text.h"

#include <array>

namespace tiebreak {

std::string normalizedDoi(std::string_view doi)
{
    const std::size_t start = doi.find("10.");
    return start == std::string_view::npos ? std::string() : caseFolded(trimmed(doi.substr(start)));
}

std::string normalizedTitle(std::string_view title)
{
    return lettersAndDigits(folded(title));
}

std::string lettersAndDigits(std::string folded)
{
    static constexpr auto isKept = [] {
        std::array<std::uint8_t, 256> table{};
        for (std::size_t c = 0; c < table.size(); ++c)
            table[c] = c >= 0x80 || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ? 1 : 0;
        return table;
    }();
    // This loop has no branch, because the processor cannot predict where words end.
    char* next = folded.data();
    for (const char c : std::string_view(folded)) {
        *next = c;
        next += isKept[static_cast<unsigned char>(c)];
    }
    folded.resize(next - folded.data());
    return folded;
}

} // namespace tiebreak
