#include "app/query/label_fields.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/codebook/subject.h"
#include "app/labels/reference.h"
#include "app/query/summary.h"
#include "app/query/syntax.h"

#include <QDateTime>

namespace tiebreak {
namespace {

Field namedAfter(const Rater& rater, const QString& name, const QString& label, FieldRole role, Field field)
{
    field.name = name + '@' + quoted(toQString(rater.name));
    field.label = Tr::tr("%1 (%2)").arg(label, rater.label);
    field.role = role;
    field.rater = rater;
    return field;
}

Field fieldOfLabel(const SnapshotPtr& snapshot, const Rater& rater, const QString& name, const QString& label,
                   FieldRole role, const std::function<std::string(const Label&)>& textOf)
{
    const auto ofOwnLabel = [raterId = rater.raterId, textOf](const RecordLabels& labels) {
        const LabelPtr own = labels.labelOf(raterId);
        return own ? textOf(*own) : std::string();
    };
    return namedAfter(rater, name, label, role, labelField(snapshot, ofOwnLabel));
}

} // namespace

Field noteField(const SnapshotPtr& snapshot, const Rater& rater)
{
    return fieldOfLabel(snapshot, rater, "note", Tr::tr("Note"), FieldRole::Note,
                        [](const Label& label) { return label.form.reason.toStdString(); });
}

Field confidenceField(const SnapshotPtr& snapshot, const Rater& rater)
{
    return fieldOfLabel(
        snapshot, rater, "confidence", Tr::tr("Confidence"), FieldRole::Confidence,
        [](const Label& label) { return std::string(label.form.confidence ? keyOf(*label.form.confidence) : ""); });
}

Field labeledAtField(const SnapshotPtr& snapshot, const Rater& rater)
{
    return fieldOfLabel(snapshot, rater, "labeled_at", Tr::tr("Labeled on"), FieldRole::Time,
                        [](const Label& label) { return label.labeledAt; });
}

Field labeledOnField(const SnapshotPtr& snapshot, const Rater& rater)
{
    Field field = labeledAtField(snapshot, rater);
    field.decode = [](std::string_view time) {
        const QDate day = QDateTime::fromString(toQString(time), Qt::ISODateWithMs).toLocalTime().date();
        return Values{day.toString(Qt::ISODate).toStdString()};
    };
    return field;
}

Field viaField(const SnapshotPtr& snapshot, QuestionIndex index, const Rater& rater)
{
    const Question& question = snapshot->codebook().questions[index];
    return namedAfter(
        rater, "via." + quoted(toQString(question.key)), Tr::tr("%1, taken from").arg(question.label), FieldRole::Via,
        labelField(snapshot, [rater, index](const RecordLabels& labels) { return originOf(labels, rater, index); }));
}

Field summaryField(const SnapshotPtr& snapshot, const Rater& rater)
{
    return fieldOfLabel(snapshot, rater, "answers", Tr::tr("Answers"), FieldRole::Summary,
                        [snapshot](const Label& label) {
                            return answersInWords(snapshot->codebook(), snapshot->asked, label.form).toStdString();
                        });
}

std::optional<Field> findLabelField(const SnapshotPtr& snapshot, const QString& name, const Rater& rater)
{
    const QString word = name.toLower();
    if (word == "note")
        return noteField(snapshot, rater);
    if (word == "confidence")
        return confidenceField(snapshot, rater);
    if (word == "labeled_at")
        return labeledAtField(snapshot, rater);
    if (word == "answers")
        return summaryField(snapshot, rater);
    if (word.startsWith("via."))
        return viaField(snapshot, requireQuestion(snapshot->codebook(), unquoted(name.section('.', 1))), rater);
    return std::nullopt;
}

} // namespace tiebreak
