#include "app/stats/answer_counts.h"

#include "app/base/parallel.h"
#include "app/base/text.h"
#include "app/query/rater_fields.h"
#include "app/stats/cell_tally.h"

#include <mutex>

namespace tiebreak {
namespace {

using CodeCounts = std::map<std::vector<Code>, Count>;

CodeCounts countSparsely(const std::vector<Chunk>& chunks, const Mask& mask)
{
    CodeCounts counts;
    std::vector<Code> codes(chunks.size());
    for (std::size_t row = 0; row < mask.size(); ++row) {
        if (mask[row] == 0)
            continue;
        std::ranges::transform(chunks, codes.begin(), [row](const Chunk& chunk) { return chunk.codeAt(row); });
        ++counts[codes];
    }
    return counts;
}

/// Each row's codes become the digits of one number, which indexes a table.
CodeCounts countCodes(const std::vector<Chunk>& chunks, const Mask& mask)
{
    constexpr std::size_t largestTable = 1U << 18U;
    const auto radixOf = [](const Chunk& chunk) {
        return static_cast<Code>(std::max<std::size_t>(1, chunk.texts.size()));
    };
    std::vector<Code> cells(mask.size());
    std::size_t tableSize = 1;
    for (const Chunk& chunk : chunks) {
        const Code radix = radixOf(chunk);
        tableSize *= radix;
        if (tableSize > largestTable)
            return countSparsely(chunks, mask);
        const auto codes = chunk.as<Code>();
        std::transform(codes.begin(), codes.end(), cells.begin(), cells.begin(),
                       [radix](Code code, Code cell) { return cell * radix + code; });
    }
    const std::vector<std::uint32_t> table = tallyCells<Code>(cells, tableSize, mask);

    CodeCounts counts;
    std::vector<Code> codes(chunks.size());
    for (Code cell = 0; cell < tableSize; ++cell) {
        if (table[cell] == 0)
            continue;
        Code rest = cell;
        for (std::size_t at = chunks.size(); at-- > 0; rest /= radixOf(chunks[at]))
            codes[at] = rest % radixOf(chunks[at]);
        counts[codes] = table[cell];
    }
    return counts;
}

std::vector<int> setsOf(const Question& question, const std::vector<Answer>& answers, QStringList& sets)
{
    std::vector<QStringList> keys(answers.size());
    bool sharesAClass = false;
    for (ClassIndex index = 0; index < question.classes.size(); ++index) {
        if (std::ranges::any_of(answers, [&](const Answer& answer) {
                return answer.isAnswered() && answer.verdict(index) == Verdict::Undecided;
            }))
            continue;
        sharesAClass = true;
        for (std::size_t rater = 0; rater < answers.size(); ++rater) {
            if (answers[rater].has(index))
                keys[rater] << toQString(question.classes[index].key);
        }
    }
    std::vector<int> pattern(answers.size(), Ratings::none);
    for (std::size_t rater = 0; rater < answers.size(); ++rater) {
        if (!sharesAClass || !answers[rater].isAnswered())
            continue;
        const QString set = keys[rater].isEmpty() ? toQString(noClass) : keys[rater].join(',');
        if (!sets.contains(set))
            sets << set;
        pattern[rater] = static_cast<int>(sets.indexOf(set));
    }
    return pattern;
}

int classOf(const Answer& answer, std::optional<ClassIndex> judged)
{
    if (judged)
        return answer.verdict(*judged) == Verdict::Undecided ? Ratings::none
                                                             : static_cast<int>(answer.has(*judged) ? flagYes : flagNo);
    const std::vector<ClassIndex> chosen = answer.chosen();
    return chosen.empty() ? Ratings::none : static_cast<int>(chosen.front());
}

} // namespace

AnswerCounts countAnswers(const SnapshotPtr& snapshot, const Selection& selection, QuestionIndex question,
                          const std::vector<Rater>& raters, const Progress& progress)
{
    std::vector<Field> fields;
    fields.reserve(raters.size());
    for (const Rater& rater : raters)
        fields.push_back(answerField(snapshot, question, rater));
    AnswerCounts counts;
    std::mutex mutex;
    parallelFor(selection.segmentCount(), [&](std::size_t segment) {
        progress.throwIfCanceled();
        std::vector<Chunk> chunks(fields.size());
        std::ranges::transform(fields, chunks.begin(), [segment](const Field& field) { return field.chunk(segment); });
        const CodeCounts ofSegment = countCodes(chunks, selection.mask(segment));
        std::vector<std::string> answers(chunks.size());
        const std::scoped_lock lock(mutex);
        for (const auto& [codes, count] : ofSegment) {
            for (std::size_t at = 0; at < codes.size(); ++at)
                answers[at] = codes[at] == 0 ? std::string_view() : chunks[at].texts[codes[at]];
            counts[answers] += count;
        }
    });
    return counts;
}

Ratings ratingsOf(const Codebook& codebook, Subject subject, const AnswerCounts& counts, std::size_t raterCount)
{
    const Question& question = codebook.questions[subject.question];
    const bool isBySet = question.kind == QuestionKind::Multi && !subject.classIndex;
    Ratings ratings{.raterCount = raterCount};
    if (!isBySet)
        ratings.classes = subject.classIndex ? QStringList{"yes", "no"} : question.classKeys();
    for (const auto& [codes, count] : counts) {
        std::vector<Answer> answers(codes.size());
        std::ranges::transform(codes, answers.begin(), Answer::fromCode);
        std::vector<int> pattern(codes.size());
        if (isBySet)
            pattern = setsOf(question, answers, ratings.classes);
        else
            std::ranges::transform(answers, pattern.begin(),
                                   [&](const Answer& answer) { return classOf(answer, subject.classIndex); });
        ratings.patterns[pattern] += count;
    }
    return ratings;
}

} // namespace tiebreak
