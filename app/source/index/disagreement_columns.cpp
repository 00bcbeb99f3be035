#include "app/source/index/disagreement_columns.h"

#include "app/source/index/chunk_builder.h"
#include "app/source/index/teacher_columns.h"

#include <cmath>

namespace tiebreak {
namespace {

void keepLargest(std::vector<float>& largest, const std::vector<float>& values)
{
    std::ranges::transform(largest, values, largest.begin(), [](float a, float b) { return std::fmax(a, b); });
}

std::vector<float> gapsOf(const Segment& segment, const Codebook& codebook, QuestionIndex question)
{
    std::vector<float> gaps(segment.rowCount, missingScore);
    for (TeacherIndex second = 1; second < codebook.teachers.size(); ++second) {
        for (TeacherIndex first = 0; first < second; ++first) {
            keepLargest(gaps,
                        pairGaps(codebook.questions[question].kind, scoreColumns(segment, codebook, question, first),
                                 scoreColumns(segment, codebook, question, second), segment.rowCount));
        }
    }
    return gaps;
}

Verdict splitAt(const std::vector<Chunk>& answers, Row row)
{
    std::optional<bool> split;
    for (std::size_t second = 1; second < answers.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first)
            split = std::max(split, Answer::differ(answers[first].view(row), answers[second].view(row)));
    }
    return split ? toVerdict(*split) : Verdict::Undecided;
}

Chunk splitsOf(const Segment& segment, const Codebook& codebook)
{
    std::vector<std::vector<Chunk>> answers(codebook.questions.size());
    for (QuestionIndex question = 0; question < answers.size(); ++question) {
        for (TeacherIndex teacher = 0; teacher < codebook.teachers.size(); ++teacher)
            answers[question].push_back(segment.chunk(columns::answer(question, teacher)));
    }
    ChunkBuilder splits({.alwaysText = true});
    Answer verdicts(answers.size(), Verdict::Undecided);
    for (Row row = 0; row < segment.rowCount; ++row) {
        for (QuestionIndex question = 0; question < answers.size(); ++question)
            verdicts.set(question, splitAt(answers[question], row));
        splits.set(row, verdicts.code());
    }
    return splits.finish(segment.rowCount);
}

void keepNearestThreshold(std::vector<float>& nearest, const Question& question, TeacherIndex teacher,
                          const ScoreColumns& scores, const Chunk& exempt)
{
    for (ClassIndex index = 0; index < scores.size(); ++index) {
        const std::optional<float> threshold = question.classes[index].thresholds[teacher];
        for (Row row = 0; threshold && row < nearest.size(); ++row) {
            if (exempt.view(row).empty())
                nearest[row] = std::fmin(nearest[row], std::abs(scores[index][row] - *threshold));
        }
    }
}

std::vector<float> peakDistances(const ScoreColumns& scores, const Chunk& answers, Row rowCount)
{
    std::vector<float> distances(rowCount, 0);
    for (const std::span<const float> ofClass : scores)
        std::ranges::transform(distances, ofClass, distances.begin(), [](float a, float b) { return std::max(a, b); });
    for (Row row = 0; row < rowCount; ++row) {
        const std::size_t chosen = answers.view(row).find(static_cast<char>(Verdict::Yes));
        distances[row] = chosen < scores.size() ? distances[row] - scores[chosen][row] : missingScore;
    }
    return distances;
}

} // namespace

std::vector<float> pairGaps(QuestionKind kind, const ScoreColumns& first, const ScoreColumns& second, Row rowCount)
{
    std::vector<float> gaps(rowCount, kind == QuestionKind::Single && !first.empty() ? 0 : missingScore);
    for (ClassIndex index = 0; index < first.size(); ++index) {
        for (Row row = 0; row < rowCount; ++row) {
            const float apart = std::abs(first[index][row] - second[index][row]);
            if (kind == QuestionKind::Single)
                gaps[row] = std::min(gaps[row] + apart / 2, 1.F);
            else if (apart > gaps[row] || std::isnan(gaps[row]))
                gaps[row] = apart;
        }
    }
    // The gap between 0.5 and 0.1 must be 0.4, and not the 0.39999998 that floats make of it.
    std::ranges::transform(gaps, gaps.begin(), [](float gap) { return std::rint(gap * 1e6F) / 1e6F; });
    return gaps;
}

void addDisagreementColumns(Segment& segment, const Codebook& codebook)
{
    std::vector<float> largestGaps(segment.rowCount, missingScore);
    std::vector<float> toThreshold = largestGaps;
    std::vector<float> toPeak = largestGaps;
    const Chunk exempt = segment.chunk(columns::exempt);
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        const Question& question = codebook.questions[index];
        std::vector<float> gaps = gapsOf(segment, codebook, index);
        keepLargest(largestGaps, gaps);
        segment.chunks.emplace_back(columns::gap(index), Chunk::of(std::move(gaps)));
        for (TeacherIndex teacher = 0; teacher < codebook.teachers.size(); ++teacher) {
            const ScoreColumns scores = scoreColumns(segment, codebook, index, teacher);
            if (question.kind == QuestionKind::Single)
                keepLargest(toPeak,
                            peakDistances(scores, segment.chunk(columns::answer(index, teacher)), segment.rowCount));
            else
                keepNearestThreshold(toThreshold, question, teacher, scores, exempt);
        }
    }
    segment.chunks.emplace_back(columns::splits, splitsOf(segment, codebook));
    segment.chunks.emplace_back(columns::largestGap, Chunk::of(std::move(largestGaps)));
    segment.chunks.emplace_back(columns::thresholdDistance, Chunk::of(std::move(toThreshold)));
    segment.chunks.emplace_back(columns::peakDistance, Chunk::of(std::move(toPeak)));
}

} // namespace tiebreak
