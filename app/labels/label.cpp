#include "app/labels/label.h"

namespace tiebreak {

bool covers(const Form& whole, const Form& part, bool isGapAllowed)
{
    return std::ranges::equal(whole.responses, part.responses, [&](const Response& ours, const Response& theirs) {
        return !theirs.answer.isAnswered() || ours.answer == theirs.answer ||
               (isGapAllowed && !ours.answer.isAnswered());
    });
}

bool saysTheSame(const LabelPtr& first, const LabelPtr& second)
{
    if (!first || !second)
        return first == second;
    return covers(first->form, second->form) && covers(second->form, first->form) && first->ruling == second->ruling &&
           first->form.reason == second->form.reason &&
           first->form.confidence.value_or(Confidence::Medium) == second->form.confidence.value_or(Confidence::Medium);
}

bool isPerson(std::string_view raterId)
{
    return raterId.starts_with(curatorPrefix) || raterId.starts_with(adjudicatorPrefix);
}

std::string curatorId(const QString& name)
{
    return std::string(curatorPrefix) + name.toStdString();
}

std::string adjudicatorId(const QString& name)
{
    return std::string(adjudicatorPrefix) + name.toStdString();
}

std::string draftOwner(std::string_view raterId)
{
    return std::string(raterId.starts_with(curatorPrefix) ? personIn(raterId) : raterId);
}

std::string_view personIn(std::string_view raterId)
{
    return isPerson(raterId) ? raterId.substr(raterId.find(':') + 1) : raterId;
}

} // namespace tiebreak
