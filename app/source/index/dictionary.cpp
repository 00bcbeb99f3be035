#include "app/source/index/dictionary.h"

#include "app/base/hash.h"
#include "app/base/text.h"
#include "app/source/index/text_pool.h"

#include <array>
#include <bit>

namespace tiebreak {
namespace {

/// Numbers a text by its hash, so that a column of long texts is not copied.
Code numberOf(std::string_view text, TextPool& hashes)
{
    const auto hash = std::bit_cast<std::array<char, 8>>(hashBytes(text));
    return text.empty() ? 0 : hashes.intern({hash.data(), hash.size()});
}

} // namespace

Dictionary::Dictionary(std::vector<Chunk> columnChunks) : chunks(std::move(columnChunks)), ids(chunks.size()), values(1)
{
    // Folding the case takes longer than a lookup, so it is done only once for each spelling.
    TextPool spellings;
    TextPool keys;
    std::vector<ValueId> idOfSpelling(1);
    for (std::size_t segment = 0; segment < chunks.size(); ++segment) {
        const TextTable& texts = chunks[segment].texts;
        ids[segment].resize(texts.size());
        for (std::size_t code = 1; code < texts.size(); ++code) {
            const std::string_view text = texts[code];
            const Code spelling = numberOf(text, spellings);
            if (spelling == idOfSpelling.size()) {
                const ValueId id = idOfSpelling.emplace_back(numberOf(caseFolded(text), keys));
                values.resize(keys.size(), text);
                values[id] = std::min(values[id], text);
            }
            ids[segment][code] = idOfSpelling[spelling];
        }
    }
}

} // namespace tiebreak
