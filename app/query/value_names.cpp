#include "app/query/value_names.h"

#include "app/base/numbers.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/record_fields.h"

#include <QLocale>

namespace tiebreak {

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
    if (field.question && field.kind == ValueKind::Text) {
        const Question& question = codebook.questions[*field.question];
        const auto index = question.findClass(value);
        return index ? question.classes[*index].label : question.noneLabel;
    }
    const auto number = field.kind == ValueKind::Number ? parseNumber(value) : std::nullopt;
    if (number && (isShare(field) || *number != std::trunc(*number)))
        return formatScore(*number);
    constexpr std::size_t mostBytes = 2400;
    return toQString(std::string_view(value).substr(0, mostBytes)).simplified();
}

} // namespace tiebreak
