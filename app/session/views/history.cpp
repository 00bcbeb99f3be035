#include "app/session/views/history.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/entry.h"

#include <QDateTime>
#include <QLocale>

namespace tiebreak {
namespace {

QString describeCause(const Event& event)
{
    if (event.cause == cause::undo)
        return Tr::tr("by undo");
    if (event.cause == cause::redo)
        return Tr::tr("by redo");
    if (event.cause == cause::bulk)
        return Tr::tr("in bulk");
    if (event.cause == cause::merge)
        return Tr::tr("merged from a file");
    if (event.cause == cause::source)
        return Tr::tr("found in the source");
    return event.cause == cause::choice ? Tr::tr("chosen from two versions") : QString();
}

std::vector<RecordSheet::Entry> entriesOf(const Codebook& codebook, const Form& form)
{
    std::vector<RecordSheet::Entry> entries;
    for (const QuestionIndex index : codebook.displayOrder) {
        const Question& question = codebook.questions[index];
        const auto& [answer, via] = form.responses[index];
        const QString text = question.describe(answer);
        if (answer.isAnswered() && applies(codebook, form, index))
            entries.push_back(
                {question.label, via.empty() ? text : Tr::tr("%1 (taken: %2)").arg(text, toQString(via))});
    }
    if (form.confidence)
        entries.push_back({Tr::tr("Confidence"), describe(*form.confidence)});
    if (!form.reason.isEmpty())
        entries.push_back({Tr::tr("Note"), form.reason});
    return entries;
}

} // namespace

std::vector<RecordSheet::Section> describeHistory(const Snapshot& snapshot, const Events& events)
{
    const Codebook& codebook = snapshot.codebook();
    std::vector<RecordSheet::Section> sections;
    for (const Event& event : events) {
        if (!snapshot.labels.raterIds().contains(event.subject))
            continue;
        const QString who = toQString(personIn(event.subject));
        const QDateTime time = QDateTime::fromString(toQString(event.time), Qt::ISODateWithMs).toLocalTime();
        QStringList circumstances{QLocale().toString(time, QLocale::ShortFormat), describeCause(event)};
        const LabelPtr label = event.body.empty() ? nullptr : readLabel(codebook, event.body);
        if (!label)
            circumstances << Tr::tr("label removed");
        else if (label->isAdjudication())
            circumstances << (label->ruling.resolved ? Tr::tr("adjudicated") : Tr::tr("marked as unresolved"));
        else if (!label->isByCurator())
            circumstances << Tr::tr("a model’s label");
        circumstances.removeAll({});
        sections.push_back(
            {event.version > 0 ? Tr::tr("%1, revision %2").arg(who, QString::number(event.version)) : who,
             circumstances.join(" · "), label ? entriesOf(codebook, label->form) : std::vector<RecordSheet::Entry>()});
    }
    std::ranges::reverse(sections);
    return sections;
}

} // namespace tiebreak
