#include "app/session/views/cells.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/prompt.h"
#include "app/labels/standing.h"
#include "app/query/summary.h"
#include "app/query/value_names.h"
#include "app/session/views/captions.h"

#include <QLocale>

namespace tiebreak {
namespace {

constexpr qsizetype longestCell = 600;

void markStatus(const Values& keys, const Snapshot& snapshot, const Form& final, Cell& cell)
{
    const Codebook& codebook = snapshot.codebook();
    const QuestionIndex first = codebook.screening ? codebook.screening->flagOf(stageAsked(codebook, snapshot.asked))
                                                   : codebook.displayOrder.front();
    const bool isExcluded = soleQuestion(codebook, snapshot.asked) == first &&
                            codebook.questions[first].kind == QuestionKind::Flag && final.answer(first).has(flagNo);
    cell.description = (cell.description + '\n' + summarize(codebook, final)).trimmed();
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
        cell.text = codebook.screening ? QString() : "◐";
    else if (codebook.screening && !final.answer(first).isAnswered() && has("labeled"))
        cell.text = "◐";
    else if (codebook.screening && first == codebook.screening->abstract &&
             final.answer(codebook.screening->maybe).has(flagYes))
        cell.text = "~";
    else if (isExcluded)
        cell.text = "✗";
    else if (has("labeled"))
        cell = {"✓", cell.description, Cell::Emphasis::Done};
}

/// Each distinct answer gets a line. An abstention gets one only if nobody decided.
Cell teachersAnswers(const Index& index, QuestionIndex questionIndex, Row row)
{
    const Question& question = index.codebook().questions[questionIndex];
    Cell cell;
    QStringList lines;
    QStringList inWords;
    QString abstention;
    for (TeacherIndex teacher = 0; teacher < index.codebook().teachers.size(); ++teacher) {
        const Answer answer = index.answer(row, questionIndex, teacher);
        if (!answer.isAnswered())
            continue;
        const QString text = describeTeachersAnswer(index, row, questionIndex, teacher);
        inWords << Tr::tr("%1: %2").arg(index.codebook().teachers[teacher].label, text);
        if (answer.abstains() && text == question.describe(answer)) {
            abstention = text;
            continue;
        }
        if (!lines.contains(text))
            lines << text;
        cell.teachers.resize(lines.size());
        cell.teachers[lines.indexOf(text)].push_back(teacher);
    }
    cell.text = lines.isEmpty() ? abstention : lines.join('\n');
    cell.description = inWords.join('\n');
    if (Answer::fromCode(index.table().view(columns::splits, row)).has(questionIndex))
        cell.emphasis = Cell::Emphasis::Differs;
    return cell;
}

} // namespace

Cell cellOf(const Snapshot& snapshot, const Field& field, Row row)
{
    if (field.role == FieldRole::TeachersAnswers)
        return teachersAnswers(*snapshot.index, field.question.value(), row);
    if (field.needsDuplicates && !snapshot.pairings->isKnown())
        return {.text = "…"};
    const Values values = field.values(row);
    QStringList names;
    for (const std::string& value : values)
        names << describeValue(snapshot.codebook(), field, value);
    Cell cell{.description = names.join(", ")};
    cell.text = cell.description.left(longestCell);
    if (field.role == FieldRole::Status && snapshot.labels.at(row).isNotRetrieved)
        cell = {"∅", describe(Standing::NotRetrieved)};
    else if (field.role == FieldRole::Status)
        markStatus(values, snapshot, snapshot.labels.at(row).finalForm(snapshot.codebook()), cell);
    else if (field.role == FieldRole::Splits || (field.role == FieldRole::Split && values == Values{"true"}))
        cell.emphasis = Cell::Emphasis::Differs;
    else if (!values.empty() && isShare(field))
        cell.bar = parseNumber(values.front());
    return cell;
}

} // namespace tiebreak
