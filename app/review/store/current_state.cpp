#include "app/review/store/current_state.h"

#include "app/base/hash.h"
#include "app/base/parallel.h"
#include "app/review/store/blob.h"

#include <zstd.h>

namespace tiebreak {
namespace {

std::size_t pageNumberOf(RecordKey key)
{
    return key == 0 ? CurrentState::recordPageCount : key % CurrentState::recordPageCount;
}

std::string compressed(std::string_view bytes)
{
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1);
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc();
    packed.resize(size);
    packed.shrink_to_fit();
    return packed;
}

std::string decompressed(std::string_view packed)
{
    if (packed.empty())
        return {};
    std::string bytes(ZSTD_getFrameContentSize(packed.data(), packed.size()), '\0');
    if (ZSTD_isError(ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size())) != 0)
        throw std::bad_alloc();
    return bytes;
}

void writeSummary(const RecordSummary& summary, BlobWriter& out)
{
    out.word(summary.key);
    out.text(summary.id);
    out.word(summary.contentHash);
    out.number(summary.isPlain ? static_cast<std::uint64_t>(summary.status) + 1 : 0);
    out.word(summary.labelsHash);
    out.number(summary.firstSequence);
    out.text(summary.raterIds);
}

RecordSummary readSummary(BlobReader& in)
{
    RecordSummary summary{in.word(), in.text(), in.word()};
    if (const std::uint64_t status = in.number(); status > 0) {
        summary.isPlain = true;
        summary.status = static_cast<LabelStatus>(status - 1);
    }
    summary.labelsHash = in.word();
    summary.firstSequence = in.number();
    summary.raterIds = in.text();
    return summary;
}

void summarize(RecordKey key, const Events& heads, const Digester& digester, BlobWriter& out)
{
    const RecordIdentity* record = heads.front().record.get();
    if (!record) {
        writeSummary({}, out);
        return;
    }
    const Digest digest = digester.digest ? digester.digest(heads) : Digest();
    writeSummary({key, record->id, record->contentHash, digest.isPlain, digest.status, digest.labelsHash,
                  digest.firstSequence, digest.raterIds},
                 out);
}

std::string packHeads(const Events& heads)
{
    std::string bytes;
    BlobWriter out(bytes);
    for (const Event& head : heads) {
        out.event(head);
        out.number(head.sequence);
        if (head.record)
            out.record(*head.record);
    }
    return bytes;
}

} // namespace

StatePage::StatePage(std::string summaries, std::string packedHeads)
    : summaries_(std::move(summaries)),
      packedHeads_(std::move(packedHeads)),
      checksum_(mixBits(hashBytes(summaries_)) + hashBytes(packedHeads_))
{
}

std::vector<RecordSummary> StatePage::summaries() const
{
    constexpr std::size_t usualSize = 50;
    std::vector<RecordSummary> all;
    all.reserve(summaries_.size() / usualSize);
    for (BlobReader in(summaries_); !in.atEnd();)
        all.push_back(readSummary(in));
    return all;
}

std::string_view StatePage::bytesOf(RecordKey key) const
{
    std::call_once(isUnpacked_, [this] {
        heads_ = decompressed(packedHeads_);
        for (BlobReader in(heads_); !in.atEnd();)
            headsByKey_.push_back({in.word(), in.text()});
    });
    const auto found = std::ranges::lower_bound(headsByKey_, key, {}, [](const auto& entry) { return entry.first; });
    return found != headsByKey_.end() && found->first == key ? found->second : std::string_view();
}

Events StatePage::headsOf(RecordKey key) const
{
    Events heads;
    for (BlobReader in(bytesOf(key)); !in.atEnd();) {
        Event& head = heads.emplace_back(in.event());
        head.sequence = in.number();
        if (key != 0)
            head.record = std::make_shared<const RecordIdentity>(in.record());
    }
    return heads;
}

std::shared_ptr<const StatePage> StatePage::with(std::span<const std::pair<RecordKey, const Event*>> events,
                                                 const Digester& digester, bool renewsAllDigests) const
{
    std::string summaryBytes;
    std::string headBytes;
    BlobWriter summariesOut(summaryBytes);
    BlobWriter headsOut(headBytes);
    const std::vector<RecordSummary> before = summaries();
    auto old = before.begin();
    for (auto added = events.begin(); old != before.end() || added != events.end();) {
        const bool isOldNext = added == events.end() || (old != before.end() && old->key < added->first);
        const RecordKey key = isOldNext ? old->key : added->first;
        headsOut.word(key);
        if (isOldNext && !renewsAllDigests) {
            writeSummary(*old, summariesOut);
            headsOut.text(bytesOf(key));
        } else {
            Events heads = headsOf(key);
            for (; added != events.end() && added->first == key; ++added)
                addToHeads(heads, *added->second);
            summarize(key, heads, digester, summariesOut);
            headsOut.text(packHeads(heads));
        }
        if (old != before.end() && old->key == key)
            ++old;
    }
    return std::make_shared<const StatePage>(std::move(summaryBytes), compressed(headBytes));
}

Events CurrentState::headsOf(RecordKey key) const
{
    const auto& page = pages.at(pageNumberOf(key));
    return page ? page->headsOf(key) : Events();
}

Events CurrentState::allHeads() const
{
    Events all;
    for (const auto& page : pages) {
        for (const RecordSummary& summary : page ? page->summaries() : std::vector<RecordSummary>())
            std::ranges::move(page->headsOf(summary.key), std::back_inserter(all));
    }
    std::ranges::sort(all, {}, &Event::sequence);
    return all;
}

std::uint64_t CurrentState::checksum() const
{
    std::uint64_t sum = digestRules;
    for (std::size_t number = 0; number < pages.size(); ++number)
        sum += pages.at(number) ? mixBits(pages.at(number)->checksum() + number) : 0;
    return sum;
}

CurrentState CurrentState::with(std::span<const Event> events, const Digester& digester) const
{
    std::vector<std::vector<std::pair<RecordKey, const Event*>>> added(pages.size());
    for (const Event& event : events) {
        if (const RecordKey key = event.recordKey(); !event.isHistoryOnly())
            added[pageNumberOf(key)].emplace_back(key, &event);
    }
    const bool renewsAllDigests = digester.rules != digestRules;
    std::vector<std::size_t> changing;
    for (std::size_t number = 0; number < pages.size(); ++number) {
        if (!added[number].empty() || (renewsAllDigests && pages.at(number)))
            changing.push_back(number);
    }

    CurrentState next{pages, digester.rules};
    const StatePage empty({}, {});
    constexpr std::size_t pagesWorthAThread = 8;
    parallelFor(
        changing.size(),
        [&](std::size_t at) {
            const std::size_t number = changing[at];
            std::ranges::sort(added[number]);
            const StatePage& page = pages.at(number) ? *pages.at(number) : empty;
            next.pages.at(number) = page.with(added[number], digester, renewsAllDigests);
        },
        changing.size() < pagesWorthAThread ? 1 : workerCount());
    return next;
}

} // namespace tiebreak
