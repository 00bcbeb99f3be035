#include "app/source/index/work_keys.h"

#include "app/base/text.h"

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
    std::erase_if(folded, [](unsigned char c) { return c < 0x80 && (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return folded;
}

} // namespace tiebreak
