#include "app/analysis/team/dealing.h"

#include "app/analysis/audit/drawing.h"
#include "app/analysis/team/messages.h"
#include "app/base/random.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/view.h"
#include "app/source/index/columns.h"

#include <numeric>

namespace tiebreak {
namespace {

struct Deal {
    Assignment design;
    /// In the order of the source, each with its coders' places in the design.
    std::map<Row, std::vector<std::size_t>> coders;
    DealOutcome outcome;
};

void checkDesign(const Snapshot& snapshot, const Assignment& design)
{
    if (!isPlainName(design.name))
        throw UsageError(msg::invalidAssignmentName());
    for (const Assignment& other : snapshot.assignments) {
        if (other.name.compare(design.name, Qt::CaseInsensitive) == 0)
            throw UsageError(msg::assignmentNameTaken(other.name));
    }
    if (design.overlap < 1 || design.overlap > design.coders.size())
        throw UsageError(msg::overlapOutOfRange(design.coders.size()));
}

/// Returns the first `count` selected rows, in the sample's order or, without a sample, in a random one.
Rows firstInOrder(const Snapshot& snapshot, const Selection& selection, const Sample* sample, std::uint64_t seed,
                  Count count)
{
    const Table& table = snapshot.index->table();
    const Column& idHashes = table.column(columns::idHash);
    const std::string name = sample ? sample->name.toStdString() : std::string();
    std::vector<std::pair<std::uint64_t, Row>> places;
    for (const Row row : selection.rows()) {
        const Place at = table.place(row);
        const std::uint64_t lot = mixBits(idHashes.chunks[at.segment].as<std::uint64_t>()[at.row] ^ mixBits(seed));
        places.emplace_back(sample ? snapshot.labels.at(row).samples.at(name).position : lot, row);
    }
    Rows rows(count);
    std::ranges::partial_sort(places, places.begin() + std::ssize(rows));
    std::ranges::transform(std::span(places).first(count), rows.begin(),
                           [](const auto& place) { return place.second; });
    return rows;
}

Deal deal(const SnapshotPtr& snapshot, const Assignment& wanted, Count most, const Progress& progress)
{
    Deal dealt{wanted};
    Assignment& design = dealt.design;
    design.coders = codersNamed(*snapshot, wanted.coders);
    checkDesign(*snapshot, design);
    const Selection selection(snapshot, design.frame, progress);
    const Count count = std::min<Count>(selection.count(), most);
    if (count == 0)
        throw UsageError(msg::nothingToDeal());
    if (count * design.overlap > mostSeats)
        throw UsageError(msg::tooMuchToDeal(count * design.overlap, mostSeats));
    const Sample* sample = sampleIn(*snapshot, {design.frame});
    if (sample) {
        design.sampleKey = sample->key;
        if (design.overlap < sample->coders)
            dealt.outcome.caution = msg::overlapBelowSample(sample->name, sample->coders, design.overlap);
    }

    Random random(design.seed);
    // Each record goes to those who have the fewest so far, and chance decides among equals.
    std::vector<std::pair<Count, std::uint64_t>> loads(design.coders.size());
    std::vector<std::size_t> order(loads.size());
    for (const Row row : firstInOrder(*snapshot, selection, sample, design.seed, count)) {
        progress.throwIfCanceled();
        for (auto& [share, lot] : loads)
            lot = random.next();
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](std::size_t coder) { return loads[coder]; });
        std::vector<std::size_t>& coders = dealt.coders[row];
        coders.assign(order.begin(), order.begin() + design.overlap);
        for (const std::size_t coder : coders)
            ++loads[coder].first;
    }
    dealt.outcome.recordCount = count;
    for (std::size_t coder = 0; coder < loads.size(); ++coder)
        dealt.outcome.shares.emplace_back(design.coders[coder], loads[coder].first);
    return dealt;
}

/// Whoever is dealt a sample's records is among the coders whose labels count for it.
void storeDesign(Transaction& transaction, const Assignment& design)
{
    transaction.set(EventType::Assignment, design.key, design.toText());
    for (const Sample& sample : transaction.snapshot().samples) {
        for (const std::string& coder : sample.key == design.sampleKey ? design.coders : std::vector<std::string>())
            transaction.set(EventType::SampleCoder, seatOf(sample, coder), std::string(coderCounts));
    }
}

/// Lists the coder's unlabeled records, in the order in which the coder would come to them.
Rows rowsNotBegun(const Snapshot& snapshot, const Assignment& design, const std::string& coder)
{
    Rows rows;
    snapshot.labels.forEach([&](Row row, const RecordLabels& labels) {
        if (labels.isAssignedTo(coder, design.key) && !labels.labelOf(curatorId(toQString(coder))))
            rows.push_back(row);
    });
    std::ranges::stable_sort(rows, {}, [&, sample = design.sample.toStdString()](Row row) {
        const auto& samples = snapshot.labels.at(row).samples;
        return samples.contains(sample) ? samples.at(sample).position : 0;
    });
    return rows;
}

} // namespace

std::vector<std::string> codersNamed(const Snapshot& snapshot, const std::vector<std::string>& typed)
{
    std::vector<std::string> coders;
    for (const std::string& name : typed) {
        std::string coder = snapshot.curatorName(toQString(name)).toStdString();
        if (std::ranges::count(coders, caseFolded(coder), caseFolded) > 0)
            throw UsageError(msg::coderNamedTwice(coder));
        coders.push_back(std::move(coder));
    }
    if (coders.empty())
        throw UsageError(msg::codersMissing());
    return coders;
}

DealOutcome Assign::plan(const SnapshotPtr& snapshot, const Progress& progress) const
{
    return deal(snapshot, design, most, progress).outcome;
}

DealOutcome Assign::applyTo(Transaction& transaction) const
{
    Deal dealt = deal(transaction.stateBefore().snapshot, design, most, transaction.progress().withoutReports());
    dealt.design.key = transaction.uniqueKey();
    dealt.design.time = transaction.time();
    storeDesign(transaction, dealt.design);
    std::size_t done = 0;
    for (const auto& [row, coders] : dealt.coders) {
        // Storing takes about as long again, and cannot be stopped.
        transaction.progress().step(done++, 2 * dealt.coders.size());
        for (unsigned number = 0; number < coders.size(); ++number)
            transaction.mark(row, EventType::Seat, Seat{dealt.design.key, number}.subject(),
                             dealt.design.coders[coders[number]]);
    }
    return dealt.outcome;
}

Shares MoveWork::applyTo(Transaction& transaction) const
{
    const Snapshot& snapshot = transaction.snapshot();
    Assignment design = snapshot.assignment(assignment);
    const std::string giver = snapshot.curatorName(from).toStdString();
    if (std::ranges::count(design.coders, giver) == 0)
        throw UsageError(msg::notACoderOf(from, design.name));
    std::vector<std::string> typed(to.size());
    std::ranges::transform(to, typed.begin(), &QString::toStdString);
    Shares shares;
    for (const std::string& taker : codersNamed(snapshot, typed))
        shares.emplace_back(taker, 0);

    Rows rows = rowsNotBegun(snapshot, design, giver);
    std::ranges::reverse(rows);
    Count moved = 0;
    for (const Row row : rows) {
        const RecordLabels& labels = snapshot.labels.at(row);
        const auto taker = std::ranges::min_element(shares, {}, [&](const auto& share) {
            return std::pair(labels.isAssignedTo(share.first, design.key), share.second);
        });
        if (moved == most || labels.isAssignedTo(taker->first, design.key))
            continue;
        const auto isGivers = [&](const Seat& seat) { return seat.assignmentKey == design.key && seat.coder == giver; };
        transaction.mark(row, EventType::Seat, std::ranges::find_if(labels.seats, isGivers)->subject(), taker->first);
        ++taker->second;
        ++moved;
    }
    const std::size_t coderCount = design.coders.size();
    for (const auto& [taker, count] : shares) {
        if (count > 0 && std::ranges::count(design.coders, taker) == 0)
            design.coders.push_back(taker);
    }
    if (design.coders.size() > coderCount)
        storeDesign(transaction, design);
    return shares;
}

void RemoveAssignment::applyTo(Transaction& transaction) const
{
    if (parseStage(transaction.snapshot().assignment(name).key))
        throw UsageError(msg::stageAssignmentStays());
    transaction.set(EventType::Assignment, transaction.snapshot().assignment(name).key, {});
}

QString describe(const Shares& shares)
{
    QStringList parts;
    for (const auto& [coder, count] : shares)
        parts << Tr::tr("%1: %2").arg(toQString(coder), formatCount(count));
    return parts.join(" · ");
}

} // namespace tiebreak
