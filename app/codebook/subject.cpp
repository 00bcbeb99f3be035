#include "app/codebook/subject.h"

#include "app/base/error.h"
#include "app/base/text.h"
#include "app/codebook/messages.h"

namespace tiebreak {
namespace {

bool isWholeQuestion(const Question& question, Subject subject)
{
    return !subject.classIndex || (question.kind == QuestionKind::Flag && subject.classIndex == flagYes);
}

} // namespace

QuestionIndex requireQuestion(const Codebook& codebook, const QString& key)
{
    if (const auto question = codebook.findQuestion(key.toStdString()))
        return *question;
    throw UsageError(msg::noSuchQuestion(key).followedBy(didYouMean(key, codebook.questionKeys())));
}

ClassIndex requireClass(const Question& question, const QString& key)
{
    if (const auto index = question.findClass(key.toStdString()))
        return *index;
    throw UsageError(msg::noSuchClass(question.key, key).followedBy(didYouMean(key, question.classKeys())));
}

Subject requireSubject(const Codebook& codebook, const QString& name)
{
    if (const auto question = codebook.findQuestion(name.toStdString()))
        return {*question};
    // A key may hold dots, so each dot is tried as the one between the question and the class.
    for (qsizetype dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
        if (const auto question = codebook.findQuestion(name.left(dot).toStdString()))
            return {*question, requireClass(codebook.questions[*question], name.mid(dot + 1))};
    }
    return {requireQuestion(codebook, name.section('.', 0, 0))};
}

Subject requireOneClass(const Codebook& codebook, const QString& name)
{
    const Subject subject = requireSubject(codebook, name);
    const Question& question = codebook.questions[subject.question];
    if (!subject.classIndex && question.kind != QuestionKind::Flag) {
        throw UsageError(msg::classNeeded(name, keyOf(codebook, classesOf(codebook, subject.question).front())));
    }
    return {subject.question, subject.classIndex.value_or(flagYes)};
}

std::vector<Subject> classesOf(const Codebook& codebook, QuestionIndex question)
{
    const Question& asked = codebook.questions[question];
    std::vector<Subject> subjects(asked.kind == QuestionKind::Flag ? 1 : asked.classes.size());
    for (ClassIndex index = 0; index < subjects.size(); ++index)
        subjects[index] = {question, index};
    return subjects;
}

QString keyOf(const Codebook& codebook, Subject subject)
{
    const Question& question = codebook.questions[subject.question];

    return toQString(isWholeQuestion(question, subject)
                         ? question.key
                         : question.key + '.' + question.classes[subject.classIndex.value()].key);
}

QString describe(const Codebook& codebook, Subject subject)
{
    const Question& question = codebook.questions[subject.question];

    return isWholeQuestion(question, subject)
               ? question.label
               : Tr::tr("%1: %2").arg(question.label, question.classes[subject.classIndex.value()].label);
}

} // namespace tiebreak
