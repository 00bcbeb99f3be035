#include "app/base/json/structure.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"

namespace tiebreak::cli {
namespace {

void runCodebook(const Invocation& invocation)
{
    std::string text;
    try {
        text = Review({invocation.argument(0), invocation.codebookRequest(), Access::Preview}, {})
                   .snapshot()
                   ->codebookText();
    } catch (const UnconfirmedGuess& unconfirmed) {
        if (!invocation.isSet("draft"))
            throw;
        for (const Message& doubt : unconfirmed.guess().doubts)
            warn(doubt.text());
        text = unconfirmed.guess().codebook;
    }
    printLine(invocation.isSet("json") ? text : indented(text));
}

} // namespace

Command codebookCommand()
{
    return {"codebook",
            Tr::tr("Print the codebook that is in use, or the one that is guessed."),
            {"SOURCE"},
            {{"draft", Tr::tr("Print even a guess that the records leave open, to correct by hand.")}},
            runCodebook};
}

} // namespace tiebreak::cli
