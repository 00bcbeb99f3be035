#include "app/source/index/substring.h"

#include "app/base/text.h"

#include <algorithm>
#include <array>
#include <bit>

namespace tiebreak {
namespace {

/// An excerpt holds every match of up to this many bytes that touches its character.
constexpr std::size_t longestInExcerpt = 24;

bool matchesAt(std::string_view bytes, std::size_t at, std::string_view needle)
{
    return std::ranges::equal(bytes.substr(at, needle.size()), needle, {}, lowerAscii);
}

/// Rules out whole blocks by the needle's first, middle and last byte, in a loop that compilers vectorize.
std::size_t findIgnoringCase(std::string_view bytes, std::string_view needle, std::size_t at)
{
    constexpr std::size_t laneCount = 32;
    constexpr std::uint8_t allButCase = 0xdf;
    const std::size_t middle = needle.size() / 2;
    const std::size_t last = needle.size() - 1;
    const char firstByte = needle.front();
    const char middleByte = needle[middle];
    const char lastByte = needle.back();
    for (; at + last + laneCount <= bytes.size(); at += laneCount) {
        const char* block = bytes.data() + at;
        std::array<std::uint8_t, laneCount> hits;
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            const int apart =
                (block[lane] ^ firstByte) | (block[lane + middle] ^ middleByte) | (block[lane + last] ^ lastByte);
            hits[lane] = (apart & allButCase) == 0 ? 0xff : 0;
        }
        if (const auto words = std::bit_cast<std::array<std::uint64_t, laneCount / 8>>(hits);
            (words[0] | words[1] | words[2] | words[3]) == 0)
            continue;
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            if (hits[lane] != 0 && matchesAt(bytes, at + lane, needle))
                return at + lane;
        }
    }
    for (; at + last < bytes.size(); ++at) {
        if (matchesAt(bytes, at, needle))
            return at;
    }
    return std::string_view::npos;
}

void markTextsContaining(const TextTable& table, std::string_view needle, std::vector<std::uint8_t>& found)
{
    auto next = table.starts.begin();
    for (std::size_t at = 0; (at = findIgnoringCase(table.bytes, needle, at)) != std::string_view::npos; at = *next) {
        next = std::find_if(next, table.starts.end(), [&](std::uint32_t start) { return start > at; });
        found[next - table.starts.begin() - 1] = 1;
    }
}

} // namespace

void appendFoldedExcerpts(std::string& out, std::string_view text)
{
    constexpr std::size_t reach = longestInExcerpt - 1;
    const auto nextSpecial = [text](std::size_t from) { return from + plainLength(text.substr(from)); };
    for (std::size_t next = nextSpecial(0); next < text.size();) {
        const std::size_t begin = next - std::min(next, reach);
        std::size_t end = 0;
        // Excerpts that would overlap are made one.
        do {
            end = next + 1;
            next = nextSpecial(end);
        } while (next < text.size() && next - end <= 2 * reach);
        appendFolded(out, text.substr(begin, end + reach - begin));
        // No folded needle has a line break, so none can match across two excerpts.
        out += '\n';
    }
}

std::vector<std::uint8_t> textsContaining(const Chunk& chunk, std::string_view needle)
{
    std::vector<std::uint8_t> found(chunk.texts.size(), needle.empty() ? 1 : 0);
    const std::string_view sought = chunk.hasOnlyExcerpts ? needle.substr(0, longestInExcerpt) : needle;
    if (!sought.empty())
        markTextsContaining(chunk.folded, sought, found);
    if (!sought.empty() && chunk.hasOnlyExcerpts && isAscii(sought))
        markTextsContaining(chunk.texts, sought, found);
    for (std::size_t code = 1; code < found.size() && sought != needle; ++code)
        found[code] = found[code] != 0 && folded(chunk.texts[code]).find(needle) != std::string::npos ? 1 : 0;
    if (!found.empty())
        found.front() = 0;
    return found;
}

} // namespace tiebreak
