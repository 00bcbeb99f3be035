#include "app/session/views/captions.h"

#include "app/base/numbers.h"
#include "app/base/tr.h"

#include <QLocale>

#include <cmath>

namespace tiebreak {
namespace {

constexpr double notableGap = 0.25;

struct Opinion {
    QString teacher;
    Answer answer;
    std::optional<ClassIndex> peak;

    bool isOffPeak() const { return peak && !answer.has(*peak); }
};

std::vector<Opinion> opinionsOn(const Index& index, Row row, QuestionIndex question)
{
    std::vector<Opinion> opinions;
    for (TeacherIndex teacher = 0; teacher < index.codebook().teachers.size(); ++teacher) {
        Opinion opinion{index.codebook().teachers[teacher].label, index.answer(row, question, teacher)};
        const std::vector<float> scores = index.scores(row, question, teacher);
        const bool hasPeak = index.codebook().questions[question].kind == QuestionKind::Single;
        for (ClassIndex at = 0; hasPeak && at < scores.size(); ++at) {
            const bool winsTie = opinion.peak && scores[at] == scores[*opinion.peak] && opinion.answer.has(at);
            if (winsTie || scores[at] > (opinion.peak ? scores[*opinion.peak] : -1))
                opinion.peak = at;
        }
        if (opinion.answer.isAnswered())
            opinions.push_back(opinion);
    }
    return opinions;
}

QString whoSaysWhat(const Question& question, const std::vector<Opinion>& opinions,
                    const QString& abstention = Tr::tr("%1 did not decide"))
{
    QStringList parts;
    for (const Opinion& opinion : opinions) {
        parts << (opinion.answer.abstains()
                      ? abstention.arg(opinion.teacher)
                      : Tr::tr("%1 says “%2”").arg(opinion.teacher, question.describe(opinion.answer)));
    }
    return parts.join(", ");
}

QString aboutAnswers(const Question& question, const std::vector<Opinion>& opinions, bool isSplit)
{
    const QString first = question.describe(opinions.front().answer);
    const bool areAlike = std::ranges::all_of(
        opinions, [&](const Opinion& opinion) { return question.describe(opinion.answer) == first; });
    if (isSplit)
        return Tr::tr("%1.").arg(whoSaysWhat(question, opinions, Tr::tr("%1 rules it out")));
    if (opinions.size() == 1 || (areAlike && opinions.front().answer.abstains()))
        return Tr::tr("%1.").arg(whoSaysWhat(question, opinions));
    if (areAlike)
        return (opinions.size() == 2 ? Tr::tr("Both say “%1”.") : Tr::tr("All say “%1”.")).arg(first);
    return Tr::tr("%1. That is no disagreement: each decides only some classes.").arg(whoSaysWhat(question, opinions));
}

QString aboutOffPeak(const Question& question, const std::vector<Opinion>& opinions, const Opinion& offPeak)
{
    const QString& peak = question.classes[offPeak.peak.value()].label;
    const QString answer = question.describe(offPeak.answer);
    if (opinions.size() == 2 && opinions[0].peak == opinions[1].peak)
        return Tr::tr("Both score %1 highest, but %2 answered %3.").arg(peak, offPeak.teacher, answer);
    return Tr::tr("%1 answered %2, although its highest score is for %3.").arg(offPeak.teacher, answer, peak);
}

} // namespace

QString describeTeachersAnswer(const Index& index, Row row, QuestionIndex questionIndex, TeacherIndex teacher)
{
    const Question& question = index.codebook().questions[questionIndex];
    const Answer answer = index.answer(row, questionIndex, teacher);
    QStringList ruledOut;
    for (TeacherIndex other = 0; answer.abstains() && other < index.codebook().teachers.size(); ++other) {
        for (const ClassIndex chosen : index.answer(row, questionIndex, other).chosen()) {
            if (answer.verdict(chosen) == Verdict::No)
                ruledOut << question.classes[chosen].label;
        }
    }
    ruledOut.removeDuplicates();
    return ruledOut.isEmpty() ? question.describe(answer) : Tr::tr("Not: %1").arg(ruledOut.join(", "));
}

QString captionOf(const Index& index, Row row, QuestionIndex questionIndex)
{
    const Question& question = index.codebook().questions[questionIndex];
    const std::vector<Opinion> opinions = opinionsOn(index, row, questionIndex);
    if (opinions.empty())
        return Tr::tr("No teacher answers this for this record.");
    const bool isSplit = Answer::fromCode(index.table().view(columns::splits, row)).has(questionIndex);
    const double gap = index.table().number(columns::gap(questionIndex), row);
    const auto offPeak = std::ranges::find_if(opinions, &Opinion::isOffPeak);
    if (offPeak != opinions.end() && (isSplit || opinions.size() == 1))
        return aboutOffPeak(question, opinions, *offPeak);
    QString caption = aboutAnswers(question, opinions, isSplit);
    if (offPeak != opinions.end())
        caption += ' ' + Tr::tr("Only scores differ: those of %1 peak at %2.")
                             .arg(offPeak->teacher, question.classes[offPeak->peak.value()].label);
    else if (opinions.size() > 1 && !isSplit && gap >= notableGap)
        caption += ' ' + Tr::tr("Only their scores differ, by %1.").arg(formatScore(gap));
    return caption;
}

} // namespace tiebreak
