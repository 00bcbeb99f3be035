#include "app/screening/stage_progress.h"

#include "app/base/tr.h"

#include <QLocale>

namespace tiebreak {
namespace {

using Votes = std::map<std::string, ClassIndex>;

Agreement agreementOfVotes(const std::map<Votes, Count>& patterns)
{
    std::set<std::string> names;
    for (const auto& [votes, count] : patterns) {
        for (const auto& [name, chosen] : votes)
            names.insert(name);
    }
    Ratings ratings{{"yes", "no"}, names.size()};
    for (const auto& [votes, count] : patterns) {
        std::vector<int> pattern;
        pattern.reserve(names.size());
        for (const std::string& name : names)
            pattern.push_back(votes.contains(name) ? static_cast<int>(votes.at(name)) : Ratings::none);
        ratings.patterns[pattern] += count;
    }
    return patterns.empty() ? Agreement() : measureAgreement(ratings);
}

} // namespace

StageProgress::StageProgress(const Standings& standings, Stage stage) : setup(setupOf(standings.snapshot(), stage))
{
    const Snapshot& snapshot = standings.snapshot();
    const StageQuestions questions = snapshot.codebook().screening.value();
    const QuestionIndex flag = questions.flagOf(stage);
    const Standing waiting = stage == Stage::Abstract ? Standing::ToScreen : Standing::ToAssess;
    for (const std::string& name : setup.screeners)
        screeners.push_back({name});
    const auto screener = [this](const std::string& name) -> Screener& {
        const auto found = std::ranges::find(screeners, name, &Screener::name);
        return found == screeners.end() ? screeners.emplace_back(Screener{name}) : *found;
    };
    std::map<Votes, Count> patterns;
    for (const Row lead : standings.leadsWhere(
             [&](Standing standing) { return stage == Stage::Abstract || isPastAbstract(standing); })) {
        const Votes votes = standings.votesOn(lead, flag);
        const RecordLabels& labels = snapshot.labels.at(lead);
        const bool isWaiting = standings.standingOf(lead) == waiting;
        for (const auto& [name, chosen] : votes)
            ++screener(name).done;
        for (const Seat& seat : labels.seats) {
            if (isWaiting && seat.assignmentKey == keyOf(stage) && !votes.contains(seat.coder))
                ++screener(seat.coder).left;
        }
        if (votes.size() > 1)
            ++patterns[votes];
        decidedAlone += votes.size() == 1 && !isWaiting ? 1 : 0;
        const bool isDisputed =
            labels.isDisputed(flag) || (stage == Stage::FullText && labels.isDisputed(questions.reason));
        const bool isSettled = isDisputed && labels.finalAnswer(flag).isAnswered() &&
                               standings.standingOf(lead) != conflictStandingAt(stage);
        adjudicated += isSettled ? 1 : 0;
        adjudicatedOnReason += isSettled && !labels.isDisputed(flag) ? 1 : 0;
    }
    agreement = agreementOfVotes(patterns);
}

QString StageProgress::describeAgreement() const
{
    if (!agreement.observed)
        return {};
    const QString share = Tr::tr("The decisions on whether to include agreed in %1 of %Ln case(s)", nullptr,
                                 static_cast<int>(agreement.n))
                              .arg(formatShare(*agreement.observed));
    const std::optional<double> kappa = agreement.cohenKappa ? agreement.cohenKappa : agreement.fleissKappa;
    if (!kappa)
        return share + '.';
    return (agreement.cohenKappa ? Tr::tr("%1 (Cohen’s kappa %2).") : Tr::tr("%1 (Fleiss’ kappa %2)."))
        .arg(share, QLocale().toString(*kappa, 'f', 2));
}

} // namespace tiebreak
