#include "app/output/export/coding_workbook.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/prompt.h"
#include "app/output/export/workbook_file.h"

namespace tiebreak {
namespace {

/// A column of the pack, with what a coder may put into it.
struct PackColumn {
    TableColumn content;
    double width = 18;
    bool isForCoder = false;
    QString title;
    QString hint;
    /// The rows of the guidelines that list its answers.
    std::optional<std::pair<lxw_row_t, lxw_row_t>> answers;
    bool takesSeveral = false;
};

lxw_format* addWrappingFormat(WorkbookFile& workbook)
{
    lxw_format* format = workbook.addFormat();
    format_set_text_wrap(format);
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    return format;
}

/// Writes the second sheet, which also holds the lists that the first offers.
class GuidelinesSheet {
public:
    GuidelinesSheet(WorkbookFile& workbook, const QString& name)
        : sheet_(workbook.addSheet(name)), bold_(addWrappingFormat(workbook))
    {
        lxw_format* wrapped = addWrappingFormat(workbook);
        format_set_bold(bold_);
        for (lxw_col_t at = 0; const double width : widths) {
            checkWritten(worksheet_set_column(sheet_, at, at, width, wrapped));
            ++at;
        }
    }

    lxw_row_t nextRow() const { return nextRow_; }

    void addHeading(const QString& heading, const QString& text)
    {
        nextRow_ += nextRow_ > 0 ? 1 : 0;
        add({heading, text}, bold_);
    }

    void add(const QStringList& cells, lxw_format* formatOfFirst = nullptr)
    {
        constexpr qsizetype longestCell = 8000;
        double height = 0;
        for (qsizetype at = 0; at < cells.size(); ++at)
            height = std::max(height, heightOfText(cells[at], widths.at(at)));
        checkWritten(worksheet_set_row(sheet_, nextRow_, height, nullptr));
        for (qsizetype at = 0; at < cells.size(); ++at)
            checkWritten(writeText(sheet_, nextRow_, static_cast<lxw_col_t>(at),
                                   elided(cells[at], longestCell).toStdString(), at == 0 ? formatOfFirst : nullptr));
        ++nextRow_;
    }

private:
    static constexpr std::array<double, 3> widths{26, 70, 44};

    lxw_worksheet* sheet_;
    lxw_format* bold_;
    lxw_row_t nextRow_ = 0;
};

TableColumn constantColumn(std::string name, const std::string& value)
{
    return {std::move(name), [value](Row) { return value; }};
}

/// A cell is empty unless the coder has to check their label on that record again.
TableColumn columnOfEarlierLabel(std::string name, const Snapshot& snapshot, const QString& coder,
                                 std::function<QString(const Label&)> cell)
{
    return {std::move(name), [&snapshot, raterId = curatorId(coder), cell = std::move(cell)](Row row) {
                const RecordLabels& labels = snapshot.labels.at(row);
                return labels.mustRecheck(raterId) ? cell(*labels.labelOf(raterId)).toStdString() : std::string();
            }};
}

/// Returns the name under which the workbook lists an answer. An empty `option` means "none of these".
QString nameInList(const Question& question, std::optional<ClassIndex> option)
{
    if (!option)
        return question.allNoneLabels.contains(question.noneLabel) ? question.noneLabel : toQString(noClass);
    const AnswerClass& item = question.classes[*option];
    return question.findClass(item.label.toStdString()) == option ? item.label : toQString(item.key);
}

/// Returns the coder's earlier answer. One that must be checked again is left empty, so that it cannot come back
/// unread.
QString standingAnswer(const Codebook& codebook, const Label& label, QuestionIndex index)
{
    const Answer& answer = label.form.answer(index);
    if (!answer.isAnswered() || !applies(codebook, label.form, index) || std::ranges::count(label.toRecheck, index) > 0)
        return {};
    QStringList names;
    for (const ClassIndex chosen : answer.chosen())
        names << nameInList(codebook.questions[index], chosen);
    return names.isEmpty() ? nameInList(codebook.questions[index], {}) : names.join("; ");
}

PackColumn columnOfQuestion(const Snapshot& snapshot, const QString& coder, QuestionIndex index,
                            GuidelinesSheet& guidelines)
{
    const Codebook& codebook = snapshot.codebook();
    const Question& question = codebook.questions[index];
    QStringList hints;
    if (question.condition) {
        const Question& parent = codebook.questions[question.condition->question];
        hints << Tr::tr("Answer this only if “%1” is “%2”.")
                     .arg(parent.label, parent.classes[question.condition->requiredClass].label);
    }
    if (question.kind == QuestionKind::Multi)
        hints << Tr::tr("For several answers, type them with semicolons between.");
    const QString hint = (hints << question.help).join('\n').trimmed();
    guidelines.addHeading(question.label, hint);
    const lxw_row_t first = guidelines.nextRow();
    for (const std::optional<ClassIndex> option : optionsOf(question)) {
        if (!option) {
            guidelines.add({nameInList(question, option), Tr::tr("None of these applies.")});
            continue;
        }
        const AnswerClass& item = question.classes[*option];
        QStringList examples;
        if (const auto entry = snapshot.guide().classes.find({question.key, item.key});
            entry != snapshot.guide().classes.end()) {
            for (const QString& example : entry->second.examples)
                examples << Tr::tr("Example: %1").arg(codebook.translated(example));
        }
        guidelines.add({nameInList(question, option), snapshot.definitionOf(index, *option), examples.join('\n')});
    }
    return {.content = columnOfEarlierLabel(
                question.key, snapshot, coder,
                [&codebook, index](const Label& label) { return standingAnswer(codebook, label, index); }),
            .isForCoder = true,
            .title = question.label,
            .hint = hint,
            .answers = std::pair(first, guidelines.nextRow() - 1),
            .takesSeveral = question.kind == QuestionKind::Multi};
}

std::vector<PackColumn> columnsOfForm(const Snapshot& snapshot, const QString& coder, GuidelinesSheet& guidelines)
{
    const Codebook& codebook = snapshot.codebook();
    guidelines.addHeading(
        Tr::tr("How to code"),
        Tr::tr("On the first sheet, fill in the shaded cells from their lists, in the order given. Check that the "
               "column “rater” has your name. Then save this workbook and send it back."));
    // A row can be only so high, so each paragraph gets its own.
    QStringList paragraphs = snapshot.instructions().split('\n', Qt::SkipEmptyParts);
    if (!paragraphs.isEmpty())
        guidelines.addHeading(Tr::tr("Instructions"), paragraphs.takeFirst());
    for (const QString& paragraph : std::as_const(paragraphs))
        guidelines.add({{}, paragraph});
    std::vector<PackColumn> columns;
    for (const QuestionIndex index : codebook.displayOrder) {
        if (snapshot.asked[index])
            columns.push_back(columnOfQuestion(snapshot, coder, index, guidelines));
    }
    guidelines.addHeading(Tr::tr("Confidence"), codebook.confidenceHelp);
    const lxw_row_t first = guidelines.nextRow();
    for (const Confidence level : {Confidence::Low, Confidence::Medium, Confidence::High})
        guidelines.add({toQString(keyOf(level)), describe(level)});
    columns.push_back(
        {columnOfEarlierLabel(
             "confidence", snapshot, coder,
             [](const Label& label) { return toQString(keyOf(label.form.confidence.value_or(Confidence::Medium))); }),
         12, true, Tr::tr("Confidence"), Tr::tr("If you leave it empty, it is medium."),
         std::pair(first, guidelines.nextRow() - 1)});
    columns.push_back(
        {columnOfEarlierLabel("note", snapshot, coder, [](const Label& label) { return label.form.reason; }), 30, true,
         Tr::tr("Note"), Tr::tr("A note of at most %1 characters.").arg(longestReason)});
    columns.push_back({constantColumn("rater", coder.toStdString()), 14, true, Tr::tr("Your name"),
                       Tr::tr("Write your name in this column. One row is enough.")});
    return columns;
}

void offerAnswers(lxw_worksheet* sheet, lxw_col_t at, lxw_row_t rowCount, const PackColumn& column,
                  const QString& listSheet)
{
    // Excel allows 32 characters in a prompt's title, and 255 in its text.
    QByteArray title = elided(column.title, 32).toUtf8();
    QByteArray hint = elided(column.hint.isEmpty() ? column.title : column.hint, 250).toUtf8();
    QByteArray range;
    lxw_data_validation validation{
        .validate = LXW_VALIDATION_TYPE_ANY, .input_title = title.data(), .input_message = hint.data()};
    if (column.answers) {
        range =
            QString("='%1'!$A$%2:$A$%3")
                .arg(listSheet, QString::number(column.answers->first + 1), QString::number(column.answers->second + 1))
                .toUtf8();
        validation.validate = LXW_VALIDATION_TYPE_LIST_FORMULA;
        validation.value_formula = range.data();
        validation.show_error = column.takesSeveral ? LXW_VALIDATION_OFF : LXW_VALIDATION_ON;
    }
    checkWritten(worksheet_data_validation_range(sheet, 1, at, rowCount, at, &validation));
}

/// The form comes right after the text, so that both are on screen. The record's other fields follow.
std::vector<PackColumn> withRecordAround(const SnapshotPtr& snapshot, std::vector<PackColumn> form)
{
    const Codebook& codebook = snapshot->codebook();
    std::vector<PackColumn> columns;
    for (TableColumn& field : tableColumns(snapshot)) {
        const bool isTaken = std::ranges::any_of(
            form, [&](const PackColumn& column) { return caseFolded(column.content.name) == caseFolded(field.name); });
        const double width = field.name == codebook.textField ? 60 : field.name == codebook.titleField ? 26 : 14;
        const bool leads = field.name == "id" || field.name == codebook.titleField || field.name == codebook.textField;
        if (!isTaken && field.name != "reason")
            (leads ? columns : form).push_back({std::move(field), width});
    }
    std::ranges::move(form, std::back_inserter(columns));
    columns.push_back({constantColumn("codebook_edition", std::to_string(codebook.edition))});
    return columns;
}

} // namespace

void writeCodingWorkbook(const SnapshotPtr& snapshot, const Rows& rows, const QString& coder, AtomicFile& file,
                         const Progress& progress)
{
    WorkbookFile workbook;
    lxw_worksheet* sheet = workbook.addSheet(Tr::tr("Records"));
    const QString listSheet = Tr::tr("Guidelines");
    GuidelinesSheet guidelines(workbook, listSheet);
    const std::vector<PackColumn> columns = withRecordAround(snapshot, columnsOfForm(*snapshot, coder, guidelines));

    lxw_format* plain = addWrappingFormat(workbook);
    lxw_format* shaded = addWrappingFormat(workbook);
    format_set_bg_color(shaded, 0xFFF8DC);
    format_set_border(shaded, LXW_BORDER_HAIR);
    // Excel would otherwise turn an answer such as 1-2 into a date.
    format_set_num_format(shaded, "@");
    TableColumns contents;
    for (const PackColumn& column : columns) {
        const auto at = static_cast<lxw_col_t>(contents.size());
        contents.push_back(column.content);
        lxw_row_col_options options{.hidden = static_cast<std::uint8_t>(&column == &columns.back())};
        checkWritten(
            worksheet_set_column_opt(sheet, at, at, column.width, column.isForCoder ? shaded : plain, &options));
        if (column.isForCoder && !rows.empty())
            offerAnswers(sheet, at, static_cast<lxw_row_t>(std::min<std::size_t>(rows.size(), LXW_ROW_MAX - 1)), column,
                         listSheet);
    }
    std::vector<double> widths;
    for (auto column = columns.begin(); !column->isForCoder; ++column)
        widths.push_back(column->width);
    workbook.writeTable(sheet, contents, rows, progress, widths);
    workbook.copyTo(file);
}

} // namespace tiebreak
