#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/review/write_back.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

void runSave(const Invocation& invocation)
{
    const auto review = invocation.open(Access::Write);
    const std::size_t written = review->sync().save(ProgressLine(Tr::tr("Writing")).progress());
    const ReviewState state = review->state();
    for (const Message& caution : state.notes->writeBackCautions)
        warn(caution.text());
    if (planWriteBack(*state.snapshot).keptApart > 0)
        warn(Tr::tr("Only JSON files are changed, so the other labels stay in the review file. “tiebreak-cli export "
                    "SOURCE -o FILE.jsonl” writes a copy with them."));
    invocation.report({{"written", written}},
                      Tr::tr("Wrote the labels of %Ln record(s).", nullptr, static_cast<int>(written)));
}

} // namespace

Command saveCommand()
{
    return {"save", Tr::tr("Write the labels into the source, as direct_labels."), {"SOURCE"}, {}, runSave, "written"};
}

} // namespace tiebreak::cli
