#include "app/cli/answers.h"

namespace tiebreak::cli {
namespace {

void runLabel(const Invocation& invocation)
{
    const QString typedName = invocation.required("curator");
    const bool changes = hasAnswerOptions(invocation);
    if (changes == invocation.isSet("remove"))
        throw UsageError(Tr::tr("Give either --remove, or changes with --set, --unset, --confidence or --note."));

    const auto review = invocation.open(Access::Write);
    const SnapshotPtr snapshot = review->snapshot();
    const Codebook& codebook = snapshot->codebook();
    const Row row = requireRecord(invocation, *snapshot);
    const QString curator = snapshot->curatorName(typedName);
    LabelEdit edit{identify(*snapshot->index, row), curatorId(curator), {}, invocation.isSet("saw-predictions")};
    if (changes) {
        const LabelPtr before = snapshot->labels.at(row).labelOf(edit.raterId);
        edit.form = changedForm(invocation, codebook, before ? before->form : Form::blank(codebook));
    }
    const QString outcome = changes ? Tr::tr("Labeled %1 as %2.") : Tr::tr("%1 now has no label by %2.");
    commitAndReport(invocation, *review, edit, outcome.arg(invocation.argument(1), curator));
}

} // namespace

Command labelCommand()
{
    return {"label",
            Tr::tr("Change a curator’s label on one record."),
            {"SOURCE", "ID"},
            QList<QCommandLineOption>{{"curator", Tr::tr("Whose label it is. Required."), "NAME"}} + answerOptions() +
                QList<QCommandLineOption>{{"remove", Tr::tr("Withdraw the whole label.")}},
            runLabel,
            Tr::tr("the label’s entry")};
}

} // namespace tiebreak::cli
