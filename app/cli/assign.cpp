#include "app/analysis/team/dealing.h"
#include "app/analysis/team/team_progress.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

Json sharesToJson(const Shares& shares)
{
    Json json = Json::object();
    for (const auto& [coder, count] : shares)
        json[coder] = count;
    return json;
}

void dealRecords(const Invocation& invocation)
{
    Assignment design{.name = invocation.required("name"),
                      .frame = invocation.value("where"),
                      .isBlind = !invocation.isSet("not-blind")};
    for (const QString& coder : invocation.names("to"))
        design.coders.push_back(coder.toStdString());
    if (invocation.value("overlap") == "all")
        design.overlap = static_cast<unsigned>(design.coders.size());
    else if (invocation.isSet("overlap"))
        design.overlap =
            static_cast<unsigned>(std::min<std::uint64_t>(invocation.wholeNumber("overlap"), design.coders.size() + 1));
    if (invocation.isSet("seed"))
        design.seed = invocation.wholeNumber("seed");
    Assign command{design};
    if (invocation.isSet("limit"))
        command.most = invocation.wholeNumber("limit");
    const auto review = invocation.open(Access::Write);
    const DealOutcome outcome = review->submit(command, ProgressLine(Tr::tr("Assigning")).progress());
    waitForBackup(*review);
    if (!outcome.caution.isEmpty())
        warn(outcome.caution.text());
    invocation.report({{"shares", sharesToJson(outcome.shares)}},
                      Tr::tr("Assigned %Ln record(s).", nullptr, static_cast<int>(outcome.recordCount)) + '\n' +
                          describe(outcome.shares));
}

void moveWork(const Invocation& invocation)
{
    invocation.required("to");
    const MoveWork command{invocation.required("name"), invocation.value("from"), invocation.names("to"),
                           invocation.isSet("limit") ? invocation.wholeNumber("limit") : mostSeats};
    const auto review = invocation.open(Access::Write);
    const Shares shares = review->submit(command);
    waitForBackup(*review);
    invocation.report({{"moved", sharesToJson(shares)}}, Tr::tr("Moved records: %1").arg(describe(shares)));
}

Json progressToJson(const TeamProgress& team)
{
    Json coders = Json::object();
    for (const TeamProgress::Coder& coder : team.coders) {
        coders[coder.name] = {{"assigned", coder.assigned},
                              {"done", coder.done},
                              {"to_recheck", coder.toRecheck},
                              {"seconds_per_record", coder.pace ? Json(coder.pace->count()) : Json()}};
    }
    return {{"name", team.assignment.name.toStdString()},
            {"records", team.recordCount},
            {"overlap", team.assignment.overlap},
            {"coders", coders},
            {"disputed", team.disputed},
            {"conflicts", team.conflicts}};
}

void showAssignments(const Invocation& invocation)
{
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    Json list = Json::array();
    QStringList parts;
    for (const Assignment& assignment : invocation.isSet("name")
                                            ? std::vector{snapshot->assignment(invocation.value("name"))}
                                            : snapshot->assignments) {
        const TeamProgress team(snapshot, assignment, {});
        list.push_back(progressToJson(team));
        parts << Tr::tr("%1: %2").arg(assignment.name, team.summary());
        for (const ReportTable& table : {team.codersTable(), team.agreement, team.differences}) {
            if (!table.rows.empty())
                parts << aligned(table);
        }
    }
    invocation.report({{"assignments", list}},
                      parts.isEmpty() ? Tr::tr("There is no assignment yet.") : parts.join("\n\n"));
}

void runAssign(const Invocation& invocation)
{
    if (invocation.isSet("remove")) {
        const RemoveAssignment command{invocation.required("name")};
        invocation.open(Access::Write)->submit(command);
        invocation.report({{"removed", command.name.toStdString()}},
                          Tr::tr("The assignment is removed. Its labels stay."));
    } else if (invocation.isSet("from")) {
        moveWork(invocation);
    } else if (invocation.isAnySet({"to", "overlap", "where", "seed", "not-blind"})) {
        invocation.required("to");
        dealRecords(invocation);
    } else {
        showAssignments(invocation);
    }
}

} // namespace

Command assignCommand()
{
    return {"assign",
            Tr::tr("Deal records among coders, or show how far they have come."),
            {"SOURCE"},
            {{"name", Tr::tr("The assignment’s name."), "NAME"},
             {"to", Tr::tr("The coders. Without them, the progress is shown."), "A,B"},
             {"overlap", Tr::tr("How many coders each record gets, or “all”. It is 1 by default."), "K"},
             whereOption(),
             {"seed", Tr::tr("The same seed gives the same shares. It is 1 by default."), "K"},
             {"not-blind", Tr::tr("Let the coders’ queues open with predictions and other people’s labels.")},
             {"from", Tr::tr("Move the records that this coder has not begun to those of --to."), "NAME"},
             {"limit", Tr::tr("Deal or move at most this many records, as for a pilot."), "N"},
             {"remove", Tr::tr("Remove the assignment, and keep its labels.")}},
            runAssign,
            "assignments (name, records, overlap, coders, disputed, conflicts); --to: shares; --from: moved"};
}

} // namespace tiebreak::cli
