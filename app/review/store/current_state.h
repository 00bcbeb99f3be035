#pragma once

#include "app/labels/record_labels.h"
#include "app/review/store/event.h"

#include <array>
#include <functional>
#include <mutex>

namespace tiebreak {

/// What opening a review must know of a record's labels, so that it need not read them.
struct Digest {
    /// Whether the labels have no problem and no second version. If not, the other members are meaningless.
    bool isPlain = false;
    LabelStatus status = LabelStatus::Unlabeled;
    /// The sum of the hashes of the current entries.
    std::uint64_t labelsHash = 0;
    /// The lowest sequence among those entries.
    std::uint64_t firstSequence = 0;
    /// The ids of the raters, each followed by a null character.
    std::string raterIds;
};

struct Digester {
    /// A hash of all that digests depend on apart from events, such as the codebook. It is 0 if none are made.
    std::uint64_t rules = 0;
    /// The function is called from several threads at once.
    std::function<Digest(const Events& heads)> digest;
};

/// A record's Digest as a page holds it. The texts point into the page.
struct RecordSummary {
    RecordKey key = 0;
    std::string_view id;
    std::uint64_t contentHash = 0;
    bool isPlain = false;
    LabelStatus status = LabelStatus::Unlabeled;
    std::uint64_t labelsHash = 0;
    std::uint64_t firstSequence = 0;
    std::string_view raterIds;
};

/// The head events of some records, compressed, and a summary of each record. Any thread may read it.
class StatePage {
public:
    StatePage(std::string summaries, std::string packedHeads);

    const std::string& summaryBytes() const { return summaries_; }
    const std::string& packedHeads() const { return packedHeads_; }
    std::uint64_t checksum() const { return checksum_; }

    /// The summaries are sorted by key.
    std::vector<RecordSummary> summaries() const;
    /// The first call decompresses the page.
    Events headsOf(RecordKey key) const;
    /// Returns the page with these events added. The events must be sorted by their records' keys.
    std::shared_ptr<const StatePage> with(std::span<const std::pair<RecordKey, const Event*>> events,
                                          const Digester& digester, bool renewsAllDigests) const;

private:
    std::string_view bytesOf(RecordKey key) const;

    std::string summaries_;
    std::string packedHeads_;
    std::uint64_t checksum_;
    mutable std::once_flag isUnpacked_;
    mutable std::string heads_;
    mutable std::vector<std::pair<RecordKey, std::string_view>> headsByKey_;
};

/// The events of a review that are not superseded. It depends only on the set of events, and a copy is cheap.
struct CurrentState {
    /// Records are spread over the pages by their keys. One more page holds the events about the review as a whole.
    static constexpr std::size_t recordPageCount = 256;

    /// A page without events is null.
    std::array<std::shared_ptr<const StatePage>, recordPageCount + 1> pages;
    std::uint64_t digestRules = 0;

    /// The key 0 gives the events about the review as a whole.
    Events headsOf(RecordKey key) const;
    Events allHeads() const;
    std::uint64_t checksum() const;
    CurrentState with(std::span<const Event> events, const Digester& digester = {}) const;
};

} // namespace tiebreak
