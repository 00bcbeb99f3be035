#include "app/cli/command.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

void runRestore(const Invocation& invocation)
{
    const auto review = invocation.open(Access::Write);
    const std::optional<BackupOffer> offer = review->state().notes->backupOffer;
    review->restoreBackup();
    const std::size_t restored = offer ? offer->recordCount : 0;
    invocation.report({{"restored", restored}},
                      offer ? Tr::tr("Restored the work on %Ln record(s).", nullptr, static_cast<int>(restored))
                            : Tr::tr("No backup holds work that this source lacks."));
}

} // namespace

Command restoreCommand()
{
    return {"restore",
            Tr::tr("Bring back labels from the backup, after a move or a lost review file."),
            {"SOURCE"},
            {},
            runRestore};
}

} // namespace tiebreak::cli
