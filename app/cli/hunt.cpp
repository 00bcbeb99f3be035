#include "app/analysis/hunt/hunt_order.h"
#include "app/analysis/hunt/messages.h"
#include "app/analysis/hunt/simulation.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/query/syntax.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

double targetOf(const Invocation& invocation, const QString& option, double usual)
{
    const std::optional<double> share =
        invocation.isSet(option) ? parseNumber(invocation.value(option).toStdString()) : usual;
    if (!share || *share <= 0 || *share > 1)
        throw UsageError(Tr::tr("--%1 takes a number above 0 and up to 1, such as 0.95.").arg(option));
    return *share;
}

void runRank(const Invocation& invocation)
{
    const QString question = invocation.required("question");
    const std::uint64_t limit = invocation.isSet("limit") ? invocation.wholeNumber("limit") : UINT64_MAX;
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    const Subject subject = requireOneClass(snapshot->codebook(), question);
    Hunt hunt = huntFor(*snapshot, subject, invocation.value("where"));
    if (invocation.isSet("start-search"))
        hunt.startingSearch = invocation.value("start-search");
    const auto ranker =
        makeRanker(*snapshot, hunt, Selection(snapshot, hunt.query, {}), ProgressLine(Tr::tr("Ranking")).progress());
    const Ranking ranking = rankUnread(snapshot, hunt, *ranker, {});
    if (std::ranges::none_of(judgedRecords(*snapshot, subject), &Judged::isPositive) && !ranker->hasScores() &&
        hunt.startingSearch.isEmpty() && !ranking.rows.empty())
        throw Error(msg::nothingToRankBy(hunt.subject));
    for (std::size_t at = 0; at < std::min<std::uint64_t>(limit, ranking.rows.size()); ++at) {
        const std::string id = snapshot->index->id(ranking.rows[at]);
        const std::string score = formatNumber(ranking.scores[at]);
        invocation.report({{"id", id}, {"score", parseNumber(score).value_or(0)}},
                          QStringList{toQString(id), toQString(score),
                                      toQString(snapshot->index->title(ranking.rows[at])).simplified()}
                              .join("  "));
    }
}

void runSimulate(const Invocation& invocation)
{
    SimulationRequest request{.truth = invocation.required("truth"),
                              .query = invocation.value("where"),
                              .withScores = invocation.isSet("with-scores")};
    for (const QString& id : invocation.names("start"))
        request.start << unquoted(id);
    if (invocation.isSet("seed"))
        request.seed = invocation.wholeNumber("seed");
    request.recall = targetOf(invocation, "recall", request.recall);
    request.confidence = targetOf(invocation, "confidence", request.confidence);
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    if (invocation.isSet("question"))
        request.subject = requireOneClass(snapshot->codebook(), invocation.value("question"));
    const Simulation result = simulate(snapshot, request, ProgressLine(Tr::tr("Replaying")).progress());

    Json order = Json::array();
    for (const Row row : result.order)
        order.push_back(snapshot->index->id(row));
    const QString found = Tr::tr("Of %1 records, %2 are positive. It took %3 to find 95% of them.")
                              .arg(formatCount(result.order.size()), formatCount(result.reading.finds.size()),
                                   formatCount(result.readTo95));
    const QString stop = result.stopAt ? Tr::tr("The rule allowed stopping after %1, with a recall of %2.")
                                             .arg(formatCount(*result.stopAt), formatShare(result.recallAtStop.value()))
                                       : Tr::tr("The rule did not allow stopping before the end.");
    invocation.report({{"order", order},
                       {"read_to_95", result.readTo95},
                       {"stop_at", result.stopAt ? Json(*result.stopAt) : Json()},
                       {"recall_at_stop", orNull(result.recallAtStop)},
                       {"finds", result.reading.finds}},
                      found + '\n' + stop);
}

} // namespace

Command rankCommand()
{
    return {"rank",
            Tr::tr("Print the unread records, with those most likely to be in a class first."),
            {"SOURCE"},
            {{"question", Tr::tr("The flag or question.class to look for. Required."), "Q"},
             whereOption(),
             {"limit", Tr::tr("Print at most this many."), "N"},
             {"start-search", Tr::tr("Until a positive is labeled, put the matches of this query first."), "QUERY"}},
            runRank,
            Tr::tr("id and score, one object a line")};
}

Command simulateCommand()
{
    return {"simulate",
            Tr::tr("Replay the queue “Most likely next” on records whose answers are known."),
            {"SOURCE"},
            {{"truth", Tr::tr("The field that says yes for a positive and no for a negative. Required."), "FIELD"},
             whereOption(),
             {"start", Tr::tr("The ids to read first. By default, one positive and one negative at random."), "ID,ID"},
             {"seed", Tr::tr("The same seed draws the same two."), "K"},
             {"recall", Tr::tr("The stopping rule’s target. By default, 0.95."), "R"},
             {"confidence", Tr::tr("The stopping rule’s confidence. By default, 0.95."), "C"},
             {"with-scores", Tr::tr("Use the teachers’ scores as well as the text.")},
             {"question", Tr::tr("The flag or question.class whose scores those are."), "Q"}},
            runSimulate,
            "order, read_to_95, stop_at, recall_at_stop, finds"};
}

} // namespace tiebreak::cli
