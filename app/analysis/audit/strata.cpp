#include "app/analysis/audit/strata.h"

#include "app/analysis/audit/predictors.h"
#include "app/analysis/messages.h"
#include "app/analysis/stats/answer_counts.h"
#include "app/analysis/stats/cell_tally.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/rater_fields.h"
#include "app/query/syntax.h"
#include "app/source/index/chunk_builder.h"
#include "app/source/index/columns.h"

namespace tiebreak {
namespace {

constexpr std::uint8_t unassigned = 254;
constexpr std::uint8_t outsideFrame = 255;

Selection selectNamed(const SnapshotPtr& snapshot, const QString& query, const Message& name, const Progress& progress)
{
    try {
        return {snapshot, query, progress};
    } catch (const QueryError& error) {
        throw UsageError(msg::invalidSampleQuery(name, error.message()));
    }
}

void reassign(std::span<std::uint8_t> strata, const Selection& selection, std::uint8_t from, std::uint8_t to)
{
    for (std::size_t segment = 0; segment < selection.segmentCount(); ++segment) {
        const Mask& mask = selection.mask(segment);
        std::ranges::transform(mask, strata, strata.begin(), [=](std::uint8_t matches, std::uint8_t now) {
            return matches != 0 && now == from ? to : now;
        });
        strata = strata.subspan(mask.size());
    }
}

} // namespace

Partition::Partition(const SnapshotPtr& snapshot, const QString& frame, const std::vector<Stratum>& strata,
                     const Progress& progress)
    : strata_(snapshot->index->rowCount(), outsideFrame), sizes_(strata.size())
{
    if (strata.size() > mostStrata)
        throw UsageError(msg::tooManyStrata(mostStrata));
    const Selection framed = selectNamed(snapshot, frame, msg::theFrame(), progress);
    reassign(strata_, framed, outsideFrame, unassigned);
    for (std::size_t at = 0; at < strata.size(); ++at) {
        const Message name = msg::theStratum(strata[at].name);
        reassign(strata_, selectNamed(snapshot, strata[at].query, name, progress), unassigned,
                 static_cast<std::uint8_t>(at));
    }
    sizes_ = sizesWithin(framed);
}

std::vector<Count> Partition::sizesWithin(const Selection& selection) const
{
    std::vector<Count> sizes(sizes_.size());
    std::span<const std::uint8_t> rest(strata_);
    for (std::size_t segment = 0; segment < selection.segmentCount(); ++segment) {
        const Mask& mask = selection.mask(segment);
        const auto counts = tallyCells(rest.first(mask.size()), outsideFrame + 1, mask);
        std::ranges::transform(sizes, counts, sizes.begin(), std::plus<Count>());
        rest = rest.subspan(mask.size());
    }
    return sizes;
}

std::vector<std::vector<TeachersAnswers>>
Partition::answersByStratum(const SnapshotPtr& snapshot, QuestionIndex question, const Progress& progress) const
{
    const Table& table = snapshot->index->table();
    const auto strataOfSegment = [&](std::size_t segment) {
        TextPool numbers;
        for (std::size_t stratum = 0; stratum < sizes_.size(); ++stratum)
            numbers.append(std::to_string(stratum));
        const auto strata = std::span(strata_).subspan(table.firstRow(segment), table.rowCount(segment));
        std::vector<Code> codes(strata.size());
        std::ranges::transform(strata, codes.begin(),
                               [count = sizes_.size()](Code stratum) { return stratum < count ? stratum + 1 : 0; });
        return codedChunk(std::move(codes), std::move(numbers));
    };
    std::vector<Field> fields{{.chunk = strataOfSegment}};
    for (TeacherIndex teacher = 0; teacher < snapshot->codebook().teachers.size(); ++teacher)
        fields.push_back(columnField(snapshot, columns::answer(question, teacher)));

    std::vector<std::vector<TeachersAnswers>> found(sizes_.size());
    for (const auto& [texts, count] : countCombinations(fields, Selection(snapshot, {}, progress), progress)) {
        if (!texts.front().empty())
            std::ranges::transform(std::span(texts).subspan(1),
                                   std::back_inserter(found[std::stoul(texts.front())].emplace_back()),
                                   Answer::fromCode);
    }
    return found;
}

std::vector<std::optional<double>> Partition::meanScores(const SnapshotPtr& snapshot, Subject subject,
                                                         const Progress& progress) const
{
    // Whole millionths add up alike in any order, so every machine gets the same allocation.
    constexpr double unit = 1e6;
    std::vector<Count> sums(sizes_.size());
    std::vector<Count> counts(sizes_.size());
    const Table& table = snapshot->index->table();
    for (const Rater& teacher : scoringTeachers(*snapshot, subject)) {
        const Field field = scoreField(snapshot, subject.question, subject.classIndex.value(), teacher);
        for (std::size_t segment = 0; segment < table.segmentCount(); ++segment) {
            progress.throwIfCanceled();
            const Chunk chunk = field.chunk(segment);
            for (Row row = 0; row < table.rowCount(segment); ++row) {
                const auto stratum = stratumOf(table.firstRow(segment) + row);
                if (const double score = chunk.number(row); stratum && !std::isnan(score)) {
                    sums[*stratum] += static_cast<Count>(std::clamp(score, 0.0, 1.0) * unit);
                    ++counts[*stratum];
                }
            }
        }
    }
    std::vector<std::optional<double>> means(sizes_.size());
    for (std::size_t at = 0; at < means.size(); ++at) {
        if (counts[at] > 0)
            means[at] = static_cast<double>(sums[at]) / static_cast<double>(counts[at]) / unit;
    }
    return means;
}

std::vector<SuggestedStratum> explainedStrata(const SnapshotPtr& snapshot, Subject subject)
{
    const Question& question = snapshot->codebook().questions[subject.question];
    const ClassIndex index = subject.classIndex.value();
    QStringList sayYes;
    for (const Predictor& teacher : teachersOf(snapshot, subject))
        sayYes << teacher.yes;

    QStringList comeNear;
    for (const Rater& teacher : scoringTeachers(*snapshot, subject)) {
        const float threshold = question.classes[index].thresholds[teacher.teacher].value_or(0.2F);
        comeNear << QString("%1>=%2").arg(scoreField(snapshot, subject.question, index, teacher).name,
                                          QString::number(threshold / 2, 'g', 2));
    }

    std::vector<SuggestedStratum> strata;
    if (sayYes.size() > 1)
        strata.push_back({{Tr::tr("all say yes"), sayYes.join(' ')}, Tr::tr("every teacher said yes")});
    if (!sayYes.isEmpty())
        strata.push_back({{sayYes.size() > 1 ? Tr::tr("one says yes") : Tr::tr("says yes"), sayYes.join(" OR ")},
                          Tr::tr("a teacher said yes")});
    if (!comeNear.isEmpty())
        strata.push_back({{Tr::tr("near"), comeNear.join(" OR ")},
                          Tr::tr("a score reached half of its threshold, or 0.1 without one")});
    return strata;
}

std::vector<Stratum> suggestStrata(const SnapshotPtr& snapshot, Subject subject)
{
    std::vector<Stratum> strata;
    std::ranges::transform(explainedStrata(snapshot, subject), std::back_inserter(strata), &SuggestedStratum::stratum);
    return strata;
}

} // namespace tiebreak
