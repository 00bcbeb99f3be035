#include "app/analysis/audit/drawing.h"

#include "app/analysis/audit/allocation.h"
#include "app/analysis/audit/predictors.h"
#include "app/analysis/messages.h"
#include "app/base/hash.h"
#include "app/base/report_table.h"
#include "app/base/text.h"
#include "app/review/roster.h"

#include <QDate>
#include <QRegularExpression>

#include <numeric>
#include <queue>

namespace tiebreak {
namespace {

/// These numbers seed the draws of published samples, so they may never change.
enum class Purpose : std::uint64_t { Choosing = 0x63686f6f7365U, Ordering = 0x6f72646572U };

std::uint64_t lotOf(const Index& index, Row row, std::uint64_t seed, Purpose purpose)
{
    const bool isRepeat = index.ids().repeats().contains(row);
    const std::uint64_t id = isRepeat ? hashBytes(index.id(row)) : index.table().word(columns::idHash, row);
    return mixBits(id ^ mixBits(mixBits(seed) + static_cast<std::uint64_t>(purpose)));
}

std::vector<double> weightsFor(const SnapshotPtr& snapshot, const Sample& sample, const Partition& partition,
                               const Progress& progress)
{
    std::vector<double> weights(partition.sizes().begin(), partition.sizes().end());
    if (sample.allocation == Allocation::Equal)
        std::ranges::fill(weights, 1);
    if (sample.allocation != Allocation::Neyman)
        return weights;
    const auto means = partition.meanScores(snapshot, requireOneClass(snapshot->codebook(), sample.target), progress);
    for (std::size_t at = 0; at < weights.size(); ++at) {
        // Scores of exactly 0 or 1 promise more certainty than any teacher has.
        constexpr double leastDoubt = 1e-4;
        const double share = std::clamp(means[at].value_or(0.5), leastDoubt, 1 - leastDoubt);
        weights[at] *= std::sqrt(share * (1 - share));
    }
    return weights;
}

Message objectionToStrata(const Sample& sample)
{
    std::set<QString> names;
    for (const Stratum& stratum : sample.strata) {
        if (stratum.name.trimmed().isEmpty())
            return msg::stratumNameMissing();
        if (!names.insert(stratum.name.toCaseFolded()).second)
            return msg::stratumNameRepeated(stratum.name);
        if (stratum.query.trimmed().isEmpty() && &stratum != &sample.strata.back())
            return msg::stratumQueryMissing(stratum.name);
        if (sample.allocation == Allocation::Manual && stratum.size > 0 &&
            (stratum.drawn == 0 || stratum.drawn > stratum.size))
            return msg::drawCountOutOfRange(stratum.size, stratum.name);
    }
    return {};
}

Message objectionToSize(const Sample& sample, Count size)
{
    Count least = 0;
    for (const Stratum& stratum : sample.strata)
        least += std::min(stratum.size, sample.minimum);
    if (size > largestSample)
        return msg::sampleTooLarge(largestSample);
    if (size > sample.frameSize() || sample.frameSize() == 0)
        return msg::frameTooSmall(size, sample.frameSize());
    if (size < least) {
        return msg::sampleBelowMinimum(sample.minimum, least);
    }
    return {};
}

SamplePlan planWithin(const SnapshotPtr& snapshot, const SampleRequest& request, const Partition& partition,
                      const Progress& progress)
{
    Sample sample = request.design;
    const bool isManual = sample.allocation == Allocation::Manual;
    sample.minimum = isManual ? 1 : std::max<Count>(1, sample.minimum);
    for (std::size_t at = 0; at < sample.strata.size(); ++at) {
        Stratum& stratum = sample.strata[at];
        stratum.size = partition.sizes()[at];
        stratum.drawn = isManual && stratum.size > 0 ? stratum.drawn : 0;
    }

    Message objection = objectionToStrata(sample);
    if (objection.isEmpty())
        objection = objectionToSize(sample, isManual ? sample.drawn() : request.size);
    if (objection.isEmpty() && sample.allocation == Allocation::Neyman &&
        (sample.target.isEmpty() ||
         scoringTeachers(*snapshot, requireOneClass(snapshot->codebook(), sample.target)).empty()))
        objection = msg::neymanNeedsScores();
    if (objection.isEmpty() && !isManual) {
        const std::vector<Count> drawn = apportion(partition.sizes(), weightsFor(snapshot, sample, partition, progress),
                                                   request.size, sample.minimum);
        for (std::size_t at = 0; at < drawn.size(); ++at)
            sample.strata[at].drawn = drawn[at];
    }
    return {sample, objection};
}

} // namespace

SamplePlan planSample(const SnapshotPtr& snapshot, const SampleRequest& request, const Progress& progress)
{
    const Partition partition(snapshot, request.design.frame, request.design.strata, progress);
    SamplePlan plan = planWithin(snapshot, request, partition, progress);
    if (plan.objection.isEmpty())
        plan.outlook = outlookOf(snapshot, plan.sample, partition, progress);
    return plan;
}

DrawnSample drawSample(const SnapshotPtr& snapshot, const SampleRequest& request, const Progress& progress)
{
    const Index& index = *snapshot->index;
    const Partition partition(snapshot, request.design.frame, request.design.strata, progress);
    const SamplePlan plan = planWithin(snapshot, request, partition, progress);
    if (!plan.objection.isEmpty())
        throw UsageError(plan.objection);

    // Each record gets a random number, its lot. The records with the lowest lots in each stratum are drawn.
    std::vector<std::priority_queue<std::pair<std::uint64_t, Row>>> lowest(plan.sample.strata.size());
    for (Row row = 0; row < index.rowCount(); ++row) {
        if (row % 65536 == 0)
            progress.step(row, index.rowCount());
        const auto stratum = partition.stratumOf(row);
        if (!stratum)
            continue;
        auto& lots = lowest[*stratum];
        const std::pair lot(lotOf(index, row, plan.sample.seed, Purpose::Choosing), row);
        if (lots.size() < plan.sample.strata[*stratum].drawn || lot < lots.top())
            lots.push(lot);
        if (lots.size() > plan.sample.strata[*stratum].drawn)
            lots.pop();
    }

    DrawnSample drawn{plan.sample};
    for (std::size_t stratum = 0; stratum < lowest.size(); ++stratum) {
        for (; !lowest[stratum].empty(); lowest[stratum].pop())
            drawn.records.push_back({lowest[stratum].top().second, stratum});
    }
    if (drawn.sample.strata.back().size == 0)
        drawn.sample.strata.pop_back();
    shuffle(index, drawn.sample.seed, drawn.records);
    return drawn;
}

void shuffle(const Index& index, std::uint64_t seed, std::vector<DrawnRecord>& records)
{
    std::ranges::sort(records, {},
                      [&](DrawnRecord record) { return lotOf(index, record.row, seed, Purpose::Ordering); });
}

bool isPlainName(const QString& name)
{
    // Many scripts are spelled with combining marks, and some with a joiner after a letter or a mark.
    static const QRegularExpression allowed(
        R"(^[\p{L}\p{N}]([\p{L}\p{N} _-]|(?<![ _-])\p{M}|)"
        R"((?<=[\p{L}\p{M}])(?<!\p{Latin})[\x{200c}\x{200d}\x{180e}]){0,59}(?<![ _-])\z)");
    return name.contains(allowed);
}

Message checkSampleName(const Snapshot& snapshot, const QString& name)
{
    if (!isPlainName(name))
        return msg::invalidSampleName();
    const auto isNamesake = [&](const Sample& sample) { return sample.name.compare(name, Qt::CaseInsensitive) == 0; };
    return std::ranges::any_of(snapshot.samples, isNamesake) ? msg::sampleNameTaken(name) : Message();
}

void StoreSample::applyTo(Transaction& transaction) const
{
    const Snapshot& snapshot = transaction.snapshot();
    Sample sample = drawn.sample;
    if (sample.coders < 1 || sample.coders > mostCoders)
        throw UsageError(msg::coderCountOutOfRange(mostCoders));
    if (const Message objection = checkSampleName(snapshot, sample.name); !objection.isEmpty())
        throw UsageError(objection);
    sample.date = QDate::currentDate().toString(Qt::ISODate);
    sample.key = transaction.uniqueKey();
    if (sample.questions.empty())
        sample.questions = keysOf(snapshot.codebook(), snapshot.asked);
    transaction.set(EventType::Sample, sample.key, sampleToText(sample));

    Enlister enlister(transaction, false);
    std::uint32_t position = 0;
    for (const DrawnRecord& record : drawn.records) {
        const Row row =
            index->sharesRowsWith(*snapshot.index) ? record.row : transaction.rowOf(identify(*index, record.row));
        const Membership membership{++position, static_cast<std::uint32_t>(record.stratum), sample.coders};
        transaction.mark(row, EventType::SampleMember, sample.key, membership.toText());
        enlister.noteDrawn(sample, row);
    }
    enlister.finish();
}

void RemoveSample::applyTo(Transaction& transaction) const
{
    transaction.set(EventType::Sample, transaction.snapshot().sample(name).key, {});
}

} // namespace tiebreak
