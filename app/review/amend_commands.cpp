#include "app/review/amend_commands.h"

#include "app/base/tr.h"
#include "app/labels/entry.h"

namespace tiebreak {
namespace {

bool hasWhatIsNamed(const Codebook& codebook, const Form& form, const Amendment& amendment)
{
    const std::optional<QuestionIndex> question = codebook.findQuestion(amendment.question);
    if (!question || amendment.kind == Amendment::Kind::SetShortcut ||
        (amendment.kind == Amendment::Kind::Add && !amendment.rechecks))
        return false;
    if (amendment.answerClass.empty())
        return form.answer(*question).isAnswered();
    const std::optional<ClassIndex> chosen = codebook.questions[*question].findClass(amendment.answerClass);
    return chosen && form.answer(*question).has(*chosen);
}

bool losesAnswer(const Codebook& before, const Label& label, const Codebook& after, const Label& reread)
{
    for (QuestionIndex index = 0; index < before.questions.size(); ++index) {
        if (label.form.answer(index).isAnswered() && !after.findQuestion(before.questions[index].key))
            return true;
    }
    return reread.unreadable.size() > label.unreadable.size();
}

void keepEveryRulingBasis(Transaction& transaction)
{
    const Snapshot& snapshot = transaction.snapshot();
    if (std::ranges::none_of(snapshot.labels.raterIds(),
                             [](const std::string& id) { return id.starts_with(adjudicatorPrefix); }))
        return;
    snapshot.labels.forEach([&](Row row, const RecordLabels&) { transaction.keepRulingBases(row); });
}

} // namespace

void AmendCodebook::applyTo(Transaction& transaction) const
{
    for (const Amendment& wanted : amendments) {
        Amendment amendment;
        if (wanted.time.empty()) {
            amendment = AmendedCodebook(transaction.stateBefore().unamended, transaction.settings().amendments())
                            .prepared(wanted);
            amendment.id = transaction.uniqueKey();
            amendment.author = author;
            amendment.time = transaction.time();
        } else {
            amendment = Amendment::fromText(wanted.id, transaction.settings().value(EventType::Amendment, wanted.id));
            amendment.isUndone = wanted.isUndone;
        }
        if (amendment.kind != Amendment::Kind::Unknown)
            transaction.set(EventType::Amendment, amendment.id, amendment.toText());
    }
    if (transaction.hasEvents(EventType::Amendment))
        keepEveryRulingBasis(transaction);
}

QString AmendmentImpact::summary(const Amendment& amendment) const
{
    const auto count = static_cast<int>(touched);
    QStringList sentences;
    if (orphaned > 0)
        sentences << Tr::tr("%Ln label(s) would have an answer that the codebook lacks. It is kept, but counts as open "
                            "until you redo this.",
                            nullptr, static_cast<int>(orphaned));
    else if (touched == 0)
        sentences << Tr::tr("This touches no label.");
    else if (!amendment.isUndone &&
             (amendment.kind == Amendment::Kind::Rename || amendment.kind == Amendment::Kind::Merge))
        sentences << Tr::tr("This touches %Ln label(s), which will follow.", nullptr, count);
    else
        sentences << Tr::tr("This touches %Ln label(s).", nullptr, count);
    if (toRecheck > 0)
        sentences << Tr::tr("%Ln label(s) will be in the queue to check again.", nullptr, static_cast<int>(toRecheck));
    return sentences.join(' ');
}

AmendmentImpact impactOf(const LabelBook& labels, const Codebook& before, const Codebook& after,
                         const Amendment& amendment, const Progress& progress)
{
    AmendmentImpact impact;
    labels.forEach([&](Row, const RecordLabels& record) {
        progress.throwIfCanceled();
        for (const LabelSlot& slot : record.slots) {
            if (!slot.current())
                continue;
            const LabelPtr label = readLabel(before, slot.current()->stored());
            const LabelPtr reread = readLabel(after, slot.current()->stored());
            const bool hasIt = amendment.isUndone ? hasWhatIsNamed(after, reread->form, amendment)
                                                  : hasWhatIsNamed(before, label->form, amendment);
            // A new question leaves every curator's label partial.
            const bool gainsQuestion = amendment.question.empty() && label->isByCurator();
            impact.touched += hasIt || gainsQuestion ? 1 : 0;
            impact.toRecheck += label->toRecheck.empty() && !reread->toRecheck.empty() ? 1 : 0;
            impact.orphaned += losesAnswer(before, *label, after, *reread) ? 1 : 0;
        }
    });
    return impact;
}

} // namespace tiebreak
