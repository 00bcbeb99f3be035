#include "app/analysis/flow/screening_flow.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/query/catalog.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

void runFlow(const Invocation& invocation)
{
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    const Codebook& codebook = snapshot->codebook();
    const auto flag = invocation.isSet("question") ? requireQuestion(codebook, invocation.value("question"))
                                                   : screeningFlag(codebook);
    if (!flag || codebook.questions[*flag].kind != QuestionKind::Flag)
        throw UsageError(Tr::tr("A screening flow needs a question that is answered by yes or no."));
    Json stages = Json::array();
    std::vector<QStringList> lines;
    for (const std::vector<ReportCell>& row : screeningFlow(*snapshot, *flag).rows) {
        stages.push_back({{"stage", row[0].raw}, {"records", std::stoull(row[1].raw)}});
        lines.push_back({row[0].text, row[1].text});
    }
    invocation.report({{"stages", stages}}, aligned(lines));
}

} // namespace

Command flowCommand()
{
    return {"flow",
            Tr::tr("Print the counts for a PRISMA flow diagram."),
            {"SOURCE"},
            {{"question", Tr::tr("The yes-or-no question that decides inclusion."), "Q"}},
            runFlow};
}

} // namespace tiebreak::cli
