#include "app/session/views/cells.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/summary.h"
#include "app/query/value_names.h"

#include <QLocale>

namespace tiebreak {
namespace {

constexpr qsizetype longestCell = 600;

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
