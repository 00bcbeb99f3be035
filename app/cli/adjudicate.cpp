#include "app/base/text.h"
#include "app/cli/answers.h"
#include "app/labels/adjudication.h"
#include "app/labels/rulings.h"

namespace tiebreak::cli {
namespace {

Form decidedForm(const Invocation& invocation, const Snapshot& snapshot, const RecordLabels& labels)
{
    const Codebook& codebook = snapshot.codebook();
    Form form = invocation.isSet("unresolved") ? undisputedForm(codebook, labels) : formToDecide(codebook, labels);
    if (invocation.isSet("take")) {
        const Rater coder = snapshot.rater(invocation.value("take").toStdString());
        const LabelPtr label = labels.labelOf(coder.raterId);
        if (!label || !label->isByCurator())
            throw UsageError(Tr::tr("%1 is not a coder of this record.").arg(coder.label));
        sideWith(codebook, labels, *label, form);
    }
    form = changedForm(invocation, codebook, form);
    const auto open = unsettledQuestion(codebook, labels, form);
    if (open && !invocation.isSet("unresolved")) {
        throw UsageError(Tr::tr("The coders differ on “%1”. Decide it with --take or --set, or give --unresolved.")
                             .arg(toQString(codebook.questions[*open].key)));
    }
    return form;
}

void runAdjudicate(const Invocation& invocation)
{
    const QString typedName = invocation.required("curator");
    const bool isUnresolved = invocation.isSet("unresolved");
    const bool decides = invocation.isSet("take") || invocation.isSet("set");
    if (int{decides} + int{isUnresolved} + int{invocation.isSet("remove")} != 1)
        throw UsageError(Tr::tr("Give either --take or --set, or --unresolved, or --remove."));

    const auto review = invocation.open(Access::Write);
    const SnapshotPtr snapshot = review->snapshot();
    const Row row = requireRecord(invocation, *snapshot);
    const RecordLabels& labels = snapshot->labels.at(row);
    const QString name = snapshot->curatorName(typedName);
    LabelEdit edit{identify(*snapshot->index, row), adjudicatorId(name), {}, invocation.isSet("saw-predictions")};
    QString outcome = Tr::tr("%1 now has no decision by %2.");
    if (!invocation.isSet("remove")) {
        if (labels.curatorsLabels().empty())
            throw Error(Tr::tr("Nobody has labeled this record yet."));
        edit.form = decidedForm(invocation, *snapshot, labels);
        edit.ruling = rulingOn(snapshot->codebook(), labels, !isUnresolved);
        outcome = isUnresolved ? Tr::tr("Marked %1 as unresolved, as %2.") : Tr::tr("Adjudicated %1 as %2.");
    }
    commitAndReport(invocation, *review, edit, outcome.arg(invocation.argument(1), name));
}

} // namespace

Command adjudicateCommand()
{
    return {"adjudicate",
            Tr::tr("Decide a record on which the coders differ. The query is:conflict lists them."),
            {"SOURCE", "ID"},
            QList<QCommandLineOption>{{"curator", Tr::tr("Whose decision it is. Required."), "NAME"},
                                      {"take", Tr::tr("Take this coder’s answers where they differ."), "CODER"}} +
                answerOptions() +
                QList<QCommandLineOption>{{"unresolved", Tr::tr("Record that it cannot be decided.")},
                                          {"remove", Tr::tr("Withdraw the decision.")}},
            runAdjudicate,
            Tr::tr("the label’s entry")};
}

} // namespace tiebreak::cli
