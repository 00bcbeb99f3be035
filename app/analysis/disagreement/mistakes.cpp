#include "app/analysis/disagreement/mistakes.h"

#include "app/analysis/disagreement/rater_pair.h"
#include "app/analysis/stats/model_versions.h"
#include "app/base/numbers.h"
#include "app/base/tr.h"
#include "app/labels/reference.h"
#include "app/labels/taking.h"
#include "app/query/catalog.h"
#include "app/query/certainty_fields.h"
#include "app/query/terms.h"

#include <cmath>

namespace tiebreak {
namespace {

RaterPair againstReference(const SnapshotPtr& snapshot, TeacherIndex teacher)
{
    return {snapshot, {}, snapshot->raters()[teacher], snapshot->reference()};
}

QString multiReason(const Question& question, Subject subject, const QString& teacher, const Answer& given,
                    const Answer& reference)
{
    QStringList added;
    QStringList dropped;
    for (ClassIndex index = 0; index < question.classes.size(); ++index) {
        if (subject.classIndex.value_or(index) == index && given.verdict(index) != Verdict::Undecided &&
            given.has(index) != reference.has(index))
            (given.has(index) ? added : dropped) << Tr::tr("“%1”").arg(question.classes[index].label);
    }
    QStringList sentences;
    if (!added.isEmpty())
        sentences << Tr::tr("%1 says %2, and the label does not.").arg(teacher, added.join(", "));
    if (!dropped.isEmpty())
        sentences << Tr::tr("The label says %1, and %2 does not.").arg(dropped.join(", "), teacher);
    return sentences.isEmpty() ? Tr::tr("%1 and the label agree.").arg(teacher) : sentences.join(' ');
}

Response responseOf(const Snapshot& snapshot, Row row, Subject subject, std::optional<TeacherIndex> teacher)
{
    const Answer reference = referenceAnswer(snapshot, row, subject.question).fullyDecided();
    if (!teacher)
        return {reference};
    const Question& question = snapshot.codebook().questions[subject.question];
    const std::string& key = snapshot.codebook().teachers[*teacher].key;
    if (question.kind != QuestionKind::Multi || !reference.isAnswered())
        return {takeableAnswer(*snapshot.index, row, subject.question, *teacher), key};
    // A class on which the teacher abstains keeps its label too.
    const Answer given = snapshot.index->answer(row, subject.question, *teacher);
    Answer answer = reference;
    for (ClassIndex index = 0; index < question.classes.size(); ++index) {
        if (subject.classIndex.value_or(index) != index || given.verdict(index) == Verdict::Undecided)
            continue;
        if (!given.has(index))
            answer.set(index, Verdict::No);
        else if (!answer.has(index))
            answer = withClass(question, answer, index);
    }
    return {given.isAnswered() ? answer : Answer(), key};
}

} // namespace

std::vector<MistakeQueue> mistakeQueuesFor(const Snapshot& snapshot, Subject subject)
{
    const std::vector<Teacher>& teachers = snapshot.codebook().teachers;
    std::vector<MistakeQueue> queues;
    for (TeacherIndex teacher = 0; teacher < teachers.size() && snapshot.hasReference(subject.question); ++teacher) {
        queues.push_back({subject, teacher});
        for (TeacherIndex older = teacher; older-- > 0;) {
            if (areVersions(teachers[older].key, teachers[teacher].key)) {
                queues.push_back({subject, teacher, older});
                break;
            }
        }
    }
    return queues;
}

std::optional<MistakeQueue> mistakeQueueOf(const SnapshotPtr& snapshot, const ViewSpec& spec)
{
    const std::optional<Field> margin =
        spec.sort.startsWith("margin.") && !spec.descending ? tryField(snapshot, spec.sort) : std::nullopt;
    if (!margin || margin->role != FieldRole::Order)
        return std::nullopt;
    MistakeQueue queue{{margin->question.value(), margin->classIndex}, margin->rater.value().teacher};
    const QStringList terms = termsOf(spec.query);
    for (TeacherIndex older = 0; older < snapshot->codebook().teachers.size(); ++older) {
        if (older != queue.teacher && terms.contains(againstReference(snapshot, older).agreeOn(queue.subject)))
            queue.older = older;
    }
    return queue;
}

QString sortOf(const SnapshotPtr& snapshot, const MistakeQueue& queue)
{
    return marginField(snapshot, queue.subject, snapshot->raters()[queue.teacher]).name;
}

QStringList termsOf(const SnapshotPtr& snapshot, const MistakeQueue& queue)
{
    QStringList terms{againstReference(snapshot, queue.teacher).differOn(queue.subject)};
    if (queue.older)
        terms << againstReference(snapshot, *queue.older).agreeOn(queue.subject);
    return terms;
}

QString describe(const Codebook& codebook, const MistakeQueue& queue)
{
    const QString& teacher = codebook.teachers[queue.teacher].label;
    return queue.older ? Tr::tr("What %1 broke").arg(teacher) : Tr::tr("Mistakes of %1").arg(teacher);
}

QString reasonFor(const SnapshotPtr& snapshot, Row row, const MistakeQueue& queue)
{
    const QuestionIndex index = queue.subject.question;
    const Question& question = snapshot->codebook().questions[index];
    const Answer given = snapshot->index->answer(row, index, queue.teacher);
    const Answer reference = referenceAnswer(*snapshot, row, index);
    const QString& teacher = snapshot->codebook().teachers[queue.teacher].label;
    if (!given.isAnswered() || !reference.isAnswered())
        return Tr::tr("This record lacks a label or an answer of %1.").arg(teacher);
    if (question.kind == QuestionKind::Multi)
        return multiReason(question, queue.subject, teacher, given, reference);
    const std::vector<float> scores = snapshot->index->scores(row, index, queue.teacher);
    const std::vector<ClassIndex> chosen = given.chosen();
    const ClassIndex scored = question.kind == QuestionKind::Flag || chosen.empty() ? flagYes : chosen.front();
    QString said = Tr::tr("“%1”").arg(question.describe(given));
    if (scored < scores.size() && !std::isnan(scores[scored]))
        said = Tr::tr("%1 (score %2)").arg(said, formatScore(scores[scored]));
    return Tr::tr("%1 says %2, and the label is “%3”.").arg(teacher, said, question.describe(reference));
}

bool sideWith(const Snapshot& snapshot, Row row, Subject subject, std::optional<TeacherIndex> teacher, Form& form)
{
    const Codebook& codebook = snapshot.codebook();
    // The answer that makes the question apply may be in the file alone.
    if (const auto& condition = codebook.questions[subject.question].condition;
        condition && !form.answer(condition->question).isAnswered())
        sideWith(snapshot, row, {condition->question}, std::nullopt, form);
    const Response response = responseOf(snapshot, row, subject, teacher);
    // An answer that the curator had given already keeps its origin.
    if (response.answer.isAnswered() && response.answer != form.answer(subject.question))
        respond(codebook, form, subject.question, response);
    return response.answer.isAnswered() && response.answer == form.answer(subject.question);
}

bool isChecked(const Snapshot& snapshot, Row row, QuestionIndex question)
{
    return snapshot.labels.at(row).finalAnswer(question).isAnswered() &&
           answerInFile(*snapshot.index, row, question).isAnswered();
}

} // namespace tiebreak
