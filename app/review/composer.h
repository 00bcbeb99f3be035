#pragma once

#include "app/review/settings.h"
#include "app/review/store/current_state.h"

namespace tiebreak {

/// Makes a record's labels from its events and from its entries in the source. Any thread may use it.
class Composer {
public:
    Composer(CodebookPtr codebook, const Settings& settings);

    const Asked& asked() const { return asked_; }

    /// Labels up to the sequence `writtenThrough` are known to have been written into the source.
    RecordLabels fromEvents(const Events& heads, std::uint64_t writtenThrough = 0) const;
    /// Joins the events under each of `keys` with the record's entries in the source. What is wrong with those entries
    /// is added to `warnings`.
    RecordLabels compose(const Index& index, Row row, const CurrentState& state, std::vector<RecordKey> keys,
                         std::uint64_t writtenThrough = 0, std::vector<Message>* warnings = nullptr) const;
    /// Only the record's entries in the source.
    RecordLabels fromSource(const Index& index, Row row, std::vector<Message>& warnings) const;

    /// Digests hold only for the codebook and the asked questions that they were made under. This is a hash of those.
    std::uint64_t digestRules() const { return digestRules_; }
    /// The result must not outlive this object.
    Digester digester() const;

private:
    Digest digest(const Events& heads) const;

    CodebookPtr codebook_;
    Asked asked_;
    /// The samples' names, by their keys.
    std::map<std::string, std::string, std::less<>> sampleNames_;
    std::set<std::string, std::less<>> assignmentKeys_;
    std::shared_ptr<const std::vector<unsigned>> quorums_;
    std::uint64_t digestRules_ = 0;
};

/// The heads of a record whose events lie under several keys, because it was edited between them.
Events headsUnder(const CurrentState& state, std::span<const RecordKey> keys);
/// Write-back may spell an entry with escapes, so both spellings get the same hash.
std::uint64_t hashOfEntry(std::string_view entry);
/// Equals Digest::labelsHash if a compact `direct_labels` holds exactly the record's current entries.
std::uint64_t hashOfEntries(std::string_view list);

} // namespace tiebreak
