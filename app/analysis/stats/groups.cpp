#include "app/analysis/stats/groups.h"

#include "app/analysis/stats/bins.h"
#include "app/analysis/stats/cell_tally.h"
#include "app/base/parallel.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/syntax.h"
#include "app/query/value_names.h"
#include "app/source/index/chunk_builder.h"

#include <mutex>
#include <numeric>
#include <unordered_map>

namespace tiebreak {
namespace {

constexpr std::size_t mostBins = 130;

/// The key is the value as a query compares it. Records without a value are under the empty text.
using GroupMap = std::unordered_map<std::string, Group>;

struct Tallies {
    std::vector<std::uint32_t> counts;
    std::vector<std::uint32_t> marked;
};

Mask intersection(const Mask& first, const Mask& second)
{
    Mask both(first.size());
    std::ranges::transform(first, second, both.begin(), std::bit_and<std::uint8_t>());
    return both;
}

template <typename Cell>
Tallies tallyBoth(std::span<const Cell> cells, std::size_t cellCount, const Mask& mask, const Mask* marks)
{
    if (!marks)
        return {tallyCells(cells, cellCount, mask), std::vector<std::uint32_t>(cellCount)};
    return {tallyCells(cells, cellCount, mask), tallyCells(cells, cellCount, intersection(mask, *marks))};
}

/// `countedFor` has the last record that was counted for each value. Records are numbered from `firstRecord`.
void tallyLists(const Chunk& chunk, std::span<const Dictionary::ValueId> ids, const Mask& mask, Row firstRecord,
                std::span<Row> countedFor, std::span<std::uint32_t> counts)
{
    for (Row row = 0, record = firstRecord; row < mask.size(); ++row) {
        if (mask[row] == 0)
            continue;
        ++record;
        bool isMissing = true;
        for (const Code code : chunk.codesAt(row)) {
            // A record that holds a value in two spellings counts once.
            counts[ids[code]] += code != 0 && std::exchange(countedFor[ids[code]], record) != record ? 1 : 0;
            isMissing = isMissing && code == 0;
        }
        counts[0] += isMissing ? 1 : 0;
    }
}

/// Counts the records of `selection` by value, or only those that are also in `within`.
std::vector<std::uint32_t> countValues(const Dictionary& dictionary, const Selection& selection,
                                       const Selection* within, const Progress& progress)
{
    std::vector<std::vector<std::uint32_t>> shares(workerCount());
    parallelFor(shares.size(), [&](std::size_t share) {
        std::vector<std::uint32_t>& counts = shares[share];
        counts.resize(dictionary.values.size());
        std::vector<Row> countedFor(counts.size());
        for (std::size_t segment = share; segment < selection.segmentCount(); segment += shares.size()) {
            progress.throwIfCanceled();
            const auto first = static_cast<Row>(selection.firstPosition(segment));
            if (first == selection.firstPosition(segment + 1))
                continue;
            const Mask mask =
                within ? intersection(selection.mask(segment), within->mask(segment)) : selection.mask(segment);
            const Chunk& chunk = dictionary.chunks[segment];
            const std::span ids(dictionary.ids[segment]);
            if (chunk.encoding == Encoding::List) {
                tallyLists(chunk, ids, mask, first, countedFor, counts);
                continue;
            }
            const std::vector<std::uint32_t> byCode = tallyCells(chunk.as<Code>(), ids.size(), mask);
            for (std::size_t code = 0; code < ids.size(); ++code)
                counts[ids[code]] += byCode[code];
        }
    });
    for (const auto& share : std::span(shares).subspan(1))
        std::ranges::transform(shares.front(), share, shares.front().begin(), std::plus());
    return std::move(shares.front());
}

std::vector<Group> groupsOfValues(const Dictionary& dictionary, const Selection& selection, const Selection* marked,
                                  std::size_t most, const Progress& progress)
{
    const std::vector<std::uint32_t> counts = countValues(dictionary, selection, nullptr, progress);
    const auto marks =
        marked ? countValues(dictionary, selection, marked, progress) : std::vector<std::uint32_t>(counts.size());
    std::vector<std::uint32_t> largest(std::min(most, counts.size()));
    std::ranges::partial_sort_copy(counts, largest, std::greater());
    const std::uint32_t least = std::max(1U, largest.empty() ? 0 : largest.back());
    std::vector<Group> groups;
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (counts[id] >= least)
            groups.push_back({.value = std::string(dictionary.values[id]), .count = counts[id], .marked = marks[id]});
    }
    return groups;
}

void addTallies(const Field& field, const Chunk& chunk, const Tallies& tallies, GroupMap& groups)
{
    for (std::size_t code = 0; code < tallies.counts.size(); ++code) {
        if (tallies.counts[code] == 0)
            continue;
        Values values = field.valuesOf(chunk.texts[code]);
        values.resize(std::max<std::size_t>(1, values.size()));
        for (const std::string& value : values) {
            Group& group = groups[caseFolded(value)];
            group.value = group.count == 0 ? value : std::min(group.value, value);
            group.count += tallies.counts[code];
            group.marked += tallies.marked[code];
        }
    }
}

/// Returns at least the `most` largest groups.
std::vector<Group> groupsOfTexts(const Field& field, const Selection& selection, const Selection* marked,
                                 std::size_t most, const Progress& progress)
{
    if (field.dictionary)
        return groupsOfValues(field.dictionary(), selection, marked, most, progress);
    // The other fields, such as answers, have few codes, each of which may stand for several values.
    GroupMap groups;
    std::mutex mutex;
    parallelFor(selection.segmentCount(), [&](std::size_t segment) {
        progress.throwIfCanceled();
        if (selection.firstPosition(segment) == selection.firstPosition(segment + 1))
            return;
        const Mask& mask = selection.mask(segment);
        const Mask* marks = marked ? &marked->mask(segment) : nullptr;
        const Chunk chunk = asTexts(field.chunk(segment), mask.size());
        const Tallies tallies = tallyBoth(chunk.as<Code>(), chunk.texts.size(), mask, marks);
        const std::scoped_lock lock(mutex);
        addTallies(field, chunk, tallies, groups);
    });
    std::vector<Group> all;
    all.reserve(groups.size());
    for (auto& [key, group] : groups)
        all.push_back(std::move(group));
    return all;
}

std::vector<Group> groupsOfNumbers(const Field& field, const Selection& selection, const Selection* marked,
                                   std::size_t most, const Progress& progress)
{
    const std::optional<Bins> bins = Bins::fitted(field, selection, mostBins);
    if (!bins)
        return groupsOfTexts(field, selection, marked, most, progress);
    std::vector<Group> groups(bins->size() + 1);
    std::mutex mutex;
    parallelFor(selection.segmentCount(), [&](std::size_t segment) {
        progress.throwIfCanceled();
        const Mask& mask = selection.mask(segment);
        const Tallies tallies = tallyBoth<std::uint16_t>(bins->binsIn(segment, mask.size()), groups.size(), mask,
                                                         marked ? &marked->mask(segment) : nullptr);
        const std::scoped_lock lock(mutex);
        for (std::size_t bin = 0; bin < groups.size(); ++bin) {
            groups[bin].count += tallies.counts[bin];
            groups[bin].marked += tallies.marked[bin];
        }
    });
    for (std::size_t bin = 0; bin < bins->size(); ++bin) {
        groups[bin].label = bins->label(bin, bin);
        groups[bin].query = bins->query(bin, bin);
    }
    std::erase_if(groups, [](const Group& group) { return group.count == 0; });
    return groups;
}

} // namespace

std::vector<Group> countGroups(const SnapshotPtr& snapshot, const Field& field, const Selection& selection,
                               const Selection* marked, std::size_t most, const Progress& progress)
{
    const bool isBinned = field.kind == ValueKind::Number && !field.isList;
    std::vector<Group> groups = (isBinned ? groupsOfNumbers : groupsOfTexts)(field, selection, marked, most, progress);
    const auto kept = groups.begin() + static_cast<std::ptrdiff_t>(std::min(most, groups.size()));
    std::partial_sort(groups.begin(), kept, groups.end(), [](const Group& first, const Group& second) {
        return std::tie(second.count, first.value, first.query) < std::tie(first.count, second.value, second.query);
    });
    groups.erase(kept, groups.end());
    for (Group& group : groups) {
        if (!group.query.isEmpty())
            continue;
        group.label =
            group.value.empty() ? Tr::tr("(missing)") : describeValue(snapshot->codebook(), field, group.value);
        group.query = group.value.empty() ? "-has:" + field.name : field.name + ':' + quoted(toQString(group.value));
    }
    return groups;
}

bool canGroupBy(const Codebook& codebook, const Field& field)
{
    const bool isFreeText = field.isProse || field.role == FieldRole::Note || field.role == FieldRole::Time ||
                            field.role == FieldRole::Summary;
    return !isFreeText && field.role != FieldRole::Id && field.kind != ValueKind::Empty &&
           field.name != toQString(codebook.doiField);
}

} // namespace tiebreak
