#include "app/query/certainty_fields.h"

#include "app/base/error.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/messages.h"
#include "app/query/rater_fields.h"
#include "app/query/syntax.h"
#include "app/source/index/columns.h"
#include "app/source/index/score_digits.h"

#include <cmath>

namespace tiebreak {
namespace {

bool isOneOfMany(const Codebook& codebook, Subject subject)
{
    return !subject.classIndex && codebook.questions[subject.question].kind == QuestionKind::Single;
}

float marginAmong(const ScoreColumns& scores, std::size_t row, std::string_view truth)
{
    const std::size_t right = truth.find(static_cast<char>(Verdict::Yes));
    if (right >= scores.size())
        return missingScore;
    float rival = -1;
    for (ClassIndex index = 0; index < scores.size(); ++index)
        rival = index != right && scores[index][row] > rival ? scores[index][row] : rival;
    const double margin = asWritten(scores[right][row]) - asWritten(rival);
    return rival < 0 ? missingScore : static_cast<float>(std::copysign(toMillionths(std::abs(margin)), margin)) + 0.F;
}

/// `truth` has a verdict for each column of scores.
float lowestMargin(const ScoreColumns& scores, std::size_t row, std::string_view truth)
{
    double lowest = missingNumber;
    for (ClassIndex index = 0; index < std::min(scores.size(), truth.size()); ++index) {
        const double lead = 2 * asWritten(scores[index][row]) - 1;
        if (Verdict{truth[index]} != Verdict::Undecided)
            lowest = std::fmin(lowest, Verdict{truth[index]} == Verdict::Yes ? lead : -lead);
    }
    return static_cast<float>(std::copysign(toMillionths(std::abs(lowest)), lowest)) + 0.F;
}

/// `valueAt` gets a segment's scores, a row within the segment, and the reference's Answer code.
template <typename ValueAt>
Field fieldOfScores(const SnapshotPtr& snapshot, Subject subject, const Rater& teacher, const QString& name,
                    ValueAt valueAt)
{
    if (teacher.kind != RaterKind::Teacher)
        throw UsageError(msg::fieldNeedsTeacher(name));
    const Field reference = answerField(snapshot, subject.question, snapshot->reference());
    const auto chunk = [=](std::size_t segment) {
        const ScoreColumns scores = scoresIn(*snapshot->index, segment, subject, teacher.teacher);
        const Chunk answers = reference.chunk(segment);
        std::vector<float> values(snapshot->index->table().rowCount(segment));
        for (std::size_t row = 0; row < values.size(); ++row)
            values[row] = valueAt(scores, row, answers.view(row));
        return Chunk::of(std::move(values));
    };
    const auto stored = [=](Row row) {
        const Place at = snapshot->index->table().place(row);
        const Values answer = reference.stored(row);
        const float value = valueAt(scoresIn(*snapshot->index, at.segment, subject, teacher.teacher), at.row,
                                    answer.empty() ? std::string_view() : answer.front());
        return std::isnan(value) ? Values() : Values{formatNumber(value)};
    };
    return {
        .name =
            QString("%1.%2@%3").arg(name, nameInQuery(snapshot->codebook(), subject), quoted(toQString(teacher.name))),
        .role = FieldRole::Order,
        .kind = ValueKind::Number,
        .question = subject.question,
        .classIndex = subject.classIndex,
        .rater = teacher,
        .chunk = chunk,
        .stored = stored};
}

Subject withFlagAsWhole(const Codebook& codebook, Subject subject)
{
    return codebook.questions[subject.question].kind == QuestionKind::Flag ? Subject{subject.question} : subject;
}

} // namespace

bool scoresEveryClass(const Codebook& codebook, Subject subject, const Rater& rater)
{
    const Question& question = codebook.questions[subject.question];
    return rater.kind == RaterKind::Teacher &&
           question.scoreCount() > (question.kind == QuestionKind::Flag ? 0 : subject.classIndex.value_or(0)) &&
           (!question.paths[rater.teacher].isConfidence || question.classes.size() - question.unscoredCount == 2);
}

ScoreColumns scoresIn(const Index& index, std::size_t segment, Subject subject, TeacherIndex teacher)
{
    ScoreColumns scores;
    for (ClassIndex scored = 0; scored < index.codebook().questions[subject.question].scoreCount(); ++scored) {
        if (subject.classIndex.value_or(scored) == scored)
            scores.push_back(
                index.table().column(columns::score(subject.question, teacher, scored)).chunks[segment].as<float>());
    }
    return scores;
}

Field marginField(const SnapshotPtr& snapshot, Subject asked, const Rater& teacher)
{
    const Codebook& codebook = snapshot->codebook();
    const Subject subject = withFlagAsWhole(codebook, asked);
    const auto marginAt = [isSingle = isOneOfMany(codebook, subject), first = subject.classIndex.value_or(0)](
                              const ScoreColumns& scores, std::size_t row, std::string_view truth) {
        return isSingle ? marginAmong(scores, row, truth)
                        : lowestMargin(scores, row, truth.substr(std::min(first, truth.size())));
    };
    Field field = fieldOfScores(snapshot, subject, teacher, "margin", marginAt);
    field.label = Tr::tr("Margin: %1 (%2)").arg(describe(codebook, subject), teacher.label);
    field.help = Tr::tr("The score for the reference answer minus the highest other score, from -1 to 1.");
    return field;
}

Field peakField(const SnapshotPtr& snapshot, Subject asked, const Rater& teacher)
{
    const Codebook& codebook = snapshot->codebook();
    const Subject subject = withFlagAsWhole(codebook, asked);
    const bool isYesOrNo = subject.classIndex || codebook.questions[subject.question].kind == QuestionKind::Flag;
    const auto peakAt = [isYesOrNo](const ScoreColumns& scores, std::size_t row, std::string_view /*truth*/) {
        float highest = -1;
        for (const std::span<const float> column : scores)
            highest = column[row] > highest ? column[row] : highest;
        const double peak = asWritten(highest);
        return highest < 0 ? missingScore
                           : static_cast<float>(toMillionths(isYesOrNo ? std::max(peak, 1 - peak) : peak));
    };
    Field field = fieldOfScores(snapshot, subject, teacher, "peak", peakAt);
    field.label = Tr::tr("Highest score: %1 (%2)").arg(describe(codebook, subject), teacher.label);
    return field;
}

} // namespace tiebreak
