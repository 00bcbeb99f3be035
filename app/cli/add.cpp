#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/output/export/join.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

QList<QCommandLineOption> addedFileOptions()
{
    return {{"as", Tr::tr("Make the file’s predictions further teachers, whose names begin with this."), "NAME"},
            {"file-codebook", Tr::tr("The codebook that describes the file’s predictions."), "FILE"},
            {"file-encoding", Tr::tr("Like --encoding, for the file."), "NAME"},
            {"file-delimiter", Tr::tr("Like --delimiter, for the file."), "C"},
            {"file-sheet", Tr::tr("Like --sheet, for the file."), "NAME"}};
}

/// Runs `plan` on the file that the arguments name, and says which option would settle what it leaves open.
PlannedAdd planned(const Invocation& invocation, const std::function<PlannedAdd(const AddRequest&)>& plan)
{
    const Reading reading{.encoding = invocation.value("file-encoding"),
                          .delimiter = invocation.value("file-delimiter"),
                          .sheet = invocation.value("file-sheet")};
    try {
        return plan({invocation.argument(1),
                     invocation.value("as"),
                     {.path = invocation.value("file-codebook"), .reading = reading}});
    } catch (const NameNeeded& error) {
        throw Error(error.text() + ' ' + Tr::tr("Give one with --as NAME."));
    } catch (const UnconfirmedGuess& unconfirmed) {
        throw Error(Tr::tr("The fields of %1 can be read in more than one way.\n%2\nWrite a draft with “tiebreak-cli "
                           "codebook FILE --draft”, correct it, and give it as --file-codebook.")
                        .arg(unconfirmed.source(), asLines(unconfirmed.guess().doubts).text()));
    }
}

void reportAdded(const Invocation& invocation, const PlannedAdd& plan)
{
    for (const Message& warning : plan.warnings)
        warn(warning.text());
    const AddCounts& counts = plan.counts;
    invocation.report({{"matched", counts.matched}, {"unmatched", counts.unmatched}, {"unused", counts.unused}},
                      describe(plan));
}

void runAdd(const Invocation& invocation)
{
    if (invocation.argument(1).isEmpty() != invocation.isSet("remove"))
        throw UsageError(Tr::tr("Give either a file to add, or --remove FILE."));
    const std::unique_ptr<Review> review = invocation.open(Access::Write);
    if (invocation.isSet("remove")) {
        const QString path = invocation.value("remove");
        review->submit(StoreChoice{planTakingOff(*review, path)});
        invocation.report({{"removed", path.toStdString()}}, Tr::tr("%1 has been taken off.").arg(path));
    } else {
        const PlannedAdd plan = planned(invocation, [&](const AddRequest& request) {
            return planAdding(*review, request, ProgressLine(Tr::tr("Adding")).progress());
        });
        review->submit(StoreChoice{plan.choice});
        reportAdded(invocation, plan);
    }
    waitForBackup(*review);
}

void runJoin(const Invocation& invocation)
{
    const QString path = invocation.required("output");
    const std::unique_ptr<Review> review = invocation.open(Access::Read);
    reportAdded(invocation, planned(invocation, [&](const AddRequest& request) {
                    return joinInto(path, *review, request, ProgressLine(Tr::tr("Joining")).progress());
                }));
}

} // namespace

Command addCommand()
{
    return {"add",
            Tr::tr("Lay the fields of a second file over the records with the same ids, from now on."),
            {"SOURCE", "[FILE]"},
            addedFileOptions() << QCommandLineOption("remove", Tr::tr("Take an added file off again."), "FILE"),
            runAdd,
            "matched, unmatched, unused"};
}

Command joinCommand()
{
    return {"join",
            Tr::tr("Add the fields of a second file to the records with the same ids, in a new file."),
            {"SOURCE", "FILE"},
            addedFileOptions() << QCommandLineOption({"o", "output"}, Tr::tr("The JSON Lines file to write. Required."),
                                                     "FILE"),
            runJoin,
            "matched, unmatched, unused"};
}

} // namespace tiebreak::cli
