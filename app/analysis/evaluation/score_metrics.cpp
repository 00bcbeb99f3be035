#include "app/analysis/evaluation/score_metrics.h"

#include "app/analysis/evaluation/messages.h"
#include "app/base/parallel.h"
#include "app/base/text.h"
#include "app/query/certainty_fields.h"
#include "app/query/rater_fields.h"
#include "app/source/index/score_digits.h"

#include <cmath>
#include <numeric>

namespace tiebreak {
namespace {

/// What one record's scores come to. NaN stands for what missing scores leave unknown.
struct ScoredRecord {
    double ofTruth = 0;
    double squaredError = 0;
    double highest = 0;
    bool isHighestTrue = false;
};

void addRecord(ScoreMetrics& metrics, const ScoredRecord& record)
{
    if (!std::isnan(record.squaredError)) {
        ++metrics.complete;
        metrics.lossSum -= std::log(std::max(record.ofTruth, std::numeric_limits<double>::epsilon()));
        metrics.squareSum += record.squaredError;
    }
    if (record.highest >= 0) {
        constexpr int millionthsInBin = 1000000 / ScoreMetrics::binCount;
        CalibrationBin& bin =
            metrics.bins[(static_cast<int>(nearestWhole(record.highest * 1e6)) - 1) / millionthsInBin];
        ++bin.count;
        bin.right += record.isHighestTrue ? 1 : 0;
        bin.scoreSum += record.highest;
    }
}

/// `truths` has each row's Answer code in the question's classes.
ScoreMetrics measureYesOrNo(std::span<const float> scores, const Chunk& truths, ClassIndex judged, const Mask& mask)
{
    ScoreMetrics metrics;
    for (std::size_t row = 0; row < mask.size(); ++row) {
        if (mask[row] == 0)
            continue;
        const bool isYes = Verdict{truths.view(row)[judged]} == Verdict::Yes;
        const double score = asWritten(scores[row]);
        const double ofTruth = isYes ? score : 1 - score;
        addRecord(metrics,
                  {ofTruth, (1 - ofTruth) * (1 - ofTruth), std::max(score, 1 - score), (score >= 0.5) == isYes});
    }
    return metrics;
}

ScoreMetrics measureOneOfMany(const ScoreColumns& scores, const Chunk& truths, const Mask& mask)
{
    // Going column by column lets the compiler vectorize.
    std::vector<double> squares(mask.size());
    std::vector<float> highest(mask.size(), -1);
    std::vector<std::uint32_t> peaks(mask.size());
    for (std::uint32_t index = 0; index < scores.size(); ++index) {
        const std::span<const float> column = scores[index];
        std::ranges::transform(column, squares, squares.begin(),
                               [](float score, double sum) { return sum + asWritten(score) * asWritten(score); });
        for (std::size_t row = 0; row < column.size(); ++row) {
            const bool isHigher = std::isgreater(column[row], highest[row]);
            peaks[row] += (index - peaks[row]) * static_cast<std::uint32_t>(isHigher);
            highest[row] = std::max(highest[row], column[row]);
        }
    }
    std::vector<std::size_t> classOfCode(truths.texts.size());
    for (Code code = 0; code < classOfCode.size(); ++code)
        classOfCode[code] = truths.texts[code].find(static_cast<char>(Verdict::Yes));
    ScoreMetrics metrics;
    for (std::size_t row = 0; row < mask.size(); ++row) {
        if (const std::size_t truth = mask[row] != 0 ? classOfCode[truths.codeAt(row)] : scores.size();
            truth < scores.size()) {
            const double ofTruth = asWritten(scores[truth][row]);
            addRecord(metrics, {ofTruth, squares[row] - 2 * ofTruth + 1, asWritten(highest[row]), peaks[row] == truth});
        }
    }
    return metrics;
}

std::optional<double> meanOf(double sum, Count count)
{
    return count > 0 ? std::optional(sum / static_cast<double>(count)) : std::nullopt;
}

} // namespace

Count ScoreMetrics::scored() const
{
    return std::transform_reduce(bins.begin(), bins.end(), Count{}, std::plus(), std::mem_fn(&CalibrationBin::count));
}

std::optional<double> ScoreMetrics::logLoss() const
{
    return meanOf(lossSum, complete);
}

std::optional<double> ScoreMetrics::brier() const
{
    return meanOf(squareSum, complete);
}

std::optional<double> ScoreMetrics::calibrationError() const
{
    double sum = 0;
    for (const CalibrationBin& bin : bins)
        sum += std::abs(static_cast<double>(bin.right) - bin.scoreSum);
    return meanOf(sum, scored());
}

ScoreMetrics measureScores(const Evaluation& evaluation, std::size_t rater, const Progress& progress)
{
    const Rater& teacher = evaluation.raters()[rater];
    const Subject subject = evaluation.subject();
    if (teacher.kind != RaterKind::Teacher || evaluation.question().scoreCount() == 0)
        return {.reason = msg::raterWithoutScores()};
    if (evaluation.isMulti())
        return {.reason = msg::oneClassAtATime()};
    if (evaluation.isYesOrNo() && !scoresEveryClass(evaluation.codebook(), subject, teacher))
        return {.reason = msg::scoresIncomplete()};

    const Selection& records = evaluation.records();
    const Field truth = answerField(evaluation.snapshot(), subject.question, evaluation.truth());
    std::vector<ScoreMetrics> parts(records.segmentCount());
    parallelFor(parts.size(), [&](std::size_t segment) {
        progress.throwIfCanceled();
        if (records.firstPosition(segment) == records.firstPosition(segment + 1))
            return;
        const ScoreColumns scores = scoresIn(*evaluation.snapshot()->index, segment, subject, teacher.teacher);
        parts[segment] = subject.classIndex ? measureYesOrNo(scores.front(), truth.chunk(segment), *subject.classIndex,
                                                             records.mask(segment))
                                            : measureOneOfMany(scores, truth.chunk(segment), records.mask(segment));
    });
    // The parts are added in order, so that the sums do not depend on the threads.
    ScoreMetrics whole;
    for (const ScoreMetrics& part : parts) {
        whole.complete += part.complete;
        whole.lossSum += part.lossSum;
        whole.squareSum += part.squareSum;
        std::ranges::transform(whole.bins, part.bins, whole.bins.begin(), [](CalibrationBin sum, CalibrationBin more) {
            return CalibrationBin{sum.count + more.count, sum.right + more.right, sum.scoreSum + more.scoreSum};
        });
    }
    if (whole.complete == 0)
        whole.reason = whole.scored() > 0 ? msg::scoresIncomplete() : msg::raterWithoutScores();
    return whole;
}

QString binTerm(const Evaluation& evaluation, std::size_t rater, std::size_t firstBin, std::size_t lastBin)
{
    const QString peak = peakField(evaluation.snapshot(), evaluation.subject(), evaluation.raters()[rater]).name;
    const auto edge = [](std::size_t bin) {
        return toQString(formatNumber(static_cast<double>(bin) / ScoreMetrics::binCount));
    };
    return evaluation.among((firstBin > 0 ? peak + '>' + edge(firstBin) + ' ' : QString()) + peak +
                            "<=" + edge(lastBin + 1));
}

} // namespace tiebreak
