#include "app/present/cells.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/present/record_sheet.h"
#include "app/query/record_fields.h"

#include <QLocale>

namespace tiebreak {
namespace {

constexpr qsizetype longestCell = 600;

bool isShare(const Field& field)
{
    return field.role == FieldRole::Score || field.role == FieldRole::Gap;
}

void markStatus(const Values& keys, const QString& answers, Cell& cell)
{
    cell.description = (cell.description + '\n' + answers).trimmed();
    const auto has = [&](std::string_view key) { return std::ranges::count(keys, key) > 0; };
    cell.text.clear();
    if (has("conflict"))
        cell = {"≠", cell.description, Cell::Emphasis::Differs};
    else if (has("unresolved"))
        cell.text = "?";
    else if (has("later"))
        cell.text = "⚑";
    else if (has("draft"))
        cell.text = "✎";
    else if (has("partial"))
        cell.text = "◐";
    else if (has("labeled"))
        cell = {"✓", cell.description, Cell::Emphasis::Done};
}

Cell teachersAnswers(const Index& index, QuestionIndex questionIndex, Row row)
{
    const Question& question = index.codebook().questions[questionIndex];
    QStringList answers;
    QStringList lines;
    for (TeacherIndex teacher = 0; teacher < index.codebook().teachers.size(); ++teacher) {
        if (const QString text = question.describe(index.answer(row, questionIndex, teacher)); !text.isEmpty()) {
            answers << text;
            lines << Tr::tr("%1: %2").arg(index.codebook().teachers[teacher].label, text);
        }
    }
    answers.removeDuplicates();
    if (Answer::fromCode(index.table().view(columns::splits, row)).has(questionIndex))
        return {answers.join("\n≠ "), lines.join('\n'), Cell::Emphasis::Differs};
    if (answers.size() > 1)
        answers.removeAll(question.noneLabel);
    return {answers.join(", "), lines.join('\n')};
}

} // namespace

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
        return QLocale().toString(*number, 'f', 3);
    return toQString(std::string_view(value).substr(0, 4 * longestCell)).simplified();
}

Cell cellOf(const Snapshot& snapshot, const Field& field, Row row)
{
    if (field.role == FieldRole::TeachersAnswers)
        return teachersAnswers(*snapshot.index, field.question.value(), row);
    const Values values = field.values(row);
    QStringList names;
    for (const std::string& value : values)
        names << describeValue(snapshot.codebook(), field, value);
    Cell cell{.description = names.join(", ")};
    cell.text = cell.description.left(longestCell);
    if (field.role == FieldRole::Status)
        markStatus(values, summarize(snapshot.codebook(), snapshot.labels.at(row).finalForm(snapshot.codebook())),
                   cell);
    else if (field.role == FieldRole::Splits || (field.role == FieldRole::Split && values == Values{"true"}))
        cell.emphasis = Cell::Emphasis::Differs;
    else if (!values.empty() && isShare(field))
        cell.bar = parseNumber(values.front());
    return cell;
}

} // namespace tiebreak
