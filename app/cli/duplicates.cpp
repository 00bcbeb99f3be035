#include "app/base/text.h"
#include "app/cli/answers.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/review/pair_commands.h"
#include "app/screening/screeners.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

void decideGivenPairs(const Invocation& invocation, Review& review)
{
    const SnapshotPtr snapshot = review.snapshot();
    const QString curator =
        invocation.isSet("curator") ? snapshot->curatorName(invocation.value("curator")) : QString();
    std::vector<DecidePairs> commands;
    for (const auto& [option, value] : invocation.inOrder({"same", "distinct"}))
        commands.push_back(
            decisionOn(*snapshot, Bond::Work, recordsNamed(*snapshot, value), option == "same", curator));
    for (const DecidePairs& command : commands)
        review.submit(command);
    review.submit(DealStages());
    waitForBackup(review);
}

void runDuplicates(const Invocation& invocation)
{
    const bool decides = invocation.isAnySet({"same", "distinct"});
    const auto review = invocation.open(decides ? Access::Write : Access::Read);
    review->snapshot()->pairings->duplicates(ProgressLine(Tr::tr("Comparing")).progress());
    if (decides)
        decideGivenPairs(invocation, *review);
    const SnapshotPtr snapshot = review->snapshot();
    const Duplicates& duplicates = snapshot->pairings->duplicates();
    std::vector<std::vector<Row>> pairs;
    pairs.reserve(duplicates.possible.size());
    for (const auto& [first, second] : duplicates.possible)
        pairs.push_back({first, second});

    QStringList lines;
    const auto list = [&](const QString& heading, const std::vector<std::vector<Row>>& groups) {
        constexpr qsizetype longestTitle = 70;
        Json all = Json::array();
        lines << heading.arg(formatCount(groups.size()));
        for (const std::vector<Row>& rows : groups) {
            Json& ids = all.emplace_back(Json::array());
            QStringList names;
            for (const Row row : rows) {
                ids.push_back(snapshot->index->id(row));
                names << toQString(snapshot->index->id(row));
            }
            lines << printable("  " + names.join(", ") + "  " +
                               elided(toQString(snapshot->index->title(rows.front())).simplified(), longestTitle));
        }
        return all;
    };
    const Json json{{"groups", list(Tr::tr("Groups of duplicates: %1"), duplicates.groups.all())},
                    {"possible", list(Tr::tr("Possible pairs: %1"), pairs)}};
    invocation.report(json, lines.join('\n'));
}

} // namespace

Command duplicatesCommand()
{
    return {"duplicates",
            Tr::tr("List the duplicates and the possible ones, or decide a pair."),
            {"SOURCE"},
            {{"same", Tr::tr("Decide that these records are one work."), "ID,ID"},
             {"distinct", Tr::tr("Decide that these records are different works."), "ID,ID"},
             {"curator", Tr::tr("Whose decision it is."), "NAME"}},
            runDuplicates,
            "groups, possible",
            Tr::tr("The latest decision wins, and no record is deleted.")};
}

} // namespace tiebreak::cli
