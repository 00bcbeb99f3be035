#pragma once

#include "app/query/selection.h"

namespace tiebreak {

/// The TF-IDF vectors of some records' words and word pairs, each of length 1. A record is named by its place in
/// rows().
class Corpus {
public:
    /// Numbers the words and pairs that at least two records have.
    using Term = std::uint32_t;

    /// `rows` must be sorted. Throws UsageError if none of them has any text.
    Corpus(const Snapshot& snapshot, Rows rows, const Progress& progress);

    const Rows& rows() const { return rows_; }
    std::size_t termCount() const { return idf_.size(); }

    /// Calls `visit(term, value)`. The terms that only this record has are left out, so the vector may be shorter
    /// than 1.
    template <typename Visit>
    void forEachTerm(std::size_t place, Visit visit) const
    {
        const Block& block = blocks_[place / blockSize];
        for (const Entry entry : block.entriesOf(place % blockSize))
            visit(termOf(entry), frequencyOf(entry) * idf_[termOf(entry)] * block.scales[place % blockSize]);
    }

    /// Returns each record's dot product with `weights`, which has one for each term.
    std::vector<float> products(std::vector<float> weights, const Progress& progress) const;
    /// The record's uncommon words and pairs that add most to its product, as the record spells them.
    QStringList strongestTerms(const Snapshot& snapshot, Row row, std::span<const float> weights, qsizetype most) const;

private:
    /// An entry's high bits are a term, and its low `countBits` say how often the record has that term.
    using Entry = std::uint32_t;
    static constexpr unsigned countBits = 5;
    static constexpr std::size_t blockSize = 1024;

    struct Block {
        std::vector<Entry> entries;
        std::vector<std::uint32_t> starts{0};
        /// One over each record's length.
        std::vector<float> scales;

        std::span<const Entry> entriesOf(std::size_t at) const
        {
            return std::span(entries).subspan(starts[at], starts[at + 1] - starts[at]);
        }
    };

    static Term termOf(Entry entry) { return entry >> countBits; }
    static float frequencyOf(Entry entry) { return logFrequencies[entry & ((1U << countBits) - 1)]; }
    static const std::array<float, 1U << countBits> logFrequencies;

    std::size_t bucketOf(std::uint64_t hash) const { return hash & (termOfBucket_.size() - 1); }
    Block countTerms(const Snapshot& snapshot, std::size_t begin) const;
    void numberTerms();
    void weigh(Block& block) const;

    Rows rows_;
    /// Long texts are cut here, so that a very large view fits in memory.
    std::size_t mostWords_;
    std::vector<Block> blocks_;
    std::vector<Term> termOfBucket_;
    std::vector<float> idf_;
};

} // namespace tiebreak
