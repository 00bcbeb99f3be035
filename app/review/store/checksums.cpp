#include "app/review/store/checksums.h"

#include "app/base/hash.h"

namespace tiebreak {
namespace {

/// Review files store the result, so it may never change.
std::uint64_t hashOfRow(std::initializer_list<std::string_view> texts,
                        std::initializer_list<std::uint64_t> numbers = {})
{
    std::uint64_t hash = 0;
    for (const std::string_view text : texts)
        hash = mixBits(hash + hashBytes(text));
    for (const std::uint64_t number : numbers)
        hash = mixBits(hash + number);
    return hash;
}

} // namespace

std::uint64_t checksumOf(const std::vector<LabelEvent>& events)
{
    std::uint64_t sum = 0;
    for (const LabelEvent& event : events) {
        const RecordIdentity& record = event.record;
        sum += hashOfRow(
            {record.id, record.doi, record.title, event.raterId, event.entry},
            {record.contentHash, record.occurrence, record.occurrences, static_cast<std::uint64_t>(event.revision)});
    }
    return sum;
}

std::uint64_t checksumOf(const Settings& settings)
{
    std::uint64_t sum = 0;
    for (const auto& [key, value] : settings)
        sum += hashOfRow({key, value});
    return sum;
}

} // namespace tiebreak
