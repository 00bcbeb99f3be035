#include "app/base/text.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/review/merge/merge.h"
#include "app/review/merge/merge_log.h"

namespace tiebreak::cli {
namespace {

Incoming readOrAskForRater(const Snapshot& snapshot, const MergeRequest& request)
{
    try {
        return readIncoming(snapshot, request, ProgressLine(Tr::tr("Reading")).progress());
    } catch (const RaterNeeded& error) {
        throw UsageError(error.text() + ' ' + Tr::tr("Give --rater NAME, and --model if it is a model."));
    }
}

MergeOutcome mergeFile(Review& review, const Invocation& invocation)
{
    const MergeRequest request{invocation.argument(1), invocation.value("rater"), invocation.isSet("model"),
                               invocation.isSet("replace")};
    const Incoming incoming = readOrAskForRater(*review.snapshot(), request);
    const Merge merge{&incoming, request};
    if (invocation.isSet("strict")) {
        if (const MergeOutcome trial = review.preview(merge); !trial.rejected.empty())
            throw Error(trial.rejected.front().located());
    }
    return invocation.isSet("preview") ? review.preview(merge) : review.submit(merge);
}

void runImportLabels(const Invocation& invocation)
{
    const bool isPreview = invocation.isSet("preview");
    const auto review = invocation.open(isPreview ? Access::Read : Access::Write);
    const MergeOutcome outcome = mergeFile(*review, invocation);
    waitForBackup(*review);

    for (const Problem& problem : outcome.rejected)
        warn(problem.toString());
    for (const Message& caution : outcome.cautions)
        warn(caution.text());
    if (!outcome.unknownIds.isEmpty())
        warn(Tr::tr("No record has these ids: %1").arg(outcome.unknownIds.join(", ")));
    if (outcome.total.differing > 0)
        warn(Tr::tr("To take the file’s version of the labels that differ, give --replace."));
    QStringList parts{outcome.summary(isPreview)};
    if (!outcome.raters.empty())
        parts.prepend(aligned(outcome.byRater()));
    if (isPreview)
        parts << Tr::tr("This is a preview; nothing was changed.");
    invocation.report({{"imported", outcome.total.imported()},
                       {"unchanged", outcome.total.same + outcome.total.older},
                       {"unknown_ids", outcome.unknownIds.size()},
                       {"rejected", outcome.rejected.size()}},
                      parts.join("\n\n"));
    if (outcome.total.imported() + outcome.total.same + outcome.total.older + outcome.total.differing == 0 &&
        !outcome.rejected.empty())
        throw Error(Tr::tr("No label of the file could be taken."));
}

void runUndoImport(const Invocation& invocation)
{
    const UndoneMerge undone = invocation.open(Access::Write)->submit(UndoMerge());
    invocation.report({{"undone", undone.restored}, {"kept", undone.kept}}, undone.summary());
}

} // namespace

Command importLabelsCommand()
{
    return {
        "import-labels",
        Tr::tr("Merge the labels in a colleague’s records, a review file, or a JSON or CSV table."),
        {"SOURCE", "FILE"},
        {{"rater", Tr::tr("Whose labels a table holds. If the file names its raters, take only this one’s."), "NAME"},
         {"model", Tr::tr("The table’s labels are a model’s.")},
         {"replace", Tr::tr("Take the file’s label where it differs and neither is known to be later.")},
         {"preview", Tr::tr("Say what would happen, and change nothing.")}},
        runImportLabels,
        "imported, unchanged, unknown_ids, rejected"};
}

Command undoImportCommand()
{
    return {"undo-import", Tr::tr("Take back the latest merge of labels."), {"SOURCE"}, {}, runUndoImport,
            "undone, kept"};
}

} // namespace tiebreak::cli
