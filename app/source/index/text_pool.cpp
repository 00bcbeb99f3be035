#include "app/source/index/text_pool.h"

#include "app/base/hash.h"
#include "app/source/index/short_text.h"

#include <bit>
#include <utility>

namespace tiebreak {
namespace {

std::uint64_t quickHashOf(std::string_view text)
{
    if (text.size() > ShortText::longest)
        return hashBytes(text);
    const ShortText words(text);
    return mixBits(words.head * 0x9e3779b97f4a7c15U + words.tail + text.size());
}

} // namespace

Code TextPool::intern(std::string_view text)
{
    if (text.empty())
        return 0;
    if (size() * 2 >= slots_.size())
        grow();
    const auto hash = static_cast<std::uint32_t>(quickHashOf(text));
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
        Slot& slot = slots_[at];
        if (slot.code == 0)
            slot = {hash, append(text)};
        else if (slot.hash != hash || !isSameText((*this)[slot.code], text))
            continue;
        return slot.code;
    }
}

Code TextPool::append(std::string_view text)
{
    bytes_.append(text).push_back('\0');
    starts_.push_back(static_cast<std::uint32_t>(bytes_.size()));
    return static_cast<Code>(size() - 1);
}

void TextPool::grow()
{
    const auto old = std::exchange(slots_, std::vector<Slot>(std::bit_ceil(size() * 4 + 16)));
    const std::size_t mask = slots_.size() - 1;
    for (const Slot& slot : old) {
        std::size_t at = slot.hash & mask;
        while (slots_[at].code != 0)
            at = (at + 1) & mask;
        slots_[at] = slot;
    }
}

} // namespace tiebreak
