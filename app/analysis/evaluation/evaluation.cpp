#include "app/analysis/evaluation/evaluation.h"

#include "app/analysis/evaluation/messages.h"
#include "app/base/error.h"
#include "app/base/tr.h"
#include "app/query/rater_fields.h"
#include "app/query/terms.h"

namespace tiebreak {
namespace {

bool canBeJudged(const std::vector<std::string>& codes, std::size_t rater)
{
    return Answer::differ(codes.front(), codes[rater + 1]).has_value();
}

} // namespace

Evaluation::Evaluation(SnapshotPtr snapshot, EvaluationRequest request, const Progress& progress)
    : snapshot_(std::move(snapshot)), request_(std::move(request)), matches_(snapshot_, query(), progress)
{
    if (question().kind == QuestionKind::Flag)
        request_.subject.classIndex = flagYes;
    if (std::ranges::count(raters(), truth().name, &Rater::name) > 0)
        throw UsageError(msg::raterIsTruth(truth().name));
    const bool areNamed = !raters().empty();
    if (!areNamed) {
        request_.raters = machinesOf(*snapshot_);
        std::erase_if(request_.raters, [&](const Rater& rater) { return rater.name == truth().name; });
    }

    std::vector<Rater> everyone{truth()};
    everyone.insert(everyone.end(), raters().begin(), raters().end());
    counts_ = inJudgedClasses(countAnswers(snapshot_, matches_, subject().question, everyone, progress));
    std::erase_if(counts_, [](const auto& count) { return count.first.front().empty(); });
    for (const auto& [codes, count] : counts_)
        labeledCount_ += count;

    // The scope has only the terms that leave something out, so that a figure's query stays short.
    QStringList terms;
    if (labeledCount_ < matches_.count())
        terms << (isYesOrNo() ? says(truth(), flagYes) + ",no"
                              : "has:" + answerField(snapshot_, subject().question, truth()).name);
    for (std::size_t rater = 0; rater < raters().size(); ++rater)
        answers_.push_back(
            std::ranges::any_of(counts_, [&](const auto& count) { return canBeJudged(count.first, rater); }));
    for (std::size_t rater = 0; rater < raters().size(); ++rater) {
        if ((areNamed || answers_[rater]) &&
            std::erase_if(counts_, [&](const auto& count) { return !canBeJudged(count.first, rater); }) > 0)
            terms << pairWith(rater).comparedOn(pairSubject());
    }
    scope_ = terms.join(' ');
    records_.emplace(snapshot_, matches_, scope_, progress);
}

AnswerCounts Evaluation::inJudgedClasses(const AnswerCounts& counts) const
{
    if (!isYesOrNo())
        return counts;
    AnswerCounts narrowed;
    for (const auto& [codes, count] : counts) {
        std::vector<std::string> verdicts(codes.size());
        for (std::size_t at = 0; at < codes.size(); ++at) {
            if (const Verdict verdict = Answer::fromCode(codes[at]).verdict(subject().classIndex.value());
                verdict != Verdict::Undecided)
                verdicts[at] = Answer::only(2, verdict == Verdict::Yes ? flagYes : flagNo).code();
        }
        narrowed[verdicts] += count;
    }
    return narrowed;
}

std::size_t Evaluation::decidedClassCount(std::size_t rater) const
{
    std::size_t decided = 0;
    for (ClassIndex index = 0; index < classCount(); ++index) {
        const auto decides = [&](const auto& count) {
            return Answer::fromCode(count.first[rater + 1]).verdict(index) != Verdict::Undecided;
        };
        decided += std::ranges::any_of(counts_, decides) ? 1 : 0;
    }
    return decided;
}

std::string Evaluation::classKey(ClassIndex index) const
{
    if (!isYesOrNo())
        return question().classes[index].key;
    return index == flagYes ? "yes" : "no";
}

QString Evaluation::classLabel(ClassIndex index) const
{
    if (!isYesOrNo() || question().kind == QuestionKind::Flag)
        return question().classes[index].label;
    return index == flagYes ? Tr::tr("Yes") : Tr::tr("No");
}

QString Evaluation::among(const QString& term) const
{
    return withTerm(term, scope_);
}

QString Evaluation::says(const Rater& rater, ClassIndex index, bool yes) const
{
    const RaterPair pair{snapshot_};
    if (!isYesOrNo())
        return pair.says(rater, subject().question, index, yes);
    const bool isInClass = (index == flagYes) == yes;
    if (question().kind == QuestionKind::Single)
        return verdictField(snapshot_, subject().question, subject().classIndex.value(), rater).name +
               (isInClass ? QString(":yes") : QString(":no"));
    return pair.says(rater, subject().question, subject().classIndex.value(), isInClass);
}

QString Evaluation::isRight(std::size_t rater) const
{
    return pairWith(rater).agreeOn(pairSubject());
}

QString Evaluation::isWrong(std::size_t rater) const
{
    return pairWith(rater).differOn(pairSubject());
}

RaterPair Evaluation::pairWith(std::size_t rater) const
{
    return {snapshot_, withTerm(query(), scope_), raters()[rater], truth()};
}

Subject Evaluation::pairSubject() const
{
    return question().kind == QuestionKind::Flag ? Subject{subject().question} : subject();
}

std::vector<Rater> machinesOf(const Snapshot& snapshot)
{
    const RaterKind kind = snapshot.codebook().teachers.empty() ? RaterKind::Model : RaterKind::Teacher;
    std::vector<Rater> raters = snapshot.raters();
    std::erase_if(raters, [kind](const Rater& rater) { return rater.kind != kind; });
    return raters;
}

} // namespace tiebreak
