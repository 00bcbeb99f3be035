#include "app/query/value_names.h"

#include "app/base/numbers.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/standing.h"
#include "app/query/record_fields.h"

#include <QDateTime>
#include <QLocale>

namespace tiebreak {
namespace {

QString describeTime(const QString& text)
{
    if (const QDate day = QDate::fromString(text, "yyyy-MM-dd"); day.isValid())
        return QLocale().toString(day, "ddd d MMM yyyy");
    const QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
    return time.isValid() ? QLocale().toString(time.toLocalTime(), QLocale::ShortFormat) : text;
}

QString describeVia(const Codebook& codebook, const std::string& via)
{
    if (const std::optional<TeacherIndex> teacher = codebook.findTeacher(via))
        return codebook.teachers[*teacher].label;
    if (via == viaConsensus)
        return Tr::tr("The teachers’ agreement");
    return via == viaBulk ? Tr::tr("A bulk edit") : toQString(via);
}

} // namespace

bool isShare(const Field& field)
{
    return field.role == FieldRole::Score || field.role == FieldRole::Gap;
}

QString describeValue(const Codebook& codebook, const Field& field, const std::string& value)
{
    if (field.kind == ValueKind::Boolean)
        return parseBoolean(value) == true ? Tr::tr("Yes") : Tr::tr("No");
    if (field.role == FieldRole::Status)
        return describeStatus(value);
    if (const auto question = field.role == FieldRole::Splits ? codebook.findQuestion(value) : std::nullopt)
        return codebook.questions[*question].label;
    if (const auto level = field.role == FieldRole::Confidence ? parseConfidence(value) : std::nullopt)
        return describe(*level);
    if (const auto standing = field.role == FieldRole::Standing ? parseStanding(value) : std::nullopt)
        return describe(*standing);
    if (field.role == FieldRole::Time)
        return describeTime(toQString(value));
    if (field.role == FieldRole::Via)
        return describeVia(codebook, value);
    if (field.question && field.kind == ValueKind::Text) {
        const Question& question = codebook.questions[*field.question];
        const auto index = question.findClass(value);
        if (index)
            return question.classes[*index].label;
        const bool abstains =
            field.rater && field.rater->kind == RaterKind::Teacher && question.decidesOnlySome(field.rater->teacher);
        return abstains ? Tr::tr("Did not decide") : question.noneLabel;
    }
    const auto number = field.kind == ValueKind::Number ? parseNumber(value) : std::nullopt;
    if (number && (isShare(field) || *number != std::trunc(*number)))
        return formatScore(*number);
    constexpr std::size_t mostBytes = 2400;
    return toQString(std::string_view(value).substr(0, mostBytes)).simplified();
}

} // namespace tiebreak
