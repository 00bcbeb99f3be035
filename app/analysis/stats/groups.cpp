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

template <typename Cell>
Tallies tallyBoth(std::span<const Cell> cells, std::size_t cellCount, const Mask& mask, const Mask* marks)
{
    if (!marks)
        return {tallyCells(cells, cellCount, mask), std::vector<std::uint32_t>(cellCount)};
    Mask both(mask.size());
    std::ranges::transform(mask, *marks, both.begin(), std::bit_and<std::uint8_t>());
    return {tallyCells(cells, cellCount, mask), tallyCells(cells, cellCount, both)};
}

Tallies tallyLists(const Chunk& chunk, const Mask& mask, const Mask* marks)
{
    // A record that holds a value in two spellings counts once.
    TextPool keys;
    std::vector<Code> firstSpelling(1);
    std::vector<Code> canonical(chunk.texts.size());
    for (Code code = 1; code < canonical.size(); ++code) {
        const Code key = keys.intern(caseFolded(chunk.texts[code]));
        firstSpelling.resize(keys.size(), code);
        canonical[code] = firstSpelling[key];
    }
    Tallies tallies{std::vector<std::uint32_t>(canonical.size()), std::vector<std::uint32_t>(canonical.size())};
    std::vector<std::size_t> countedFor(canonical.size(), mask.size());
    for (std::size_t row = 0; row < mask.size(); ++row) {
        if (mask[row] == 0)
            continue;
        const auto add = [&](Code code) {
            ++tallies.counts[code];
            tallies.marked[code] += marks ? (*marks)[row] : 0;
        };
        bool isMissing = true;
        for (const Code code : chunk.codesAt(row)) {
            if (code == 0 || std::exchange(countedFor[canonical[code]], row) == row)
                continue;
            add(canonical[code]);
            isMissing = false;
        }
        if (isMissing)
            add(0);
    }
    return tallies;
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

std::vector<Group> groupsOfTexts(const Field& field, const Selection& selection, const Selection* marked,
                                 const Progress& progress)
{
    GroupMap groups;
    std::mutex mutex;
    parallelFor(selection.segmentCount(), [&](std::size_t segment) {
        progress.throwIfCanceled();
        if (selection.firstPosition(segment) == selection.firstPosition(segment + 1))
            return;
        const Mask& mask = selection.mask(segment);
        const Mask* marks = marked ? &marked->mask(segment) : nullptr;
        const Chunk chunk = asTexts(field.chunk(segment), mask.size());
        const Tallies tallies = chunk.encoding == Encoding::List
                                    ? tallyLists(chunk, mask, marks)
                                    : tallyBoth(chunk.as<Code>(), chunk.texts.size(), mask, marks);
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
                                   const Progress& progress)
{
    const std::optional<Bins> bins = Bins::fitted(field, selection, mostBins);
    if (!bins)
        return groupsOfTexts(field, selection, marked, progress);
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
    std::vector<Group> groups = (isBinned ? groupsOfNumbers : groupsOfTexts)(field, selection, marked, progress);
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
