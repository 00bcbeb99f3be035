#include "app/analysis/disagreement/rater_pair.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/syntax.h"
#include "app/query/terms.h"

namespace tiebreak {
namespace {

/// Whether the index has this comparison ready, under a shorter name.
bool isTeachersSplit(const RaterPair& pair, Subject subject)
{
    return !subject.classIndex && pair.codebook().teachers.size() == 2 && pair.first.kind == RaterKind::Teacher &&
           pair.second.kind == RaterKind::Teacher && pair.first.name != pair.second.name;
}

QString splitOf(const RaterPair& pair, Subject subject)
{
    return isTeachersSplit(pair, subject) ? splitField(pair.snapshot, subject.question).name
                                          : splitField(pair.snapshot, subject, pair.first, pair.second).name;
}

} // namespace

Selection RaterPair::select(const QString& term, const Progress& progress) const
{
    return {snapshot, withTerm(query, term), progress};
}

QString RaterPair::describe(Count n) const
{
    const QString records =
        query.trimmed().isEmpty() ? Tr::tr("all records") : Tr::tr("records that match %1").arg(query.trimmed());
    return Tr::tr("%1 against %2 · %3 · n = %4").arg(first.label, second.label, records, formatCount(n));
}

QString RaterPair::comparedOn(Subject subject) const
{
    return splitOf(*this, subject) + ":yes,no";
}

QString RaterPair::differOn(Subject subject) const
{
    if (isTeachersSplit(*this, subject))
        return "split:" + nameInQuery(codebook(), subject);
    return splitOf(*this, subject) + ":yes";
}

QString RaterPair::agreeOn(Subject subject) const
{
    return splitOf(*this, subject) + ":no";
}

QString RaterPair::says(const Rater& rater, QuestionIndex index, ClassIndex chosen, bool yes) const
{
    const Question& question = codebook().questions[index];
    if (question.kind == QuestionKind::Flag && !yes)
        return says(rater, index, chosen == flagYes ? flagNo : flagYes);
    if (question.kind == QuestionKind::Multi || !yes)
        return verdictField(snapshot, index, chosen, rater).name + (yes ? QString(":yes") : QString(":no"));
    return answerField(snapshot, index, rater).name + ':' + quoted(toQString(question.classes[chosen].key));
}

} // namespace tiebreak
