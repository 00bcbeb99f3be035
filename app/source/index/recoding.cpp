#include "app/source/index/recoding.h"

#include "app/base/parallel.h"
#include "app/source/index/chunk_builder.h"
#include "app/source/index/columns.h"
#include "app/source/index/disagreement_columns.h"
#include "app/source/index/score_digits.h"

namespace tiebreak {
namespace {

/// Where a question of the amended codebook comes from.
struct QuestionOrigin {
    /// There is none for a question that was added.
    std::optional<QuestionIndex> question;
    /// For each class, the indexed classes that it stands for.
    std::vector<std::vector<ClassIndex>> classes;
    bool hasMerges = false;
    bool hasSameClasses = true;
};

QuestionOrigin originOfQuestion(const Codebook& indexed, const Question& question)
{
    QuestionOrigin origin{.classes = std::vector<std::vector<ClassIndex>>(question.classes.size())};
    for (const std::string& name : question.names())
        origin.question = origin.question ? origin.question : indexed.findQuestion(name);
    if (!origin.question)
        return origin;
    const std::vector<AnswerClass>& before = indexed.questions[*origin.question].classes;
    for (ClassIndex index = 0; index < before.size(); ++index) {
        const std::optional<ClassIndex> now = question.findClass(before[index].key);
        if (now)
            origin.classes[*now].push_back(index);
        origin.hasMerges = origin.hasMerges || (now && origin.classes[*now].size() > 1);
        origin.hasSameClasses = origin.hasSameClasses && now == index && before.size() == question.classes.size();
    }
    return origin;
}

Answer recodedAnswer(const Answer& before, const QuestionOrigin& origin)
{
    Answer answer(before.isAnswered() ? origin.classes.size() : 0, Verdict::No);
    for (ClassIndex index = 0; before.isAnswered() && index < origin.classes.size(); ++index) {
        for (const ClassIndex part : origin.classes[index]) {
            if (!answer.has(index) && before.verdict(part) != Verdict::No)
                answer.set(index, before.verdict(part));
        }
    }
    return answer;
}

Chunk recodedAnswers(const Chunk& before, const QuestionOrigin& origin)
{
    if (origin.hasSameClasses || !before.hasTexts())
        return before;
    TextPool texts;
    std::vector<Code> codeAfter(before.texts.size());
    for (Code code = 1; code < codeAfter.size(); ++code) {
        if (const Answer answer = recodedAnswer(Answer::fromCode(before.texts[code]), origin); answer.isAnswered())
            codeAfter[code] = texts.intern(answer.code());
    }
    std::vector<Code> codes(before.as<Code>().size());
    std::ranges::transform(before.as<Code>(), codes.begin(), [&](Code code) { return codeAfter[code]; });
    return codedChunk(std::move(codes), std::move(texts));
}

Chunk mergedScores(const std::vector<Chunk>& parts, bool addsUp, Row rowCount)
{
    if (parts.size() == 1)
        return parts.front();
    const auto combine = [addsUp](float sum, float score) {
        if (!addsUp || std::isnan(sum) || std::isnan(score))
            return std::fmax(sum, score);
        return static_cast<float>(std::min(1.0, asWritten(sum) + asWritten(score)));
    };
    std::vector<float> scores(rowCount, missingScore);
    for (const Chunk& part : parts)
        std::ranges::transform(scores, part.as<float>(), scores.begin(), combine);
    return Chunk::of(std::move(scores));
}

void recodeQuestion(const Table& table, std::size_t number, const Codebook& amended, QuestionIndex index,
                    const QuestionOrigin& origin, Segment& segment)
{
    const Question& question = amended.questions[index];
    const auto before = [&](const std::string& name) { return table.column(name).chunks[number]; };
    const bool isSingle = question.kind == QuestionKind::Single;
    // The file's labels may name a class that was not in the codebook when they were indexed.
    const bool mayNameNewClass = origin.question && !question.earlierPath.empty() && table.has(question.earlierPath) &&
                                 std::ranges::any_of(origin.classes, &std::vector<ClassIndex>::empty);
    // The earlier decisions come after the last teacher.
    for (TeacherIndex teacher = 0; teacher <= amended.teachers.size(); ++teacher) {
        const bool isTeacher = teacher < amended.teachers.size();
        for (ClassIndex scored = 0; isTeacher && scored < question.scoreCount(); ++scored) {
            std::vector<Chunk> parts;
            for (const ClassIndex part : origin.classes[scored])
                parts.push_back(before(columns::score(origin.question.value(), teacher, part)));
            segment.chunks.emplace_back(columns::score(index, teacher, scored),
                                        mergedScores(parts, isSingle, segment.rowCount));
        }
        Chunk answers = ChunkBuilder({.alwaysText = true}).finish(segment.rowCount);
        if (isTeacher && isSingle && origin.hasMerges && question.paths[teacher].answer.empty())
            answers =
                answersFromScores(question, teacher, scoreColumns(segment, amended, index, teacher), segment.rowCount);
        else if (!isTeacher && mayNameNewClass)
            answers = answersNamedIn(before(question.earlierPath), question, segment.rowCount);
        else if (origin.question)
            answers = recodedAnswers(before(columns::answer(*origin.question, teacher)), origin);
        segment.chunks.emplace_back(columns::answer(index, teacher), std::move(answers));
    }
}

} // namespace

Table recodedTable(const Table& table, const Codebook& indexed, const Codebook& amended)
{
    std::vector<QuestionOrigin> origins;
    bool movesDisagreement = amended.questions.size() < indexed.questions.size();
    for (const Question& question : amended.questions) {
        const QuestionIndex index = origins.size();
        const QuestionOrigin& origin = origins.emplace_back(originOfQuestion(indexed, question));
        movesDisagreement =
            movesDisagreement || origin.hasMerges || (index < indexed.questions.size() && origin.question != index);
    }
    std::vector<Segment> segments(table.segmentCount());
    parallelFor(segments.size(), [&](std::size_t number) {
        Segment& segment = segments[number];
        segment.rowCount = table.rowCount(number);
        for (QuestionIndex index = 0; index < origins.size(); ++index) {
            recodeQuestion(table, number, amended, index, origins[index], segment);
            if (!origins[index].question && !movesDisagreement)
                segment.chunks.emplace_back(columns::gap(index), mergedScores({}, false, segment.rowCount));
        }
        if (movesDisagreement) {
            segment.chunks.emplace_back(columns::exempt, table.column(columns::exempt).chunks[number]);
            addDisagreementColumns(segment, amended);
        }
    });
    const std::string scores = columns::numbered("score", {});
    return table.restricted([&](std::string_view name) { return !name.starts_with(scores); }).overlaid(Table(segments));
}

} // namespace tiebreak
