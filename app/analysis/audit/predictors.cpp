#include "app/analysis/audit/predictors.h"

#include "app/base/error.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/rater_fields.h"

namespace tiebreak {

std::vector<Predictor> teachersOf(const SnapshotPtr& snapshot, Subject subject)
{
    std::vector<Predictor> teachers;
    for (const Rater& rater : snapshot->raters()) {
        if (rater.kind != RaterKind::Teacher)
            continue;
        const QString field = verdictField(snapshot, subject.question, subject.classIndex.value(), rater).name;
        teachers.push_back({rater.name, rater.label, snapshot->codebook().teachers[rater.teacher].help, field + ":yes",
                            field + ":no",
                            [index = *subject.classIndex, teacher = rater.teacher](std::span<const Answer> answers) {
                                return answers[teacher].verdict(index);
                            }});
    }
    return teachers;
}

std::vector<Predictor> combinationsOf(const SnapshotPtr& snapshot, Subject subject)
{
    const std::vector<Predictor> teachers = teachersOf(snapshot, subject);
    if (teachers.size() < 2)
        return {};
    QStringList sayYes;
    QStringList decide;
    for (const Predictor& teacher : teachers) {
        sayYes << teacher.yes;
        decide << teacher.yes << teacher.no;
    }
    const auto otherwise = [&](const QString& yes) { return QString("(%1) -(%2)").arg(decide.join(" OR "), yes); };

    const auto yesFrom = [index = subject.classIndex.value()](std::ptrdiff_t least) {
        return [=](std::span<const Answer> answers) {
            const auto count = [&](Verdict verdict) {
                return std::ranges::count(answers, verdict,
                                          [=](const Answer& answer) { return answer.verdict(index); });
            };
            return count(Verdict::Undecided) == std::ssize(answers) ? Verdict::Undecided
                                                                    : toVerdict(count(Verdict::Yes) >= least);
        };
    };
    Predictor candidate{"candidate",
                        Tr::tr("Candidate"),
                        Tr::tr("Candidate: any teacher said yes."),
                        sayYes.join(" OR "),
                        otherwise(sayYes.join(" OR ")),
                        yesFrom(1)};
    if (const auto leader = snapshot->codebook().questions[subject.question].candidateTeacher) {
        candidate.help = Tr::tr("Candidate: the answer of %1.").arg(teachers[*leader].label);
        candidate.yes = teachers[*leader].yes;
        candidate.no = teachers[*leader].no;
        candidate.verdictOn = teachers[*leader].verdictOn;
    }
    return {candidate,
            {"consensus", Tr::tr("Consensus"), Tr::tr("Consensus: every teacher said yes."), sayYes.join(' '),
             otherwise(sayYes.join(' ')), yesFrom(std::ssize(teachers))}};
}

std::vector<Predictor> allPredictors(const SnapshotPtr& snapshot, Subject subject)
{
    std::vector<Predictor> predictors = teachersOf(snapshot, subject);
    std::ranges::move(combinationsOf(snapshot, subject), std::back_inserter(predictors));
    return predictors;
}

QStringList thresholdSentences(const SnapshotPtr& snapshot, Subject subject)
{
    const Question& question = snapshot->codebook().questions[subject.question];
    QStringList sentences;
    for (const Rater& teacher : scoringTeachers(*snapshot, subject)) {
        if (question.kind == QuestionKind::Single || !question.paths[teacher.teacher].answer.empty())
            continue;
        if (const auto threshold = question.classes[subject.classIndex.value()].thresholds[teacher.teacher])
            sentences << Tr::tr("%1 says yes from a score of %2.").arg(teacher.label, QLocale().toString(*threshold));
    }
    return sentences;
}

QString explainDecisions(const SnapshotPtr& snapshot, Subject subject)
{
    QStringList sentences = thresholdSentences(snapshot, subject);
    for (const Predictor& combination : combinationsOf(snapshot, subject))
        sentences << combination.help;
    return sentences.join(' ');
}

Predictor atThreshold(const SnapshotPtr& snapshot, Subject subject, const Rater& teacher, double threshold)
{
    const QString field = scoreField(snapshot, subject.question, subject.classIndex.value(), teacher).name;
    const QString number = toQString(formatNumber(threshold));
    return {teacher.name, Tr::tr("%1 at %2").arg(teacher.label, QLocale().toString(threshold)),
            Tr::tr("As if it said yes from this score up."), field + ">=" + number, field + '<' + number};
}

std::vector<Rater> scoringTeachers(const Snapshot& snapshot, Subject subject)
{
    const bool isScored = subject.classIndex < snapshot.codebook().questions[subject.question].scoreCount();
    std::vector<Rater> teachers = snapshot.raters();
    std::erase_if(teachers, [&](const Rater& rater) { return !isScored || rater.kind != RaterKind::Teacher; });
    return teachers;
}

} // namespace tiebreak
