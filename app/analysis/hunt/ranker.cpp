#include "app/analysis/hunt/ranker.h"

#include "app/base/hash.h"
#include "app/base/parallel.h"
#include "app/query/radix_sort.h"

#include <bit>
#include <cmath>

namespace tiebreak {
namespace {

Rows unionOf(const Rows& first, const Rows& second)
{
    Rows both;
    both.reserve(first.size() + second.size());
    std::ranges::set_union(first, second, std::back_inserter(both));
    return both;
}

/// Turns values into standard deviations from their mean.
class Standardizer {
public:
    void add(double value)
    {
        ++count_;
        const double step = value - mean_;
        mean_ += step / count_;
        squares_ += step * (value - mean_);
    }
    bool varies() const { return squares_ > 0; }
    double operator()(double value) const
    {
        return varies() && !std::isnan(value) ? (value - mean_) / std::sqrt(squares_ / count_) : 0;
    }

private:
    double count_ = 0;
    double mean_ = 0;
    double squares_ = 0;
};

/// Returns the log-odds of the teacher's scores, or its answers where it has no scores. It is empty if they are all
/// alike.
std::vector<float> standardScores(const Index& index, const Rows& rows, Subject subject, TeacherIndex teacher)
{
    constexpr double leastScore = 1e-6;
    const ClassIndex hunted = subject.classIndex.value_or(flagYes);
    const bool isNo = index.codebook().questions[subject.question].kind == QuestionKind::Flag && hunted == flagNo;
    const Column& scores = index.table().column(columns::score(subject.question, teacher, isNo ? flagYes : hunted));
    const Column& answers = index.table().column(columns::answer(subject.question, teacher));
    const auto logOdds = [&](Place at) {
        const double score = std::clamp(scores.chunks[at.segment].number(at.row), leastScore, 1 - leastScore);
        return (isNo ? -1 : 1) * std::log(score / (1 - score));
    };
    const auto saysYes = [&](Place at) {
        const Verdict verdict = Answer::fromCode(answers.chunks[at.segment].view(at.row)).verdict(hunted);
        return verdict == Verdict::Undecided ? missingNumber : static_cast<double>(verdict == Verdict::Yes);
    };
    std::vector<float> values(rows.size());
    for (const bool usesAnswers : {false, true}) {
        Standardizer standardized;
        for (std::size_t at = 0; at < rows.size(); ++at) {
            const Place place = index.table().place(rows[at]);
            values[at] = static_cast<float>(usesAnswers ? saysYes(place) : logOdds(place));
            if (!std::isnan(values[at]))
                standardized.add(values[at]);
        }
        if (standardized.varies()) {
            std::ranges::transform(values, values.begin(),
                                   [&](float value) { return static_cast<float>(standardized(value)); });
            return values;
        }
    }
    return {};
}

/// Keeps an even spread of each class, so that a fit stays quick however much has been labeled.
std::vector<Example> thinned(const std::vector<Example>& examples)
{
    constexpr std::size_t mostOfAClass = 2500;
    const auto positives = static_cast<std::size_t>(std::ranges::count(examples, true, &Example::isPositive));
    const std::array totals{examples.size() - positives, positives};
    std::array<std::size_t, 2> seen{};
    std::vector<Example> kept;
    std::ranges::copy_if(examples, std::back_inserter(kept), [&](const Example& example) {
        const std::size_t kind = example.isPositive ? 1 : 0;
        return seen[kind]++ * mostOfAClass % totals[kind] < mostOfAClass;
    });
    return kept;
}

/// Sorting by this key puts the highest score first.
std::uint32_t descendingKey(float score)
{
    constexpr std::uint32_t sign = 1U << 31U;
    const auto bits = std::bit_cast<std::uint32_t>(score);
    return (bits & sign) != 0 ? bits : ~(bits | sign);
}

} // namespace

Ranker::Ranker(const Snapshot& snapshot, const Rows& view, const Rows& others, std::optional<Subject> scored,
               const Progress& progress)
    : corpus_(snapshot, unionOf(view, others), progress)
{
    auto nextInView = view.begin();
    for (const Row row : corpus_.rows()) {
        isInView_.push_back(nextInView != view.end() && *nextInView == row);
        nextInView += isInView_.back() ? 1 : 0;
    }
    teachers_.resize(scored ? snapshot.codebook().teachers.size() : 0);
    parallelFor(teachers_.size(), [&](TeacherIndex teacher) {
        teachers_[teacher] = {teacher, standardScores(*snapshot.index, corpus_.rows(), scored.value(), teacher)};
    });
    std::erase_if(teachers_, [](const TeacherScores& one) { return one.scores.empty(); });
}

std::optional<std::size_t> Ranker::placeOf(Row row) const
{
    const auto found = std::ranges::lower_bound(corpus_.rows(), row);
    return found != corpus_.rows().end() && *found == row ? std::optional<std::size_t>(found - corpus_.rows().begin())
                                                          : std::nullopt;
}

std::vector<ScoredExample> Ranker::evidenceOf(std::span<const Example> examples,
                                              const std::vector<double>& textScores) const
{
    std::vector<ScoredExample> evidence;
    for (std::size_t at = 0; at < examples.size(); ++at) {
        ScoredExample& one =
            evidence.emplace_back(ScoredExample{examples[at].isPositive, textScores.empty() ? 0 : textScores[at]});
        for (const TeacherScores& teacher : teachers_)
            one.teachers.push_back(teacher.scores[examples[at].place]);
    }
    return evidence;
}

Ranking Ranker::rank(std::span<const Judged> read, const Selection* starters, const Progress& progress) const
{
    const Rows& rows = corpus_.rows();
    std::vector<bool> isWanted = isInView_;
    std::vector<Example> examples;
    for (const Judged& one : read) {
        if (const std::optional<std::size_t> place = placeOf(one.row)) {
            isWanted[*place] = false;
            examples.push_back({*place, one.isPositive});
        }
    }
    std::ranges::sort(examples, {}, &Example::place);
    examples = thinned(examples);
    TextModel model = fitTextModel(corpus_, examples);
    const bool hasModel = !model.heldOut.empty();
    std::vector<float> scores = hasModel ? corpus_.products(model.weights, progress) : std::vector<float>(rows.size());

    std::vector<KeyedRow> order;
    order.reserve(rows.size());
    Standardizer standardized;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        if (isWanted[place]) {
            order.push_back({0, static_cast<Row>(place)});
            standardized.add(scores[place]);
        }
    }
    std::ranges::transform(model.heldOut, model.heldOut.begin(), standardized);
    // Holding out the only positive leaves nothing to learn from, so the held-out scores would mean nothing.
    if (std::ranges::count(examples, true, &Example::isPositive) < 2)
        model.heldOut.clear();
    Ranking ranking{
        .lesson = {std::move(model.weights), fitBlend(evidenceOf(examples, model.heldOut), teachers_.size())}};
    const Blend& blend = ranking.lesson.blend;

    for (KeyedRow& item : order) {
        constexpr double headStart = 100;
        double score = blend.text * standardized(scores[item.row]);
        for (std::size_t teacher = 0; teacher < teachers_.size(); ++teacher)
            score += blend.teachers[teacher] * teachers_[teacher].scores[item.row];
        if (!hasModel) {
            // Ties are shuffled, because the source's order may be worse than a random one.
            score += static_cast<double>(mixBits(rows[item.row]) >> 54U) * 1e-6;
            score += starters && starters->contains(rows[item.row]) ? headStart : 0;
        }
        scores[item.row] = static_cast<float>(score);
        item.key = descendingKey(scores[item.row]);
    }
    progress.throwIfCanceled();
    radixSort(order);
    ranking.rows.reserve(order.size());
    ranking.scores.reserve(order.size());
    for (const KeyedRow& item : order) {
        ranking.rows.push_back(rows[item.row]);
        ranking.scores.push_back(scores[item.row]);
    }
    return ranking;
}

Ranker::Reasons Ranker::reasonsFor(const Snapshot& snapshot, Row row, const Lesson& lesson) const
{
    constexpr qsizetype mostWords = 6;
    constexpr double notableRaise = 0.25;
    Reasons reasons{corpus_.strongestTerms(snapshot, row, lesson.termWeights, mostWords)};
    const std::optional<std::size_t> place = placeOf(row);
    for (std::size_t at = 0; place && at < teachers_.size(); ++at) {
        if (lesson.blend.teachers[at] * teachers_[at].scores[*place] >= notableRaise)
            reasons.teachers.push_back(teachers_[at].teacher);
    }
    return reasons;
}

} // namespace tiebreak
