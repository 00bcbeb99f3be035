#include "app/metacan/demo.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

void runDemo(const Invocation& invocation)
{
    metacan::DemoOptions options{.withAbstracts = !invocation.isSet("no-abstracts")};
    if (invocation.isSet("records"))
        options.recordCount = invocation.wholeNumber("records");
    if (invocation.isSet("seed"))
        options.seed = invocation.wholeNumber("seed");
    const QString path = invocation.argument(0);
    metacan::writeDemo(path, options, ProgressLine(Tr::tr("Writing")).progress());
    invocation.report(
        {{"records", options.recordCount}, {"file", path.toStdString()}},
        Tr::tr("Wrote %Ln synthetic record(s) to %1.", nullptr, static_cast<int>(options.recordCount)).arg(path));
}

} // namespace

Command demoCommand()
{
    return {"demo",
            Tr::tr("Write synthetic records in MétaCan’s format."),
            {"FILE"},
            {{"records", Tr::tr("How many. By default, %1.").arg(metacan::DemoOptions().recordCount), "N"},
             {"seed", Tr::tr("The same seed gives the same records."), "K"},
             {"no-abstracts", Tr::tr("Leave the abstracts out, as MétaCan’s own files do.")}},
            runDemo,
            "records, file"};
}

} // namespace tiebreak::cli
