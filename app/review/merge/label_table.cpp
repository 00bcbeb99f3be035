#include "app/review/merge/label_table.h"

#include "app/base/parallel.h"
#include "app/base/text.h"
#include "app/codebook/decision_words.h"
#include "app/labels/entry.h"
#include "app/labels/messages.h"
#include "app/labels/renaming.h"
#include "app/query/catalog.h"
#include "app/query/rater_fields.h"
#include "app/review/merge/plain_table.h"
#include "app/review/merge/table_messages.h"
#include "app/source/formats/table_records.h"

namespace tiebreak {
namespace {

constexpr std::size_t mostTableRows = 500000;
constexpr std::string_view kindSuffix = ".kind";

/// A table from before an amendment has the question under another name, or in several columns.
std::vector<std::string> columnNamesOf(const Question& question)
{
    std::vector<std::string> names = question.names();
    names.insert(names.end(), question.past.mergedNames.begin(), question.past.mergedNames.end());
    return names;
}

/// One rater's cells in a row.
struct Cells {
    const PlainRow& row;
    std::string prefix;
    bool isOfPack = false;

    const Json& operator[](const std::string& key) const { return row.cell(prefix + key); }
    std::string text(const std::string& key) const { return row.text(prefix + key); }
    std::vector<std::string> columnsOf(const Question& question) const
    {
        std::vector<std::string> names = columnNamesOf(question);
        std::erase_if(names, [&](const std::string& name) { return (*this)[name].is_null(); });
        return names;
    }
};

Answer answerInCell(const Question& question, const Json& cell)
{
    if (const auto answer = answerFromJson(question, toText(cell)))
        return *answer;
    const QString text = toQString(cell.is_structured() ? toText(cell) : scalarText(cell)).trimmed();
    if (text.isEmpty() || isMissingWord(text.toStdString()) ||
        (question.kind == QuestionKind::Flag && isUndecided(text.toStdString()) &&
         !question.findClass(text.toStdString())))
        return {};
    if (question.kind != QuestionKind::Multi)
        return Answer::only(question.classes.size(), requireClass(question, text));

    QStringList names = question.classNamesIn(text);
    if (cell.is_array()) {
        names.clear();
        for (const Json& item : cell)
            names << toQString(scalarText(item)).trimmed();
    }
    Answer answer(question.classes.size(), Verdict::No);
    if (text.compare(toQString(noClass), Qt::CaseInsensitive) == 0 ||
        question.allNoneLabels.contains(text, Qt::CaseInsensitive))
        return answer;
    for (const QString& name : std::as_const(names))
        answer.set(requireClass(question, name), Verdict::Yes);
    return answer;
}

/// Throws Error if the cells do not make a valid label.
Form formInCells(const Codebook& codebook, const Cells& cells)
{
    Form form = Form::blank(codebook);
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        const Question& question = codebook.questions[index];
        Answer& answer = form.responses[index].answer;
        for (const std::string& column : cells.columnsOf(question))
            answer = joinedAnswer(question, answer, answerInCell(question, cells[column]));
        if (const std::string via = cells.text(question.key + ".via"); via.starts_with("taken:"))
            form.responses[index].via = via.substr(via.find(':') + 1);
    }
    const std::string confidence = cells.text("confidence");
    form.confidence = parseConfidence(confidence);
    // A model's confidence as a number has no place in a label.
    if (!form.confidence && !confidence.empty() && !parseNumber(confidence) && !isMissingWord(confidence))
        throw Error(msg::invalidConfidence(confidence));
    form.reason = toQString(cells.text(cells.isOfPack && cells["reason"].is_null() ? "note" : "reason"));
    if (const Message rule = brokenRule(codebook, form); !rule.isEmpty())
        throw Error(rule);
    applyConditions(codebook, form);
    return form;
}

/// Returns the rater's id as `direct_labels` spells it. Throws UsageError.
std::string raterIdOf(const Snapshot& snapshot, const QString& typed, bool isModel)
{
    const std::string name = typed.simplified().toStdString();
    if (name.starts_with(curatorPrefix))
        return curatorId(snapshot.curatorName(toQString(personIn(name))));
    const auto& known = snapshot.labels.raterIds();
    const auto namesake = std::ranges::find(known, caseFolded(name), caseFolded);
    if (isModel && name.starts_with(adjudicatorPrefix))
        throw UsageError(msg::raterNameTaken(typed));
    if (isModel)
        return namesake == known.end() ? name : *namesake;
    if (snapshot.codebook().findTeacher(name) || (namesake != known.end() && !known.contains(curatorId(typed))))
        throw UsageError(msg::raterIsModel(typed));
    return curatorId(snapshot.curatorName(typed));
}

QStringList questionsWithoutColumn(const Snapshot& snapshot, const PlainTable& table)
{
    QStringList keys;
    for (QuestionIndex index = 0; index < snapshot.asked.size(); ++index) {
        const Question& question = snapshot.codebook().questions[index];
        if (snapshot.asked[index] && !question.condition && !question.isOptional &&
            std::ranges::none_of(question.names(), [&](const std::string& name) { return table.has(name); }))
            keys << toQString(question.key);
    }
    return keys;
}

/// Whether the table is a workbook that Tiebreak made for a coder.
bool isPack(const PlainTable& table)
{
    return table.has("codebook_edition");
}

bool hasRaters(const PlainTable& table)
{
    const auto namesRater = [](const PlainRow& row) { return !row.text("rater").empty(); };
    return isPack(table) ? std::ranges::any_of(table.rows, namesRater) : table.has("rater");
}

/// An adjudication cannot be rebuilt from a table, which does not say what it was based on.
std::vector<std::string> exportedRatersIn(const Codebook& codebook, const PlainTable& table)
{
    std::vector<std::string> exported;
    for (const auto& [folded, column] : table.columns) {
        if (!folded.ends_with(kindSuffix) || folded.starts_with("adjudicated-") || folded != caseFolded(column))
            continue;
        const std::string prefix = column.substr(0, column.rfind('.') + 1);
        const auto isAnswered = [&](const Question& question) {
            return std::ranges::any_of(columnNamesOf(question),
                                       [&](const std::string& name) { return table.has(prefix + name); });
        };
        if (std::ranges::any_of(codebook.questions, isAnswered))
            exported.push_back(prefix.substr(0, prefix.size() - 1));
    }
    return exported;
}

/// A coder who is given a workbook without a name in it writes theirs once, and not in every row.
QString soleCoderOf(const PlainTable& table)
{
    std::set<std::string> names;
    for (const PlainRow& row : isPack(table) ? std::span(table.rows) : std::span<const PlainRow>())
        names.insert(row.text("rater"));
    names.erase("");
    return names.size() == 1 ? toQString(*names.begin()) : QString();
}

class TableReader {
public:
    TableReader(const Snapshot& snapshot, const MergeRequest& request, std::string idColumn)
        : snapshot_(snapshot), request_(request), idColumn_(std::move(idColumn))
    {
    }

    void add(const Cells& cells, const QString& rater, bool isModel)
    {
        const Codebook& codebook = snapshot_.codebook();
        const auto isBlankIn = [&](const Question& question, const std::string& column) {
            const std::string text = cells.text(column);
            const bool isOpen =
                text.empty() || isMissingWord(text) || (question.kind == QuestionKind::Flag && isUndecided(text));
            return !cells[column].is_structured() && isOpen && (text.empty() || !question.findClass(text));
        };
        const auto isBlank = [&](const Question& question) {
            return std::ranges::all_of(cells.columnsOf(question),
                                       [&](const std::string& column) { return isBlankIn(question, column); });
        };
        if (std::ranges::all_of(codebook.questions, isBlank))
            return;
        IncomingLabel& incoming = labels.emplace_back(
            IncomingLabel{{cells.row.text(idColumn_)}, rater.toStdString(), {}, {}, {cells.row.file, cells.row.line}});
        try {
            if (rater.isEmpty())
                throw Error(msg::rowNamesNoRater());
            incoming.raterId = idOfRater(rater, isModel || request_.isModel || cells.text("kind") == "model");
            if (const auto revision = parseNumber(cells.text("revision")))
                incoming.revision = static_cast<Revision>(std::clamp(*revision, 0.0, 1e15));
            incoming.label = makeLabel(codebook,
                                       {.raterId = incoming.raterId,
                                        .revision = incoming.revision.value_or(1),
                                        .form = formInCells(codebook, cells),
                                        .labeledAt = cells.text("labeled_at"),
                                        .sawPredictions = sawPredictions(cells, incoming),
                                        .edition = toQString(cells.text("codebook_edition")).toUInt()},
                                       nullptr);
        } catch (const Error& error) {
            incoming.origin.message = error.message();
        }
    }

    /// Takes the columns that Tiebreak's own export has for this rater.
    void addExported(const PlainRow& row, const std::string& rater)
    {
        const bool isDirect = caseFolded(rater).starts_with("direct-") && row.text(rater + ".kind") == "model";
        add({row, rater + '.'}, toQString(isDirect ? rater.substr(rater.find('-') + 1) : rater), false);
    }

    std::vector<IncomingLabel> labels;

private:
    /// A workbook shows no predictions, so its coder saw them only if this review has shown them.
    std::optional<bool> sawPredictions(const Cells& cells, const IncomingLabel& label) const
    {
        const std::optional<Row> row =
            cells.isOfPack && isPerson(label.raterId) ? snapshot_.index->ids().find(label.record.id) : std::nullopt;
        return row ? snapshot_.labels.at(*row).seenBy.contains(personIn(label.raterId))
                   : parseBoolean(cells.text("saw_predictions"));
    }

    const std::string& idOfRater(const QString& typed, bool isModel)
    {
        std::string& known = raterIds_[{typed, isModel}];
        if (known.empty())
            known = raterIdOf(snapshot_, typed, isModel);
        return known;
    }

    const Snapshot& snapshot_;
    const MergeRequest& request_;
    std::string idColumn_;
    std::map<std::pair<QString, bool>, std::string> raterIds_;
};

} // namespace

bool isLabelTable(const Codebook& codebook, const std::vector<Json>& firstRows)
{
    bool hasAnswers = false;
    for (const Json& row : firstRows) {
        if (member(row, "direct_labels").is_array())
            return false;
        // The first references of an exported RIS file may be unlabeled, and so show no answers yet.
        hasAnswers = hasAnswers || (row.contains("ris") && row.contains("id"));
        for (const auto& item : row.items())
            hasAnswers = hasAnswers || codebook.findQuestion(trimmed(item.key())) ||
                         codebook.findQuestion(headingAsKey(item.key())) ||
                         headingAsKey(item.key()).ends_with(kindSuffix);
    }
    return hasAnswers;
}

Incoming readLabelTable(const Snapshot& snapshot, const MergeRequest& request, const Progress& progress)
{
    PlainTable table = readPlainTable(request.path, mostTableRows, progress);
    const std::string& idField = snapshot.codebook().idField;
    if (!table.has("id") && !table.has(idField))
        throw Error(msg::noIdColumn(request.path));

    const std::vector<std::string> exported = exportedRatersIn(snapshot.codebook(), table);
    // In a table of predictions, a column named `model` does not always name the rater.
    const bool namesModels = request.rater.isEmpty() && !table.has("rater") && table.has("model");
    const bool namesRaters = !exported.empty() || namesModels || hasRaters(table);
    const QString soleCoder = soleCoderOf(table);
    if (!namesRaters && !request.rater.trimmed().isEmpty())
        raterIdOf(snapshot, request.rater, request.isModel);

    const auto readRows = [&](std::size_t begin, std::size_t end) {
        progress.throwIfCanceled();
        TableReader reader(snapshot, request, table.has("id") ? "id" : idField);
        for (std::size_t at = begin; at < end; ++at) {
            const PlainRow row = std::move(table.rows[at]);
            for (const std::string& rater : exported)
                reader.addExported(row, rater);
            const QString named =
                soleCoder.isEmpty() ? toQString(row.text(namesModels ? "model" : "rater")) : soleCoder;
            if (exported.empty())
                reader.add({row, {}, isPack(table)}, named.isEmpty() ? request.rater : named, namesModels);
        }
        return std::move(reader.labels);
    };
    std::vector<IncomingLabel> labels;
    labels.reserve(table.rows.size());
    for (std::vector<IncomingLabel>& some : mapRanges(table.rows.size(), readRows))
        std::ranges::move(some, std::back_inserter(labels));
    if (!namesRaters && request.rater.trimmed().isEmpty() && !labels.empty())
        throw RaterNeeded(msg::tableNamesNoRater(request.path));
    return {std::move(labels), table.skipped,
            exported.empty() ? questionsWithoutColumn(snapshot, table) : QStringList()};
}

} // namespace tiebreak
