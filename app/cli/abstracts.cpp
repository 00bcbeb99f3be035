#include "app/remote/openalex/abstracts.h"

#include "app/base/tr.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

void runAbstracts(const Invocation& invocation)
{
    const OpenAlexAccess access = OpenAlexAccess::fromEnvironment();
    const bool isDryRun = invocation.isSet("dry-run");
    const auto review = invocation.open(isDryRun ? Access::Read : Access::Write);
    const SnapshotPtr snapshot = review->snapshot();
    const AbstractPlan plan = planAbstracts(snapshot, View(snapshot, {invocation.value("where")}, {}).rows, {});
    if (isDryRun) {
        invocation.report(
            {{"wanted", plan.wanted.size()}, {"unidentified", plan.unidentified}, {"already", plan.already}},
            plan.notice(access).text());
        return;
    }
    inform(plan.notice(access).text());
    const FetchOutcome outcome = fetchAbstracts(*review, plan, access, ProgressLine(Tr::tr("Fetching")).progress());
    waitForBackup(*review);
    if (!outcome.failure.isEmpty())
        throw Error(outcome.summary());
    invocation.report({{"fetched", outcome.fetched}, {"missing", outcome.missing}, {"already", outcome.already}},
                      outcome.summary().text());
}

} // namespace

Command abstractsCommand()
{
    return {"abstracts",
            Tr::tr("Fetch missing abstracts from OpenAlex, by sending it the records’ ids or DOIs."),
            {"SOURCE"},
            {whereOption(), {"dry-run", Tr::tr("Say what would be sent, and send nothing.")}},
            runAbstracts,
            "fetched, missing, already; --dry-run: wanted, unidentified, already",
            Tr::tr("TIEBREAK_OPENALEX_KEY may hold your OpenAlex key, which is never stored. TIEBREAK_OPENALEX_URL\n"
                   "replaces https://api.openalex.org, for a mirror.")};
}

} // namespace tiebreak::cli
