#include "app/analysis/hunt/corpus.h"

#include "app/analysis/hunt/messages.h"
#include "app/base/hash.h"
#include "app/base/parallel.h"
#include "app/base/text.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace tiebreak {
namespace {

/// A bucket whose term only one record has, or nearly all of them, gets one of these in place of a number.
constexpr Corpus::Term loneTerm = std::numeric_limits<Corpus::Term>::max();
constexpr Corpus::Term ubiquitousTerm = loneTerm - 1;

/// Keywords stand in for a missing abstract.
std::string textToLearnFrom(const Snapshot& snapshot, Row row)
{
    const Codebook& codebook = snapshot.codebook();
    const std::string abstract = snapshot.abstract(row);
    const std::string title = codebook.titleField == codebook.textField ? std::string() : snapshot.index->title(row);
    return title + ' ' + (abstract.empty() ? snapshot.index->table().text(codebook.keywordsField, row) : abstract);
}

/// Calls `visit(hash, text)` for each word of two or more letters, and for it together with the word before.
template <typename Visit>
void forEachWordAndPair(std::string_view foldedText, std::size_t mostWords, Visit visit)
{
    const auto isLetter = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || static_cast<unsigned char>(c) >= 0x80;
    };
    std::uint64_t previousHash = 0;
    const char* previous = nullptr;
    for (const char *start = foldedText.begin(), *end = start; mostWords > 0 && start != foldedText.end();
         start = end) {
        start = std::find_if(start, foldedText.end(), isLetter);
        end = std::find_if_not(start, foldedText.end(), isLetter);
        if (end - start < 2)
            continue;
        const std::uint64_t hash = hashBytes({start, end});
        visit(hash, std::string_view(start, end));
        if (previous)
            visit(mixBits(3 * previousHash + hash), std::string_view(previous, end));
        previousHash = hash;
        previous = start;
        --mostWords;
    }
}

float inverseFrequency(std::size_t recordCount, std::size_t having)
{
    return static_cast<float>(std::log(static_cast<double>(1 + recordCount) / static_cast<double>(1 + having)) + 1);
}

/// Finds the words of `text` that give `wanted` once case and accents are gone.
QString spellingIn(const QString& text, std::string_view wanted)
{
    std::string plain;
    std::vector<qsizetype> origins;
    for (qsizetype at = 0; at < text.size(); ++at) {
        appendFolded(plain, text.mid(at, 1).toStdString());
        origins.resize(plain.size(), at);
    }
    const std::size_t at = plain.find(wanted);
    return at == std::string::npos ? toQString(wanted)
                                   : text.mid(origins[at], origins[at + wanted.size() - 1] - origins[at] + 1);
}

} // namespace

const std::array<float, 1U << Corpus::countBits> Corpus::logFrequencies = [] {
    std::array<float, 1U << countBits> values{};
    for (std::size_t count = 1; count < values.size(); ++count)
        values[count] = 1 + std::log(static_cast<float>(count));
    return values;
}();

Corpus::Corpus(const Snapshot& snapshot, Rows rows, const Progress& progress) : rows_(std::move(rows))
{
    constexpr std::size_t mostWordsInAll = 100'000'000;
    constexpr std::size_t mostBuckets = 1U << 24U;
    constexpr std::size_t bucketsForARecord = 4096;
    mostWords_ = std::clamp<std::size_t>(mostWordsInAll / (rows_.size() + 1), 20, 2000);
    termOfBucket_.resize(std::min(std::bit_ceil((rows_.size() + 1) * bucketsForARecord), mostBuckets));
    blocks_.resize((rows_.size() + blockSize - 1) / blockSize);
    parallelFor(blocks_.size(), [&](std::size_t at) {
        progress.step(at, blocks_.size());
        blocks_[at] = countTerms(snapshot, at * blockSize);
    });
    if (!rows_.empty() && std::ranges::all_of(blocks_, [](const Block& block) { return block.entries.empty(); }))
        throw UsageError(msg::noTextToLearnFrom(snapshot.codebook().titleField, snapshot.codebook().textField));
    numberTerms();
    parallelFor(blocks_.size(), [&](std::size_t at) { weigh(blocks_[at]); });
}

/// The block's entries hold hash buckets in place of terms until weigh() has run.
Corpus::Block Corpus::countTerms(const Snapshot& snapshot, std::size_t begin) const
{
    constexpr Entry mostCounted = (1U << countBits) - 1;
    Block block;
    std::vector<Entry> found;
    for (std::size_t place = begin; place < std::min(begin + blockSize, rows_.size()); ++place) {
        found.clear();
        forEachWordAndPair(
            folded(textToLearnFrom(snapshot, rows_[place])), mostWords_,
            [&](std::uint64_t hash, std::string_view) { found.push_back(static_cast<Entry>(bucketOf(hash))); });
        std::ranges::sort(found);
        for (std::size_t at = 0; at < found.size(); ++at) {
            if (at == 0 || found[at] != found[at - 1])
                block.entries.push_back(found[at] << countBits);
            block.entries.back() += (block.entries.back() & mostCounted) < mostCounted ? 1 : 0;
        }
        block.starts.push_back(static_cast<std::uint32_t>(block.entries.size()));
    }
    block.entries.shrink_to_fit();
    return block;
}

void Corpus::numberTerms()
{
    constexpr std::size_t fewRecords = 20;
    for (const Block& block : blocks_) {
        for (const Entry entry : block.entries)
            ++termOfBucket_[termOf(entry)];
    }
    const std::size_t mostRecords = rows_.size() < fewRecords ? rows_.size() : rows_.size() * 95 / 100;
    const auto isKept = [mostRecords](std::size_t having) { return having >= 2 && having <= mostRecords; };
    // Terms that are about equally common get neighboring numbers, so the weights that are read most stay in the cache.
    std::array<Term, std::numeric_limits<Term>::digits + 1> nextOfWidth{};
    for (const Term having : termOfBucket_)
        nextOfWidth[std::bit_width(having)] += isKept(having) ? 1 : 0;
    idf_.resize(std::reduce(nextOfWidth.begin(), nextOfWidth.end()));
    std::exclusive_scan(nextOfWidth.begin(), nextOfWidth.end(), nextOfWidth.begin(), Term{0});
    for (Term& bucket : termOfBucket_) {
        const Term having = bucket;
        if (isKept(having)) {
            bucket = nextOfWidth[std::bit_width(having)]++;
            idf_[bucket] = inverseFrequency(rows_.size(), having);
        } else {
            bucket = having < 2 ? loneTerm : ubiquitousTerm;
        }
    }
}

void Corpus::weigh(Block& block) const
{
    const float loneIdf = inverseFrequency(rows_.size(), 1);
    Block kept;
    for (std::size_t at = 0; at + 1 < block.starts.size(); ++at) {
        float squares = 0;
        for (const Entry entry : block.entriesOf(at)) {
            const Term term = termOfBucket_[termOf(entry)];
            if (term == ubiquitousTerm)
                continue;
            const float value = frequencyOf(entry) * (term == loneTerm ? loneIdf : idf_[term]);
            squares += value * value;
            if (term != loneTerm)
                kept.entries.push_back(term << countBits | (entry & ((1U << countBits) - 1)));
        }
        kept.starts.push_back(static_cast<std::uint32_t>(kept.entries.size()));
        kept.scales.push_back(squares > 0 ? 1 / std::sqrt(squares) : 0);
    }
    kept.entries.shrink_to_fit();
    block = std::move(kept);
}

std::vector<float> Corpus::products(std::vector<float> weights, const Progress& progress) const
{
    // Most rare terms have no weight. One bit says so, which spares a slow read of memory for each of them.
    constexpr Term bitsInWord = 64;
    std::vector<std::uint64_t> hasWeight(weights.size() / bitsInWord + 1);
    for (Term term = 0; term < weights.size(); ++term) {
        weights[term] *= idf_[term];
        hasWeight[term / bitsInWord] |= std::uint64_t{weights[term] != 0} << term % bitsInWord;
    }
    weights.insert(weights.begin(), 0);
    const auto weightOf = [&](Term term) {
        return weights[(term + 1) * (hasWeight[term / bitsInWord] >> term % bitsInWord & 1U)];
    };
    std::vector<float> products(rows_.size());
    parallelFor(blocks_.size(), [&](std::size_t number) {
        progress.throwIfCanceled();
        const Block& block = blocks_[number];
        for (std::size_t at = 0; at < block.scales.size(); ++at) {
            float sum = 0;
            for (const Entry entry : block.entriesOf(at))
                sum += frequencyOf(entry) * weightOf(termOf(entry));
            products[number * blockSize + at] = sum * block.scales[at];
        }
    });
    return products;
}

QStringList Corpus::strongestTerms(const Snapshot& snapshot, Row row, std::span<const float> weights,
                                   qsizetype most) const
{
    constexpr std::size_t mostBytes = 20000;
    // Words that a fifth of the records have, such as "the", explain nothing.
    const float leastIdf = inverseFrequency(rows_.size(), std::max<std::size_t>(rows_.size() / 5, 3));
    const std::string text = textToLearnFrom(snapshot, row).substr(0, mostBytes);
    const std::string plain = folded(text);
    std::map<Term, std::pair<float, std::string_view>> shares;
    bool wasCommon = true;
    bool isCommon = true;
    forEachWordAndPair(plain, mostWords_, [&](std::uint64_t hash, std::string_view words) {
        const Term term = termOfBucket_[bucketOf(hash)];
        const bool isPair = std::ranges::any_of(words, [](char c) { return c > 0 && !std::isalnum(c) && c != '_'; });
        if (!isPair)
            wasCommon = std::exchange(isCommon, term == ubiquitousTerm || (term != loneTerm && idf_[term] < leastIdf));
        if (term < weights.size() && weights[term] > 0 && !isCommon && !(isPair && wasCommon))
            shares.try_emplace(term, weights[term] * idf_[term], words);
    });
    std::vector<std::pair<float, std::string_view>> ranked;
    ranked.reserve(shares.size());
    for (const auto& [term, share] : shares)
        ranked.push_back(share);
    std::ranges::sort(ranked, std::greater());
    QStringList strongest;
    for (auto next = ranked.begin(); next != ranked.end() && strongest.size() < most; ++next) {
        const QString words = spellingIn(toQString(text), next->second).simplified().toLower();
        if (std::ranges::none_of(strongest,
                                 [&](const QString& one) { return one.contains(words) || words.contains(one); }))
            strongest << words;
    }
    return strongest;
}

} // namespace tiebreak
