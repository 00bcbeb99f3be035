#include "app/source/index/duplicate_keys.h"

#include "app/base/hash.h"
#include "app/base/text.h"
#include "app/source/index/work_keys.h"

#include <bit>
#include <cmath>

namespace tiebreak {

void addDuplicateKeys(Segment& segment, const Codebook& codebook)
{
    const Chunk dois = segment.chunk(codebook.doiField);
    const Chunk titles = segment.chunk(codebook.titleField);
    const Chunk years = segment.chunk(codebook.yearField);
    // Without authors, only the venue tells two works of one title apart.
    const Chunk venues = segment.chunk("authors").hasTexts() ? Chunk() : segment.chunk("venue");
    std::vector<std::uint64_t> doiKeys(segment.rowCount);
    std::vector<std::uint64_t> titleKeys(segment.rowCount);
    std::string letters;
    for (Row row = 0; row < segment.rowCount; ++row) {
        if (const std::string doi = normalizedDoi(dois.view(row)); !doi.empty())
            doiKeys[row] = hashBytes(doi);
        letters = titles.hasTexts() ? titles.folded[titles.codeAt(row)] : std::string_view();
        letters = lettersAndDigits(std::move(letters));
        const double year = years.number(row);
        // Without a year, a short title such as "Editorial" is no evidence.
        constexpr std::size_t shortestAlone = 25;
        if (letters.size() >= (std::isnan(year) ? shortestAlone : 1))
            titleKeys[row] = mixBits(hashBytes(letters.append(venues.view(row))) +
                                     (std::isnan(year) ? 0 : std::bit_cast<std::uint64_t>(year)));
    }
    segment.chunks.emplace_back(columns::doiKey, Chunk::of(std::move(doiKeys)));
    segment.chunks.emplace_back(columns::titleKey, Chunk::of(std::move(titleKeys)));
}

std::vector<std::pair<Row, Row>> repeatsOfKey(const Table& table, std::string_view name)
{
    struct Slot {
        std::uint32_t check = 0;
        Row rowAfter = 0;
    };
    std::vector<Slot> slots(std::bit_ceil(std::size_t{table.rowCount()} * 3 / 2 + 2));
    const std::size_t mask = slots.size() - 1;
    std::vector<std::pair<Row, Row>> repeats;
    Row row = 0;
    for (const Chunk& chunk : table.column(name).chunks) {
        const auto keys = chunk.as<std::uint64_t>();
        for (std::size_t at = 0; at < keys.size(); ++at, ++row) {
            __builtin_prefetch(&slots[keys[std::min(at + 16, keys.size() - 1)] & mask]);
            const auto check = static_cast<std::uint32_t>(keys[at] >> 32U);
            std::size_t place = keys[at] & mask;
            while (slots[place].rowAfter != 0 && slots[place].check != check)
                place = (place + 1) & mask;
            if (keys[at] != 0 && slots[place].rowAfter == 0)
                slots[place] = {check, row + 1};
            else if (keys[at] != 0)
                repeats.emplace_back(slots[place].rowAfter - 1, row);
        }
    }
    return repeats;
}

} // namespace tiebreak
