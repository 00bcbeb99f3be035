#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/review/merge/restoring.h"

namespace tiebreak::cli {
namespace {

void listBackups(const Invocation& invocation)
{
    const std::vector<EarlierBackup> backups = earlierBackups(resolveSource(invocation.argument(0)));
    Json list = Json::array();
    for (const EarlierBackup& backup : backups) {
        list.push_back({{"number", backup.number},
                        {"time", backup.time.toUTC().toString(Qt::ISODate).toStdString()},
                        {"file", backup.path.toStdString()}});
    }
    invocation.report({{"backups", list}}, backups.empty()
                                               ? Tr::tr("There is no backup yet. The first label makes one.")
                                               : aligned(describeBackups(backups, {})));
}

/// The codebook may have been lost along with the review file, and then the backup has it.
std::unique_ptr<Review> openForRestoring(const Invocation& invocation)
{
    try {
        return invocation.open(Access::Write);
    } catch (const UnconfirmedGuess& unconfirmed) {
        const std::string codebook = codebookInBackups(unconfirmed.source());
        if (codebook.empty())
            throw;
        return invocation.open(Access::Write, codebook);
    }
}

void restoreNumbered(const Invocation& invocation)
{
    const std::uint64_t number = invocation.wholeNumber("backup");
    const auto review = openForRestoring(invocation);
    const std::vector<EarlierBackup> backups = earlierBackups(review->source());
    const auto found = std::ranges::find_if(
        backups, [&](const EarlierBackup& backup) { return std::cmp_equal(backup.number, number); });
    if (found == backups.end())
        throw UsageError(Tr::tr("There is no backup %1. --list shows those that there are.").arg(number));
    const Count restored = restoreEarlierBackup(*review, found->path, {});
    invocation.report({{"restored", restored}}, Tr::tr("Restored %Ln label(s).", nullptr, static_cast<int>(restored)));
}

void restoreLatest(const Invocation& invocation)
{
    const auto review = openForRestoring(invocation);
    const std::optional<BackupOffer> offer = review->state().notes->backupOffer;
    restoreOfferedBackup(*review);
    const std::size_t restored = offer ? offer->recordCount : 0;
    invocation.report({{"restored", restored}},
                      offer ? Tr::tr("Restored the work on %Ln record(s).", nullptr, static_cast<int>(restored))
                            : Tr::tr("No backup holds work that this source lacks."));
}

void runRestore(const Invocation& invocation)
{
    if (invocation.isSet("list"))
        listBackups(invocation);
    else if (invocation.isSet("backup"))
        restoreNumbered(invocation);
    else
        restoreLatest(invocation);
}

} // namespace

Command restoreCommand()
{
    return {"restore",
            Tr::tr("Bring back labels from the backup, after a move or a lost review file."),
            {"SOURCE"},
            {{"list", Tr::tr("List the earlier backups.")},
             {"backup", Tr::tr("Make the labels of this earlier backup current again."), "N"}},
            runRestore,
            "restored; --list: backups (number, time, file)"};
}

} // namespace tiebreak::cli
