#include "app/output/export/join.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

void runJoin(const Invocation& invocation)
{
    const QString path = invocation.required("output");
    const SnapshotPtr first = invocation.open(Access::Read)->snapshot();
    const IndexPtr second = openForIds(invocation.argument(1), ProgressLine(Tr::tr("Reading")).progress());
    if (second->problemCount() > 0)
        warn(second->problems().front().toString());
    const JoinCounts counts = joinSources(*first, *second, path, ProgressLine(Tr::tr("Joining")).progress());
    invocation.report({{"matched", counts.matched}, {"unmatched", counts.unmatched}, {"unused", counts.unused}},
                      describe(counts));
}

} // namespace

Command joinCommand()
{
    return {"join",
            Tr::tr("Add the fields of a second file to the records with the same ids, in a new file."),
            {"SOURCE", "FILE"},
            {{{"o", "output"}, Tr::tr("The JSON Lines file to write. Required."), "FILE"}},
            runJoin};
}

} // namespace tiebreak::cli
