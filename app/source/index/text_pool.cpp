#include "app/source/index/text_pool.h"

#include "app/base/hash.h"

#include <bit>
#include <utility>

namespace tiebreak {

Code TextPool::intern(std::string_view text)
{
    if (text.empty())
        return 0;
    if ((*this)[last_] == text)
        return last_;
    if (size() * 2 >= slots_.size())
        grow();
    const auto hash = static_cast<std::uint32_t>(hashBytes(text));
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
        Slot& slot = slots_[at];
        if (slot.code == 0)
            slot = {hash, append(text)};
        else if (slot.hash != hash || (*this)[slot.code] != text)
            continue;
        last_ = slot.code;
        return last_;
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
