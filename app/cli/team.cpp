#include "app/base/tr.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/codebook/codebook_reader.h"
#include "app/remote/postgres/messages.h"
#include "app/remote/postgres/team_sync.h"
#include "app/source/guess/guess.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

QString finishSync(Review& review, const SyncOutcome& outcome)
{
    review.sync().followAmendments();
    waitForBackup(review);
    for (const Message& notice : outcome.notices)
        warn(notice.text());
    const ReviewState state = review.state();
    for (const Message& clash : outcome.received > 0 ? state.codebookClashes() : std::vector<Message>())
        warn(clash.text());
    if (const auto count = static_cast<int>(state.snapshot->labels.rowsWithTwoVersions().size());
        count > 0 && outcome.received > 0)
        warn(Tr::tr("The labels of %Ln record(s) were changed on two computers. Both versions are kept until you "
                    "choose one in the window.",
                    nullptr, count));
    return Tr::tr("Sent %Ln change(s).", nullptr, static_cast<int>(outcome.sent)) + ' ' +
           Tr::tr("Received %Ln change(s).", nullptr, static_cast<int>(outcome.received));
}

/// A newcomer gets the team's codebook, so it does not matter if the guess at one is in doubt.
std::unique_ptr<Review> openForJoining(const Invocation& invocation, const TeamDatabase& database)
{
    try {
        return invocation.open(Access::Write);
    } catch (const UnconfirmedGuess&) {
        const std::vector<SharedReview> reviews = database.reviews();
        const auto isMeant = [&](const SharedReview& review) {
            return invocation.isSet("name") ? review.name == invocation.value("name") : reviews.size() == 1;
        };
        if (std::ranges::none_of(reviews, isMeant))
            throw;
        return invocation.open(Access::Write, builtInCodebook("screening")->text);
    }
}

void connectToTeam(const Invocation& invocation)
{
    const DatabaseAddress address(invocation.value("connect"));
    if (invocation.isSet("remember") && address.password().isEmpty())
        throw UsageError(Tr::tr("--remember needs a password in the address."));
    const TeamDatabase database(address, {});
    const auto review = openForJoining(invocation, database);
    const JoinPlan plan = planJoining(database, review->state(), invocation.value("name").trimmed());
    if (!plan.warning.isEmpty() && invocation.isSet("strict"))
        throw Error(plan.warning);
    if (!plan.warning.isEmpty())
        warn(plan.warning.text());
    if (invocation.isSet("remember"))
        database.connection().rememberPassword(address.password());
    else if (!address.password().isEmpty())
        warn(Tr::tr("The password is not stored. For “sync”, set PGPASSWORD, or connect with --remember to put it into "
                    "~/.pgpass."));
    const SyncOutcome outcome = joinTeam(accessTo(*review), database, {address.toString(), plan.review},
                                         ProgressLine(Tr::tr("Sending")).progress());
    const QString news =
        plan.isNew ? Tr::tr("Started the shared review “%1”.") : Tr::tr("Joined the shared review “%1”.");
    invocation.report({{"name", plan.review.name.toStdString()},
                       {"address", address.toString().toStdString()},
                       {"started", plan.isNew},
                       {"sent", outcome.sent},
                       {"received", outcome.received}},
                      news.arg(plan.review.name) + ' ' + finishSync(*review, outcome));
}

void runTeam(const Invocation& invocation)
{
    if (invocation.isSet("connect"))
        return connectToTeam(invocation);
    const auto review = invocation.open(invocation.isSet("leave") ? Access::Write : Access::Read);
    if (invocation.isSet("leave"))
        review->submit(LeaveTeam());
    if (const std::optional<TeamLink> link = teamLinkIn(*review->state().settings))
        invocation.report({{"name", link->review.name.toStdString()}, {"address", link->address.toStdString()}},
                          Tr::tr("Shared as “%1” through %2").arg(link->review.name, link->address));
    else
        invocation.report({{"name", nullptr}, {"address", nullptr}}, msg::notInTeam().text());
}

void runSync(const Invocation& invocation)
{
    const auto review = invocation.open(Access::Write);
    const std::optional<TeamLink> link = teamLinkIn(*review->state().settings);
    if (!link)
        throw Error(msg::notInTeam());
    try {
        const TeamDatabase database(DatabaseAddress(link->address), {});
        const SyncOutcome outcome =
            syncWithTeam(accessTo(*review), database, *link, ProgressLine(Tr::tr("Sending")).progress());
        invocation.report({{"sent", outcome.sent}, {"received", outcome.received}}, finishSync(*review, outcome));
    } catch (const ServerError& error) {
        throw Error(error.message().followedBy(msg::workIsSafe()));
    }
}

} // namespace

Command teamCommand()
{
    return {"team",
            Tr::tr("Share the review through a PostgreSQL database, or join one that is shared."),
            {"SOURCE"},
            {{"connect", Tr::tr("The database’s address, as postgresql://user@host/database."), "ADDRESS"},
             {"name", Tr::tr("The shared review’s name. It is needed only if the database holds several."), "NAME"},
             {"remember", Tr::tr("Put the address’s password into ~/.pgpass.")},
             {"leave", Tr::tr("Stop sharing. Everything stays, here and on the server.")}},
            runTeam,
            "name, address; --connect: started, sent, received",
            Tr::tr("The password comes from ~/.pgpass, PGPASSWORD or the address, and is never stored in the review.")};
}

Command syncCommand()
{
    return {"sync",     Tr::tr("Send your changes to the team’s database, and receive your colleagues’."),
            {"SOURCE"}, {},
            runSync,    "sent, received"};
}

} // namespace tiebreak::cli
