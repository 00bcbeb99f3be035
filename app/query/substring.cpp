#include "app/query/substring.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace tiebreak {
namespace {

constexpr std::size_t blockSize = 32;

/// Rules out whole blocks by the needle's first, middle and last byte, in a loop that compilers vectorize.
std::size_t find(std::string_view bytes, std::string_view needle, std::size_t at)
{
    const std::size_t middle = needle.size() / 2;
    const std::size_t last = needle.size() - 1;
    const char firstByte = needle.front();
    const char middleByte = needle[middle];
    const char lastByte = needle.back();
    for (; at + last + blockSize <= bytes.size(); at += blockSize) {
        const char* block = bytes.data() + at;
        std::array<std::uint8_t, blockSize> hits;
        for (std::size_t lane = 0; lane < blockSize; ++lane) {
            const int apart =
                (block[lane] ^ firstByte) | (block[lane + middle] ^ middleByte) | (block[lane + last] ^ lastByte);
            hits[lane] = static_cast<std::uint8_t>(apart) == 0 ? 0xff : 0;
        }
        std::array<std::uint64_t, blockSize / 8> words;
        std::memcpy(words.data(), hits.data(), blockSize);
        if ((words[0] | words[1] | words[2] | words[3]) == 0)
            continue;
        for (std::size_t lane = 0; lane < blockSize; ++lane) {
            if (hits[lane] != 0 && std::memcmp(block + lane, needle.data(), needle.size()) == 0)
                return at + lane;
        }
    }
    return bytes.find(needle, at);
}

} // namespace

std::vector<std::uint8_t> textsContaining(const TextTable& table, std::string_view needle)
{
    std::vector<std::uint8_t> found(table.size(), needle.empty() ? 1 : 0);
    auto next = table.starts.begin();
    for (std::size_t at = 0; !needle.empty() && (at = find(table.bytes, needle, at)) != std::string_view::npos;
         at = *next) {
        next = std::find_if(next, table.starts.end(), [&](std::uint32_t start) { return start > at; });
        found[next - table.starts.begin() - 1] = 1;
    }
    if (!found.empty())
        found.front() = 0;
    return found;
}

} // namespace tiebreak
