#include "app/analysis/stats/answer_counts.h"

#include "app/analysis/stats/cell_tally.h"
#include "app/base/parallel.h"
#include "app/base/text.h"
#include "app/query/rater_fields.h"
#include "app/source/index/text_pool.h"

#include <QtEndian>

#include <mutex>

namespace tiebreak {
namespace {

/// The combinations of codes that occur in one segment, laid end to end, and how often each does.
struct Combinations {
    std::vector<Code> codes;
    std::vector<std::uint32_t> counts;
};

Combinations combinationsRowByRow(const std::vector<Chunk>& chunks, const Mask& mask)
{
    Combinations found{.counts = {mask.begin(), mask.end()}};
    for (std::size_t row = 0; row < mask.size(); ++row) {
        for (const Chunk& chunk : chunks)
            found.codes.push_back(chunk.codeAt(row));
    }
    return found;
}

/// Each row's codes become the digits of one number, which indexes a table.
Combinations combinationsIn(const std::vector<Chunk>& chunks, const Mask& mask)
{
    const auto radixOf = [](const Chunk& chunk) { return std::max<std::size_t>(1, chunk.texts.size()); };
    std::vector<std::uint16_t> cells(mask.size());
    std::size_t tableSize = 1;
    for (const Chunk& chunk : chunks) {
        tableSize *= radixOf(chunk);
        if (tableSize > std::numeric_limits<std::uint16_t>::max())
            return combinationsRowByRow(chunks, mask);
        const auto codes = chunk.as<Code>();
        std::transform(codes.begin(), codes.end(), cells.begin(), cells.begin(),
                       [radix = static_cast<std::uint16_t>(radixOf(chunk))](Code code, std::uint16_t cell) {
                           return static_cast<std::uint16_t>(cell * radix + code);
                       });
    }
    const std::vector<std::uint32_t> table = tallyCells<std::uint16_t>(cells, tableSize, mask);

    Combinations found;
    for (std::size_t cell = 0; cell < tableSize; ++cell) {
        if (table[cell] == 0)
            continue;
        found.counts.push_back(table[cell]);
        std::size_t place = tableSize;
        for (const Chunk& chunk : chunks) {
            place /= radixOf(chunk);
            found.codes.push_back(static_cast<Code>(cell / place % radixOf(chunk)));
        }
    }
    return found;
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
    return countCombinations(fields, selection, progress);
}

AnswerCounts countCombinations(const std::vector<Field>& fields, const Selection& selection, const Progress& progress)
{
    TextPool answers;
    // A combination is looked up by the bytes of its answers' codes, because the other threads wait meanwhile.
    TextPool combinations;
    std::vector<Count> totals;
    std::mutex mutex;
    parallelFor(selection.segmentCount(), [&](std::size_t segment) {
        progress.throwIfCanceled();
        std::vector<Chunk> chunks(fields.size());
        std::ranges::transform(fields, chunks.begin(), [segment](const Field& field) { return field.chunk(segment); });
        const Combinations found = combinationsIn(chunks, selection.mask(segment));
        std::vector<Code> key(chunks.size());
        std::vector<std::vector<Code>> shared(chunks.size(), {0});
        const std::scoped_lock lock(mutex);
        for (std::size_t rater = 0; rater < chunks.size(); ++rater) {
            for (std::size_t code = 1; code < chunks[rater].texts.size(); ++code)
                shared[rater].push_back(answers.intern(chunks[rater].texts[code]));
        }
        for (std::size_t at = 0; at < found.counts.size(); ++at) {
            if (found.counts[at] == 0)
                continue;
            for (std::size_t rater = 0; rater < key.size(); ++rater)
                key[rater] = shared[rater][found.codes[at * key.size() + rater]];
            const Code number =
                combinations.intern({reinterpret_cast<const char*>(key.data()), key.size() * sizeof(Code)});
            totals.resize(combinations.size());
            totals[number] += found.counts[at];
        }
    });
    AnswerCounts counts;
    for (std::size_t number = 0; number < totals.size(); ++number) {
        if (totals[number] == 0)
            continue;
        std::vector<std::string> texts(fields.size());
        for (std::size_t at = 0; at < fields.size(); ++at)
            texts[at] = answers[qFromUnaligned<Code>(combinations[number].data() + at * sizeof(Code))];
        counts[texts] = totals[number];
    }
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
