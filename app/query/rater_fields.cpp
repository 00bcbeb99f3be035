#include "app/query/rater_fields.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/reference.h"
#include "app/query/messages.h"
#include "app/query/syntax.h"
#include "app/source/index/chunk_builder.h"
#include "app/source/index/disagreement_columns.h"

namespace tiebreak {
namespace {

QString nameOf(const std::string& key)
{
    return quoted(toQString(key));
}

Values booleanOf(Verdict verdict)
{
    return verdict == Verdict::Undecided ? Values() : Values{verdict == Verdict::Yes ? "true" : "false"};
}

Values classKeys(const Question& question, std::string_view code)
{
    Values keys;
    for (const ClassIndex index : Answer::fromCode(code).chosen())
        keys.push_back(question.classes[index].key);
    return keys.empty() ? Values{std::string(noClass)} : keys;
}

/// Lays the curators' answers over the column of the file's labels.
Field referenceField(const SnapshotPtr& snapshot, QuestionIndex index)
{
    const Codebook& codebook = snapshot->codebook();
    const bool isInFile = !codebook.questions[index].earlierPath.empty();
    const Field ofFile = columnField(snapshot, isInFile ? columns::answer(index, codebook.teachers.size()) : "");
    const auto chunk = [snapshot, ofFile, index](std::size_t segment) {
        const Row first = snapshot->index->table().firstRow(segment);
        const Chunk stored = ofFile.chunk(segment);
        TextPool texts;
        for (std::size_t code = 1; code < stored.texts.size(); ++code)
            texts.append(stored.texts[code]);
        std::vector<Code> codes(stored.as<Code>().begin(), stored.as<Code>().end());
        codes.resize(snapshot->index->table().rowCount(segment));
        snapshot->labels.forEach(
            [&](Row row, const RecordLabels& labels) {
                if (const std::optional<Answer> answer = overridingAnswer(snapshot->codebook(), labels, index))
                    codes[row - first] = texts.intern(answer->code());
            },
            first, first + static_cast<Row>(codes.size()));
        return codedChunk(std::move(codes), std::move(texts));
    };
    const auto stored = [snapshot, index](Row row) {
        const Answer answer = referenceAnswer(*snapshot, row, index);
        return answer.isAnswered() ? Values{std::string(answer.code())} : Values();
    };
    return {.chunk = chunk, .stored = stored};
}

Field codesField(const SnapshotPtr& snapshot, QuestionIndex index, const Rater& rater)
{
    if (rater.kind == RaterKind::Reference)
        return referenceField(snapshot, index);
    if (rater.isInRecords())
        return columnField(snapshot, columns::answer(index, rater.teacher));
    return labelField(snapshot, [rater, index](const RecordLabels& labels) {
        return std::string(answerOf(labels, rater, index).code());
    });
}

} // namespace

QString nameInQuery(const Codebook& codebook, Subject subject)
{
    const Question& question = codebook.questions[subject.question];
    const bool isWhole = !subject.classIndex || question.kind == QuestionKind::Flag;
    return nameOf(question.key) + (isWhole ? QString() : '.' + nameOf(question.classes[*subject.classIndex].key));
}

Field answerField(const SnapshotPtr& snapshot, QuestionIndex index, const Rater& rater)
{
    const Question& question = snapshot->codebook().questions[index];
    Field field = codesField(snapshot, index, rater);
    field.name = nameOf(question.key) + '@' + nameOf(rater.name);
    field.label = Tr::tr("%1 (%2)").arg(question.label, rater.label);
    field.help = question.help;
    field.role = FieldRole::Answer;
    field.kind = ValueKind::Text;
    field.isList = question.kind == QuestionKind::Multi;
    field.question = index;
    field.rater = rater;
    field.decode = [snapshot, &question](std::string_view code) { return classKeys(question, code); };
    return field;
}

Field teachersAnswersField(const SnapshotPtr& snapshot, QuestionIndex index)
{
    const Question& question = snapshot->codebook().questions[index];
    Field field = columnField(snapshot, {});
    QStringList teachers;
    for (const Rater& rater : snapshot->raters()) {
        if (rater.kind != RaterKind::Teacher)
            continue;
        teachers << rater.label;
        field = pairedField(
            snapshot, field, answerField(snapshot, index, rater),
            [](std::string_view earlier, std::string_view code) { return std::string(earlier).append(code); });
    }
    field.name = nameOf(question.key) + "@*";
    field.label = Tr::tr("%1 (teachers)").arg(question.label);
    field.help = Tr::tr("The answers of %1, in that order where they differ.").arg(teachers.join(", "));
    field.role = FieldRole::TeachersAnswers;
    field.isList = true;
    field.question = index;
    field.decode = [snapshot, &question](std::string_view codes) {
        Values keys;
        for (; !codes.empty(); codes.remove_prefix(question.classes.size())) {
            for (std::string& key : classKeys(question, codes.substr(0, question.classes.size()))) {
                if (std::ranges::count(keys, key) == 0)
                    keys.push_back(std::move(key));
            }
        }
        return keys;
    };
    return field;
}

Field verdictField(const SnapshotPtr& snapshot, QuestionIndex questionIndex, ClassIndex index, const Rater& rater)
{
    const Question& question = snapshot->codebook().questions[questionIndex];
    Field field = answerField(snapshot, questionIndex, rater);
    field.name = QString("%1.%2@%3").arg(nameOf(question.key), nameOf(question.classes[index].key), nameOf(rater.name));
    field.label = Tr::tr("%1: %2 (%3)").arg(question.label, question.classes[index].label, rater.label);
    field.role = FieldRole::Verdict;
    field.kind = ValueKind::Boolean;
    field.isList = false;
    field.classIndex = index;
    field.decode = [index](std::string_view code) { return booleanOf(Answer::fromCode(code).verdict(index)); };
    return field;
}

Field scoreField(const SnapshotPtr& snapshot, QuestionIndex questionIndex, ClassIndex index, const Rater& teacher)
{
    const Question& question = snapshot->codebook().questions[questionIndex];
    const bool isFlag = question.kind == QuestionKind::Flag;
    Field field = columnField(snapshot, columns::score(questionIndex, teacher.teacher, index));
    field.name = nameOf(question.key) + (isFlag ? QString() : '.' + nameOf(question.classes[index].key)) + '@' +
                 nameOf(teacher.name);
    field.label = isFlag
                      ? Tr::tr("%1 (%2 score)").arg(question.label, teacher.label)
                      : Tr::tr("%1: %2 (%3 score)").arg(question.label, question.classes[index].label, teacher.label);
    field.help = question.classes[index].help;
    field.role = FieldRole::Score;
    field.kind = ValueKind::Number;
    field.question = questionIndex;
    field.classIndex = index;
    field.rater = teacher;
    return field;
}

Field gapField(const SnapshotPtr& snapshot, std::optional<QuestionIndex> index)
{
    Field field = columnField(snapshot, index ? columns::gap(*index) : std::string(columns::largestGap));
    field.name = "gap";
    field.label = Tr::tr("Score gap");
    field.help =
        Tr::tr("How far the teachers’ scores are apart, from 0 to 1, on the question where they are furthest.");
    if (index) {
        const Question& question = snapshot->codebook().questions[*index];
        field.name += '.' + nameOf(question.key);
        field.label = Tr::tr("Score gap: %1").arg(question.label);
        field.help = Tr::tr("How far the teachers’ scores are apart, from 0 to 1.");
    }
    field.role = FieldRole::Gap;
    field.kind = ValueKind::Number;
    field.question = index;
    return field;
}

Field gapField(const SnapshotPtr& snapshot, QuestionIndex index, const Rater& first, const Rater& second)
{
    if (first.kind != RaterKind::Teacher || second.kind != RaterKind::Teacher)
        throw UsageError(msg::gapNeedsTeachers());
    const auto gapsIn = [=](std::size_t segment, Row firstRow, Row count) {
        const Question& question = snapshot->codebook().questions[index];
        const auto scoresOf = [&](const Rater& teacher) {
            ScoreColumns scores;
            for (ClassIndex scored = 0; scored < question.scoreCount(); ++scored) {
                const Column& column = snapshot->index->table().column(columns::score(index, teacher.teacher, scored));
                scores.push_back(column.chunks[segment].as<float>().subspan(firstRow, count));
            }
            return scores;
        };
        return Chunk::of(pairGaps(question.kind, scoresOf(first), scoresOf(second), count));
    };
    Field field = gapField(snapshot, index);
    field.name = QString("%1@%2@%3").arg(field.name, nameOf(first.name), nameOf(second.name));
    field.label = Tr::tr("%1 (%2, %3)").arg(field.label, first.label, second.label);
    field.chunk = [=](std::size_t segment) { return gapsIn(segment, 0, snapshot->index->table().rowCount(segment)); };
    field.stored = [=](Row row) {
        const Place at = snapshot->index->table().place(row);
        std::string gap = gapsIn(at.segment, static_cast<Row>(at.row), 1).text(0);
        return gap.empty() ? Values() : Values{std::move(gap)};
    };
    return field;
}

Field splitsField(const SnapshotPtr& snapshot)
{
    Field field = columnField(snapshot, columns::splits);
    field.name = "split";
    field.label = Tr::tr("Answers differ");
    field.help = Tr::tr("The questions on which the teachers’ answers differ.");
    field.role = FieldRole::Splits;
    field.kind = ValueKind::Text;
    field.isList = true;
    field.decode = [snapshot](std::string_view code) {
        Values keys;
        for (const QuestionIndex question : Answer::fromCode(code).chosen())
            keys.push_back(snapshot->codebook().questions[question].key);
        return keys;
    };
    return field;
}

Field splitField(const SnapshotPtr& snapshot, QuestionIndex index)
{
    const Question& question = snapshot->codebook().questions[index];
    Field field = columnField(snapshot, columns::splits);
    field.name = "split." + nameOf(question.key);
    field.label = Tr::tr("Answers differ: %1").arg(question.label);
    field.role = FieldRole::Split;
    field.kind = ValueKind::Boolean;
    field.question = index;
    field.decode = [index](std::string_view code) { return booleanOf(Answer::fromCode(code).verdict(index)); };
    return field;
}

Field splitField(const SnapshotPtr& snapshot, Subject subject, const Rater& first, const Rater& second)
{
    const auto partOf = [only = subject.classIndex](std::string_view code) {
        return only ? code.substr(std::min(*only, code.size()), 1) : code;
    };
    Field field = pairedField(snapshot, answerField(snapshot, subject.question, first),
                              answerField(snapshot, subject.question, second),
                              [partOf](std::string_view left, std::string_view right) -> std::string {
                                  const auto differs = Answer::differ(partOf(left), partOf(right));
                                  return differs ? booleanOf(toVerdict(*differs)).front() : "";
                              });
    field.name = QString("split.%1@%2@%3")
                     .arg(nameInQuery(snapshot->codebook(), subject), nameOf(first.name), nameOf(second.name));
    field.label =
        Tr::tr("%1 (%2, %3)")
            .arg(Tr::tr("Answers differ: %1").arg(describe(snapshot->codebook(), subject)), first.label, second.label);
    field.role = FieldRole::Split;
    field.kind = ValueKind::Boolean;
    field.question = subject.question;
    return field;
}

} // namespace tiebreak
