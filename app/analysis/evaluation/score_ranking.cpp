#include "app/analysis/evaluation/score_ranking.h"

#include "app/analysis/evaluation/messages.h"
#include "app/base/parallel.h"
#include "app/query/certainty_fields.h"
#include "app/query/radix_sort.h"
#include "app/query/rater_fields.h"

#include <bit>
#include <cmath>

namespace tiebreak {
namespace {

/// A ranking needs up to 20 bytes a record.
constexpr std::size_t mostRankingsAtOnce = 2;
constexpr std::uint32_t unranked = std::numeric_limits<std::uint32_t>::max();

/// Turns the bits of a score from 0 to 1 into a key that sorts the highest score first, and such a key back again.
constexpr std::uint32_t reversedBits(std::uint32_t bits)
{
    return std::bit_cast<std::uint32_t>(1.F) - bits;
}

/// In place of a row, each item has 1 if its record is in the class.
std::vector<KeyedRow> keyedByScore(const Evaluation& evaluation, const Rater& teacher, ClassIndex index,
                                   const Progress& progress)
{
    const Selection& records = evaluation.records();
    const QuestionIndex question = evaluation.subject().question;
    const Field truth = answerField(evaluation.snapshot(), question, evaluation.truth());
    std::vector<KeyedRow> items(records.count());
    parallelFor(records.segmentCount(), [&](std::size_t segment) {
        progress.throwIfCanceled();
        const Mask& mask = records.mask(segment);
        const Chunk truths = truth.chunk(segment);
        std::vector<Verdict> verdicts(truths.texts.size());
        for (Code code = 0; code < verdicts.size(); ++code)
            verdicts[code] = Answer::fromCode(truths.texts[code]).verdict(index);
        const std::span<const float> scores =
            scoresIn(*evaluation.snapshot()->index, segment, {question, index}, teacher.teacher).front();
        for (std::size_t row = 0, position = records.firstPosition(segment); row < mask.size(); ++row) {
            if (mask[row] == 0)
                continue;
            const Verdict verdict = verdicts[truths.codeAt(row)];
            const bool isRanked = verdict != Verdict::Undecided && !std::isnan(scores[row]);
            items[position++] = {isRanked ? reversedBits(std::bit_cast<std::uint32_t>(std::abs(scores[row])))
                                          : unranked,
                                 verdict == Verdict::Yes ? 1U : 0U};
        }
    });
    return items;
}

} // namespace

ScoreRanking::ScoreRanking(const Evaluation& evaluation, std::size_t rater, ClassIndex index, const Progress& progress)
{
    const Rater& teacher = evaluation.raters()[rater];
    if (!scoresEveryClass(evaluation.codebook(), {evaluation.subject().question, index}, teacher))
        return;
    std::vector<KeyedRow> items = keyedByScore(evaluation, teacher, index, progress);
    radixSort(items);
    cuts_.reserve(items.size());
    Row found = 0;
    for (Row at = 0; at < items.size() && items[at].key != unranked; ++at) {
        found += items[at].row;
        if (at + 1 == items.size() || items[at + 1].key != items[at].key)
            cuts_.push_back({std::bit_cast<float>(reversedBits(items[at].key)), found, at + 1 - found});
    }
}

Cut ScoreRanking::at(float threshold) const
{
    const auto below = std::ranges::partition_point(cuts_, [=](const Cut& cut) { return cut.threshold >= threshold; });
    Cut cut = below == cuts_.begin() ? Cut() : *std::prev(below);
    cut.threshold = threshold;
    return cut;
}

std::optional<Cut> ScoreRanking::atRecall(double recall) const
{
    if (all().found == 0)
        return std::nullopt;
    return *std::ranges::partition_point(
        cuts_, [&](const Cut& cut) { return shareOf(cut.found, all().found) < std::min(recall, 1.0); });
}

std::vector<Cut> ScoreRanking::outline() const
{
    constexpr Count steps = 400;
    const Cut whole = all();
    std::vector<Cut> picked;
    for (const Cut& cut : cuts_) {
        if (picked.empty() || &cut == &cuts_.back() || (cut.found - picked.back().found) * steps > whole.found ||
            (cut.falseAlarms - picked.back().falseAlarms) * steps > std::min(whole.falseAlarms, 10 * cut.falseAlarms))
            picked.push_back(cut);
    }
    return picked;
}

std::optional<double> ScoreRanking::rocAuc() const
{
    Count twiceTheWins = 0;
    Cut before;
    for (const Cut& cut : cuts_) {
        twiceTheWins += Count{cut.falseAlarms - before.falseAlarms} * (Count{cut.found} + before.found);
        before = cut;
    }
    return shareOf(twiceTheWins, Count{2} * all().found * all().falseAlarms);
}

std::optional<double> ScoreRanking::averagePrecision() const
{
    double sum = 0;
    Row before = 0;
    for (const Cut& cut : cuts_)
        sum += (cut.found - std::exchange(before, cut.found)) * shareOf(cut.found, cut.read()).value();
    return all().found > 0 ? std::optional(sum / all().found) : std::nullopt;
}

std::optional<double> ScoreRanking::averagePrecisionOfRest() const
{
    const Cut whole = all();
    double sum = 0;
    Cut above;
    for (const Cut& cut : cuts_) {
        sum += (cut.falseAlarms - above.falseAlarms) *
               shareOf(whole.falseAlarms - above.falseAlarms, whole.read() - above.read()).value();
        above = cut;
    }
    return whole.falseAlarms > 0 ? std::optional(sum / whole.falseAlarms) : std::nullopt;
}

Message ScoreRanking::reason() const
{
    if (cuts_.empty())
        return msg::raterWithoutScores();
    if (all().found == 0)
        return msg::classNeverTrue();
    return all().falseAlarms == 0 ? msg::classAlwaysTrue() : Message();
}

std::vector<CurveAreas> curveAreas(const Evaluation& evaluation, std::size_t rater, const Progress& progress)
{
    if (const std::optional<ClassIndex> judged = evaluation.subject().classIndex) {
        const ScoreRanking ranking(evaluation, rater, *judged, progress);
        const Message ofRest = ranking.all().found == 0 ? msg::classAlwaysTrue() : msg::classNeverTrue();
        return {
            {ranking.rocAuc(), ranking.averagePrecision(), ranking.reason()},
            {ranking.rocAuc(), ranking.averagePrecisionOfRest(), ranking.cuts().empty() ? ranking.reason() : ofRest}};
    }
    // Each class on a core of its own is faster than all cores on one class.
    std::vector<CurveAreas> areas(evaluation.classCount());
    parallelFor(
        areas.size(),
        [&](ClassIndex index) {
            const ScoreRanking ranking(evaluation, rater, index, progress);
            areas[index] = {ranking.rocAuc(), ranking.averagePrecision(), ranking.reason()};
        },
        mostRankingsAtOnce);
    return areas;
}

} // namespace tiebreak
