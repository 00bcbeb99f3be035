#include "app/query/team_fields.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/codebook/subject.h"
#include "app/query/syntax.h"

namespace tiebreak {

Field assignedField(const SnapshotPtr& snapshot, const Assignment* assignment)
{
    Field field = labelListField(snapshot, [key = assignment ? assignment->key : ""](const RecordLabels& labels) {
        std::set<std::string_view> coders;
        for (const Seat& seat : labels.seats) {
            if (key.empty() || seat.assignmentKey == key)
                coders.insert(seat.coder);
        }
        std::string lines;
        for (const std::string_view coder : coders)
            lines.append(coder).push_back('\n');
        return lines;
    });
    field.name = assignment ? assignment->field() : "assigned";
    field.label = assignment ? Tr::tr("Assigned to, in %1").arg(assignment->name) : Tr::tr("Assigned to");
    field.role = FieldRole::People;
    return field;
}

Field recheckField(const SnapshotPtr& snapshot)
{
    Field field = labelListField(snapshot, [](const RecordLabels& labels) {
        std::string lines;
        for (const LabelSlot& slot : labels.slots) {
            if (labels.mustRecheck(slot.raterId))
                lines.append(personIn(slot.raterId)).push_back('\n');
        }
        return lines;
    });
    field.name = "recheck";
    field.label = Tr::tr("To be checked again by");
    field.role = FieldRole::People;
    return field;
}

Field disputedField(const SnapshotPtr& snapshot, QuestionIndex index)
{
    const Question& question = snapshot->codebook().questions[index];
    Field field = labelListField(snapshot, [snapshot, index](const RecordLabels& labels) {
        std::string lines;
        for (const ClassIndex chosen : labels.disputedClasses(index))
            lines.append(snapshot->codebook().questions[index].classes[chosen].key).push_back('\n');
        return lines;
    });
    field.name = "disputed." + quoted(toQString(question.key));
    field.label = Tr::tr("Curators differ on: %1").arg(question.label);
    field.role = FieldRole::Disputes;
    field.question = index;
    return field;
}

std::optional<Field> findTeamField(const SnapshotPtr& snapshot, const QString& name)
{
    const QString rest = unquoted(name.section('.', 1));
    if (name == "assigned")
        return assignedField(snapshot);
    if (name == "recheck")
        return recheckField(snapshot);
    if (name.startsWith("assigned."))
        return assignedField(snapshot, &snapshot->assignment(rest));
    if (name.startsWith("disputed."))
        return disputedField(snapshot, requireQuestion(snapshot->codebook(), rest));
    return std::nullopt;
}

} // namespace tiebreak
