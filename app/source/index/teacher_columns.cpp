#include "app/source/index/teacher_columns.h"

#include "app/base/text.h"
#include "app/codebook/decision_words.h"
#include "app/source/index/chunk_builder.h"
#include "app/source/messages.h"

#include <cmath>

namespace tiebreak {
namespace {

using Warn = std::function<void(Row, const Message&)>;

Answer answerFromScores(const Question& question, TeacherIndex teacher, const ScoreColumns& scores, Row row)
{
    const std::size_t classCount = question.classes.size();
    if (question.kind == QuestionKind::Single) {
        std::optional<ClassIndex> peak;
        for (ClassIndex index = 0; index < scores.size(); ++index) {
            if (scores[index][row] > (peak ? scores[*peak][row] : -1))
                peak = index;
        }
        return peak ? Answer::only(classCount, *peak) : Answer();
    }
    Answer answer(classCount, Verdict::Undecided);
    for (ClassIndex index = 0; index < scores.size(); ++index) {
        const auto& threshold = question.classes[index].thresholds[teacher];
        if (threshold && !std::isnan(scores[index][row]))
            answer.set(index, toVerdict(scores[index][row] >= *threshold));
    }
    if (question.kind == QuestionKind::Flag && answer.isAnswered())
        answer.set(flagNo, toVerdict(!answer.has(flagYes)));
    return answer;
}

/// One text may name several classes of a multi question. There is no result if it names anything else.
std::optional<std::vector<ClassIndex>> classesNamedBy(const Question& question, std::string_view text)
{
    if (const std::optional<ClassIndex> index = question.findClass(text))
        return std::vector{*index};
    if (question.kind != QuestionKind::Multi)
        return std::nullopt;
    std::vector<ClassIndex> classes;
    for (const QString& name : text == noClass ? QStringList() : question.classNamesIn(toQString(text))) {
        const std::optional<ClassIndex> index = question.findClass(name.toStdString());
        if (!index)
            return std::nullopt;
        classes.push_back(*index);
    }
    return classes;
}

Chunk storedAnswers(const Question& question, const Chunk& stored, const ScoreColumns& scores, Row rowCount,
                    const std::function<void(Row, const QString&)>& warnOfClass)
{
    std::vector<std::optional<std::vector<ClassIndex>>> classesOfCode(stored.texts.size());
    for (std::size_t code = 1; code < classesOfCode.size(); ++code)
        classesOfCode[code] = classesNamedBy(question, stored.texts[code]);

    ChunkBuilder answers({.alwaysText = true});
    for (Row row = 0; row < rowCount; ++row) {
        const auto codes = stored.codesAt(row);
        Answer answer(question.classes.size(), Verdict::No);
        std::size_t chosen = 0;
        bool understood = true;
        for (const Code code : codes) {
            if (const auto& classes = classesOfCode[code]) {
                std::ranges::for_each(*classes, [&](ClassIndex index) { answer.set(index, Verdict::Yes); });
                chosen += classes->size();
            } else if (code != 0) {
                understood = false;
                if (question.kind != QuestionKind::Flag || !isUndecided(stored.texts[code]))
                    warnOfClass(row, toQString(stored.texts[code]));
            }
        }
        const bool isGiven = stored.encoding == Encoding::List ? !codes.empty() : stored.codeAt(row) != 0;
        if (!understood)
            continue;
        if (chosen == 1 || (question.kind == QuestionKind::Multi && isGiven))
            answers.set(row, answer.code());
        else if (chosen == 0 && question.nullClass && !scores.empty() && !std::isnan(scores.front()[row]))
            answers.set(row, Answer::only(question.classes.size(), *question.nullClass).code());
    }
    return answers.finish(rowCount);
}

Chunk answersAt(const Segment& segment, const Question& question, const std::string& path, const ScoreColumns& scores,
                const Warn& warn)
{
    return storedAnswers(question, asTexts(segment.chunk(path), segment.rowCount), scores, segment.rowCount,
                         [&](Row row, const QString& name) { warn(row, msg::unknownAnswer(path, name.left(80))); });
}

Chunk teacherAnswers(const Segment& segment, const Codebook& codebook, QuestionIndex index, TeacherIndex teacher,
                     const Warn& warn)
{
    const Question& question = codebook.questions[index];
    const ScoreColumns scores = scoreColumns(segment, codebook, index, teacher);
    if (question.paths[teacher].answer.empty())
        return answersFromScores(question, teacher, scores, segment.rowCount);
    return answersAt(segment, question, question.paths[teacher].answer, scores, warn);
}

/// Turns the confidence in each answer into scores of classes. With more than two classes, the others' stay unknown.
void spreadConfidence(Segment& segment, const Codebook& codebook, QuestionIndex index, TeacherIndex teacher,
                      const Warn& warn)
{
    const Question& question = codebook.questions[index];
    const Chunk answers = segment.chunk(columns::answer(index, teacher));
    const Chunk confidences = segment.chunk(columns::score(index, teacher, 0));
    const bool hasTwoClasses = question.classes.size() == 2;
    for (ClassIndex scored = 0; scored < question.scoreCount(); ++scored) {
        std::vector<float> scores(segment.rowCount, missingScore);
        for (Row row = 0; row < segment.rowCount; ++row) {
            const Answer answer = Answer::fromCode(answers.view(row));
            const float confidence = confidences.as<float>()[row];
            if (!answer.isAnswered() || std::isnan(confidence))
                continue;
            // Rounding keeps 1 - 0.97 from showing as 0.029999971.
            const auto rest = static_cast<float>(std::round((1.0 - confidence) * 1e6) / 1e6);
            scores[row] = answer.has(scored) ? confidence : hasTwoClasses ? rest : missingScore;
            if (question.kind == QuestionKind::Flag && confidence < 0.5F)
                warn(row, msg::lowConfidence(question.paths[teacher].scores));
        }
        std::ranges::find(segment.chunks, columns::score(index, teacher, scored), &std::pair<std::string, Chunk>::first)
            ->second = Chunk::of(std::move(scores));
    }
}

} // namespace

Chunk answersFromScores(const Question& question, TeacherIndex teacher, const ScoreColumns& scores, Row rowCount)
{
    ChunkBuilder answers({.alwaysText = true});
    for (Row row = 0; row < rowCount; ++row)
        answers.set(row, answerFromScores(question, teacher, scores, row).code());
    return answers.finish(rowCount);
}

std::optional<QString> unknownLabelIn(const Message& warning, const Question& question)
{
    if (warning.code() != msg::unknownAnswer.code ||
        warning.arguments().at(0) != Message::Argument(toQString(question.earlierPath)))
        return std::nullopt;
    return std::get<QString>(warning.arguments().at(1));
}

Chunk answersNamedIn(const Chunk& names, const Question& question, Row rowCount)
{
    return storedAnswers(question, asTexts(names, rowCount), {}, rowCount, [](Row, const QString&) {});
}

ScoreColumns scoreColumns(const Segment& segment, const Codebook& codebook, QuestionIndex question,
                          TeacherIndex teacher)
{
    ScoreColumns scores;
    for (ClassIndex index = 0; index < codebook.questions[question].scoreCount(); ++index)
        scores.push_back(segment.chunk(columns::score(question, teacher, index)).as<float>());
    return scores;
}

void addTeacherAnswers(Segment& segment, const Codebook& codebook, const DecisionPolicy* policy, const Warn& warn)
{
    if (policy)
        policy->decide(codebook, segment);
    for (QuestionIndex question = 0; question < codebook.questions.size(); ++question) {
        if (const Question& asked = codebook.questions[question]; !asked.earlierPath.empty())
            segment.chunks.emplace_back(columns::answer(question, codebook.teachers.size()),
                                        answersAt(segment, asked, asked.earlierPath, {}, warn));
        for (TeacherIndex teacher = 0; teacher < codebook.teachers.size(); ++teacher) {
            const std::string name = columns::answer(question, teacher);
            if (std::ranges::count(segment.chunks, name, &std::pair<std::string, Chunk>::first) == 0)
                segment.chunks.emplace_back(name, teacherAnswers(segment, codebook, question, teacher, warn));
            if (codebook.questions[question].paths[teacher].isConfidence)
                spreadConfidence(segment, codebook, question, teacher, warn);
        }
    }
}

} // namespace tiebreak
