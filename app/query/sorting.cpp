#include "app/query/sorting.h"

#include "app/base/parallel.h"
#include "app/base/platform.h"
#include "app/base/text.h"
#include "app/query/radix_sort.h"
#include "app/query/text_ranks.h"
#include "app/source/index/chunk_builder.h"

#include <atomic>
#include <bit>
#include <cmath>

namespace tiebreak {
namespace {

constexpr std::uint32_t missingKey = std::numeric_limits<std::uint32_t>::max();

/// Turns a number into an integer key that sorts in the same order.
std::uint32_t keyOf(double number)
{
    constexpr double largest = std::numeric_limits<float>::max();
    constexpr std::uint32_t sign = 1U << 31U;
    // Adding zero turns -0 into 0.
    const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(std::clamp(number, -largest, largest)) + 0.F);
    return (bits & sign) != 0 ? ~bits : bits | sign;
}

class Sorter {
public:
    Sorter(const Selection& selection, const Field& field, bool descending, const Progress& progress)
        : selection_(selection),
          field_(field),
          descending_(descending),
          progress_(progress),
          chunks_(selection.segmentCount()),
          items_(selection.count())
    {
        platform::preferLargePages(std::as_bytes(std::span(items_)));
        parallelFor(chunks_.size(), [&](std::size_t segment) { chunks_[segment] = field.chunk(segment); });
        for (std::size_t segment = 0; segment < chunks_.size(); ++segment)
            firstRows_.push_back(firstRows_.back() + static_cast<Row>(selection.mask(segment).size()));
    }

    Rows sort()
    {
        const bool isRounded = field_.kind == ValueKind::Number && keyNumbers();
        if (field_.kind != ValueKind::Number)
            keyTexts();
        radixSort(items_);
        progress_.throwIfCanceled();
        Rows rows;
        rows.reserve(items_.size());
        platform::preferLargePages(std::as_bytes(std::span(rows.data(), rows.capacity())));
        rows.resize(items_.size());
        std::ranges::transform(items_, rows.begin(), &KeyedRow::row);
        if (isRounded)
            settleTies(rows);
        return rows;
    }

private:
    /// `keyAt(segment)` returns a function that gives the key of a row in that segment, or no value if the row has
    /// none.
    template <typename KeyAt>
    void fillItems(KeyAt keyAt)
    {
        parallelFor(chunks_.size(), [&](std::size_t segment) {
            progress_.throwIfCanceled();
            const auto keyOfRow = keyAt(segment);
            const Mask& mask = selection_.mask(segment);
            KeyedRow* item = items_.data() + selection_.firstPosition(segment);
            for (Row row = 0; row < mask.size(); ++row) {
                if (mask[row] == 0)
                    continue;
                const std::optional<std::uint32_t> key = keyOfRow(row);
                const std::uint32_t directed = descending_ ? missingKey - 1 - key.value_or(0) : key.value_or(0);
                *item++ = {key ? directed : missingKey, firstRows_[segment] + row};
            }
        });
    }

    /// Returns whether a number had more digits than its key holds.
    bool keyNumbers()
    {
        std::atomic<bool> isRounded = false;
        fillItems([&](std::size_t segment) {
            return [&, &chunk = chunks_[segment]](Row row) {
                const double number = chunk.encoding == Encoding::Float32 ? chunk.as<float>()[row] : chunk.number(row);
                if (std::isnan(number))
                    return std::optional<std::uint32_t>();
                if (static_cast<float>(number) != number && !isRounded.load(std::memory_order_relaxed))
                    isRounded = true;
                return std::optional(keyOf(number));
            };
        });
        return isRounded;
    }

    void settleTies(Rows& rows) const
    {
        const auto numberAt = [&](Row row) {
            const auto segment = std::ranges::upper_bound(firstRows_, row) - firstRows_.begin() - 1;
            return chunks_[segment].number(row - firstRows_[segment]) * (descending_ ? -1 : 1);
        };
        for (std::size_t begin = 0, end = 0; begin < rows.size() && items_[begin].key != missingKey; begin = end) {
            while (end < rows.size() && items_[end].key == items_[begin].key)
                ++end;
            const auto tied = std::span(rows).subspan(begin, end - begin);
            if (tied.size() > 1 && !std::ranges::is_sorted(tied, {}, numberAt))
                std::ranges::stable_sort(tied, {}, numberAt);
        }
    }

    /// Fills the chunk's `folded` table with the texts that its rows are sorted by.
    void fold(std::size_t segment, TextPool& pool)
    {
        Chunk& chunk = chunks_[segment];
        chunk = asTexts(chunk, selection_.mask(segment).size());
        if (chunk.folded.size() > 0 && !chunk.hasOnlyExcerpts)
            return;
        for (std::size_t code = 1; code < chunk.texts.size(); ++code) {
            std::string text;
            for (const std::string& value : field_.valuesOf(chunk.texts[code]))
                appendFolded(text.append(text.empty() ? "" : " "), value);
            pool.append(text);
        }
        chunk.folded = pool.table();
    }

    void keyTexts()
    {
        std::vector<TextPool> pools(chunks_.size());
        std::vector<RankedTexts> tables(chunks_.size());
        parallelFor(chunks_.size(), [&](std::size_t segment) {
            progress_.throwIfCanceled();
            fold(segment, pools[segment]);
            const Chunk& chunk = chunks_[segment];
            tables[segment] = {chunk.folded, std::vector<std::uint32_t>(chunk.folded.size())};
            const Mask& mask = selection_.mask(segment);
            for (Row row = 0; row < mask.size(); ++row) {
                if (const Code code = chunk.codeAt(row); mask[row] != 0 && !chunk.folded[code].empty())
                    tables[segment].ranks[code] = 1;
            }
        });
        rankTexts(tables, progress_);
        fillItems([&](std::size_t segment) {
            return [&chunk = chunks_[segment], &ranks = tables[segment].ranks](Row row) {
                const std::uint32_t rank = ranks[chunk.codeAt(row)];
                return rank == 0 ? std::nullopt : std::optional(rank);
            };
        });
    }

    const Selection& selection_;
    const Field& field_;
    bool descending_;
    const Progress& progress_;
    std::vector<Chunk> chunks_;
    std::vector<Row> firstRows_{0};
    std::vector<KeyedRow> items_;
};

} // namespace

Rows sortedRows(const Selection& selection, const Field& field, bool descending, const Progress& progress)
{
    return Sorter(selection, field, descending, progress).sort();
}

} // namespace tiebreak
