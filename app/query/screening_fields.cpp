#include "app/query/screening_fields.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/codebook/subject.h"
#include "app/query/syntax.h"

namespace tiebreak {
namespace {

using StandingsPtr = std::shared_ptr<const Standings>;

Field titled(Field field, const QString& label, FieldRole role = FieldRole::Source)
{
    field.label = label;
    field.role = role;
    return field;
}

std::string reasonKeyOf(const Question& question, const Answer& reason)
{
    std::string keys;
    for (const ClassIndex chosen : reason.chosen())
        keys.append(keys.empty() ? "" : "+").append(question.classes[chosen].key);
    return keys.empty() && reason.isAnswered() ? std::string(noClass) : keys;
}

Field reasonField(const SnapshotPtr& snapshot, const StandingsPtr& standings)
{
    const std::optional<QuestionIndex> reason = standings->reasonQuestion();
    Field field = workField(snapshot, [standings, reason](Row row) {
        const Work work = standings->workOf(row);
        return reason && work.lead == row
                   ? reasonKeyOf(standings->snapshot().codebook().questions[*reason], work.reason)
                   : std::string();
    });
    field.question = reason;
    return titled(std::move(field), Tr::tr("Reason for exclusion"));
}

std::optional<Field> fieldOfStandings(const SnapshotPtr& snapshot, const QString& part, const StandingsPtr& standings)
{
    const auto firstReportOf = [standings](Row row) {
        return standings->standingOf(row) == Standing::Included ? std::optional(standings->firstReportOf(row))
                                                                : std::nullopt;
    };
    const auto make = [&](const QString& label, const std::function<std::string(Row)>& textOf,
                          FieldRole role = FieldRole::Source) {
        return titled(workField(snapshot, textOf), label, role);
    };
    if (part.isEmpty() || part == "by")
        return make(
            Tr::tr("Stage"), [=](Row row) { return std::string(keyOf(standings->standingOf(row))); },
            FieldRole::Standing);
    if (part == "work")
        return make(
            Tr::tr("Stage of its work"), [=](Row row) { return std::string(keyOf(standings->workOf(row).standing)); },
            FieldRole::Standing);
    if (part == "reason")
        return reasonField(snapshot, standings);
    if (part == "database")
        return make(Tr::tr("Database"), [=](Row row) { return standings->databaseOf(row); });
    if (part == "pdf")
        return make(Tr::tr("PDF"), [=](Row row) { return snapshot->labels.at(row).pdf; });
    if (part == "study") {
        return make(Tr::tr("Study"), [=](Row row) {
            const std::optional<Row> first = firstReportOf(row);
            return first ? snapshot->index->id(*first) : std::string();
        });
    }
    if (part != "later_report")
        return std::nullopt;
    Field field = make(Tr::tr("A further report of its study"),
                       [=](Row row) { return firstReportOf(row).value_or(row) == row ? "false" : "true"; });
    field.kind = ValueKind::Boolean;
    return field;
}

} // namespace

Field duplicateField(const SnapshotPtr& snapshot)
{
    Field field = workField(snapshot, [snapshot](Row row) {
        return snapshot->copies().hasOthers(row) ? snapshot->index->id(snapshot->copies().firstOf(row)) : std::string();
    });
    field.name = "duplicate";
    field.help = Tr::tr("The first record of this work.");
    return titled(std::move(field), Tr::tr("Same work as"), FieldRole::Id);
}

Field laterCopyField(const SnapshotPtr& snapshot)
{
    Field field =
        workField(snapshot, [snapshot](Row row) { return snapshot->copies().firstOf(row) == row ? "false" : "true"; });
    field.name = "later_copy";
    field.kind = ValueKind::Boolean;
    return titled(std::move(field), Tr::tr("Repeats an earlier record"));
}

std::optional<Field> findScreeningField(const SnapshotPtr& snapshot, const QString& name)
{
    const Codebook& codebook = snapshot->codebook();
    if (name.section('.', 0, 0) != "prisma" || (snapshot->isBlind && !snapshot->isForAdjudicator))
        return std::nullopt;
    const QString question = unquoted(name.section('.', 2));
    const std::optional<QuestionIndex> flag =
        question.isEmpty() ? screeningFlag(codebook) : requireQuestion(codebook, question);
    if (!flag || codebook.questions[*flag].kind != QuestionKind::Flag)
        return std::nullopt;
    std::optional<Field> field =
        fieldOfStandings(snapshot, name.section('.', 1, 1), std::make_shared<const Standings>(snapshot, flag));
    if (field)
        field->name = name;
    return field;
}

QStringList screeningFieldNames()
{
    return {"prisma", "prisma.database", "prisma.reason", "prisma.pdf", "prisma.study"};
}

FlowQueries::FlowQueries(const Standings& standings)
{
    const Codebook& codebook = standings.snapshot().codebook();
    if (standings.flag() != screeningFlag(codebook))
        suffix_ = '.' + quoted(toQString(codebook.questions[standings.flag()].key));
}

QString FlowQueries::of(const std::vector<Standing>& standings) const
{
    QStringList keys;
    for (const Standing standing : standings)
        keys << toQString(keyOf(standing));
    return (suffix_.isEmpty() ? QString("prisma") : "prisma.by" + suffix_) + ':' + keys.join(',');
}

QString FlowQueries::ofWorks(Standing standing) const
{
    return "prisma.work" + suffix_ + ':' + toQString(keyOf(standing));
}

QString FlowQueries::ofDatabase(const std::string& name) const
{
    return "prisma.database:" + quoted(toQString(name)) + " -" + of({Standing::Repeat});
}

QString FlowQueries::ofReason(const Question& question, const Answer& reason) const
{
    const QString field = "prisma.reason" + suffix_;
    return of({Standing::Excluded}) + (reason.isAnswered()
                                           ? ' ' + field + ':' + quoted(toQString(reasonKeyOf(question, reason)))
                                           : " -has:" + quoted(field));
}

QString FlowQueries::ofStudies() const
{
    return of({Standing::Included}) + " prisma.later_report" + suffix_ + ":no";
}

} // namespace tiebreak
