#include "app/output/export/table_columns.h"

#include "app/base/json/json.h"
#include "app/base/json/members.h"
#include "app/base/json/repair.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/output/messages.h"
#include "app/query/rater_fields.h"
#include "app/query/record_fields.h"
#include "app/source/dialects/dialect.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

/// Gives numbers as the record spells them, which the index does not keep.
class WrittenNumbers {
public:
    explicit WrittenNumbers(IndexPtr index) : index_(std::move(index)), reader_(*index_) {}

    /// Returns nothing unless the field is a number, a text or a list of numbers.
    std::optional<std::string> at(Row row, const std::string& path)
    {
        if (std::exchange(row_, row) != row) {
            record_ = repairJson(reader_.read(row)).text;
            members_.emplace(record_);
        }
        const std::string_view value = valueIn(members_.value(), path);
        if (value.starts_with('"'))
            return std::string(trimmed(Members::textOf(value)));
        if (!value.starts_with('['))
            return parseNumber(value) ? std::optional<std::string>(value) : std::nullopt;
        std::string joined;
        for (const Child& item : childrenOf(value, 0)) {
            if (!parseNumber(item.value.in(value)))
                return std::nullopt;
            joined.append(joined.empty() ? "" : "; ").append(item.value.in(value));
        }
        return joined;
    }

private:
    static std::string_view valueIn(const Members& object, std::string_view path)
    {
        const std::size_t dot = path.find('.');
        return dot == notFound || object.contains(path)
                   ? object[path]
                   : valueIn(Members(object[path.substr(0, dot)]), path.substr(dot + 1));
    }

    IndexPtr index_;
    RecordReader reader_;
    std::optional<Row> row_;
    std::string record_;
    std::optional<Members> members_;
};

using ColumnKind = TableColumn::Kind;

class ColumnList {
public:
    explicit ColumnList(SnapshotPtr snapshot) : snapshot_(std::move(snapshot)) {}

    void add(std::string name, std::function<std::string(Row)> cell, ColumnKind kind = ColumnKind::Text)
    {
        while (!names_.insert(name).second)
            name += '_';
        columns_.push_back({std::move(name), std::move(cell), kind});
    }

    void add(const std::string& name, const Field& field)
    {
        add(
            name, [field](Row row) { return field.text(row); },
            field.role == FieldRole::Score || field.role == FieldRole::Gap ? ColumnKind::Fraction : ColumnKind::Text);
    }

    void addAnswers(const Rater& rater)
    {
        for (QuestionIndex index = 0; index < questions().size(); ++index) {
            const Question& question = questions()[index];
            const std::string name = rater.name + '.' + question.key;
            add(name, answerField(snapshot_, index, rater));
            if (isPerson(rater.raterId))
                addOfLabel(name + ".via", rater, [snapshot = snapshot_, index](const Label& label) {
                    return viaOf(snapshot->codebook(), label.form, index);
                });
            for (ClassIndex scored = 0; rater.kind == RaterKind::Teacher && scored < question.scoreCount(); ++scored) {
                add(name + '.' + (question.kind == QuestionKind::Flag ? "score" : question.classes[scored].key),
                    scoreField(snapshot_, index, scored, rater));
            }
        }
    }

    void addCircumstances(const Rater& rater)
    {
        addOfLabel(rater.name + ".kind", rater,
                   [](const Label& label) { return isPerson(label.raterId) ? "human" : "model"; });
        addOfLabel(rater.name + ".confidence", rater, [](const Label& label) {
            return std::string(label.form.confidence ? keyOf(*label.form.confidence) : "");
        });
        addOfLabel(rater.name + ".reason", rater, [](const Label& label) { return label.form.reason.toStdString(); });
        addOfLabel(rater.name + ".labeled_at", rater, [](const Label& label) { return label.labeledAt; });
        if (rater.kind == RaterKind::Model)
            return;
        addOfLabel(
            rater.name + ".revision", rater, [](const Label& label) { return std::to_string(label.revision); },
            ColumnKind::AsWritten);
        addOfLabel(
            rater.name + ".saw_predictions", rater,
            [](const Label& label) { return label.sawPredictions ? toText(*label.sawPredictions) : std::string(); },
            ColumnKind::AsWritten);
        if (rater.kind == RaterKind::Adjudicator)
            addOfLabel(
                rater.name + ".resolved", rater, [](const Label& label) { return toText(label.ruling.resolved); },
                ColumnKind::AsWritten);
    }

    void addDisagreement()
    {
        add("split", splitsField(snapshot_));
        for (QuestionIndex index = 0; index < questions().size(); ++index)
            add("gap." + questions()[index].key, gapField(snapshot_, index));
    }

    TableColumns take() { return std::move(columns_); }

private:
    const std::vector<Question>& questions() const { return snapshot_->codebook().questions; }

    static std::string viaOf(const Codebook& codebook, const Form& form, QuestionIndex question)
    {
        if (!form.answer(question).isAnswered())
            return {};
        if (!applies(codebook, form, question))
            return "implied";
        return form.responses[question].via.empty() ? "chosen" : "taken:" + form.responses[question].via;
    }

    void addOfLabel(const std::string& name, const Rater& rater, const std::function<std::string(const Label&)>& cell,
                    ColumnKind kind = ColumnKind::Text)
    {
        add(
            name,
            [snapshot = snapshot_, raterId = rater.raterId, cell](Row row) {
                const LabelPtr label = snapshot->labels.at(row).labelOf(raterId);
                return label ? cell(*label) : std::string();
            },
            kind);
    }

    SnapshotPtr snapshot_;
    std::set<std::string> names_;
    TableColumns columns_;
};

/// If the source is an exported table itself, its columns of answers are out of date, and are written anew.
std::vector<std::string> fieldsToExport(const Snapshot& snapshot)
{
    const Table& table = snapshot.index->table();
    std::vector<std::string> paths = table.sourceFields();
    if (snapshot.hasAbstracts && std::ranges::count(paths, snapshot.codebook().textField) == 0)
        paths.push_back(snapshot.codebook().textField);
    const std::string first = '.' + snapshot.codebook().questions.front().key;
    if (!table.has("final" + first) && !table.has(std::string(exportedFinalKey) + first))
        return paths;
    std::erase_if(paths, [raters = snapshot.raters()](const std::string& path) {
        const auto ownsPath = [&](const Rater& rater) { return path.starts_with(rater.name + '.'); };
        return path == "split" || path.starts_with("gap.") || path.starts_with(exportedFinalKey) ||
               std::ranges::any_of(raters, ownsPath);
    });
    return paths;
}

} // namespace

TableColumns columnsNamed(TableColumns all, const QStringList& names)
{
    QStringList known;
    for (const TableColumn& column : all)
        known << toQString(column.name);
    TableColumns chosen;
    for (const QString& name : names) {
        if (!known.contains(name)) {
            const QString meant = name.contains('@') ? name.section('@', 1) + '.' + name.section('@', 0, 0) : name;
            throw UsageError(msg::noSuchColumn(name).followedBy(didYouMean(meant, known)));
        }
        chosen.push_back(all[known.indexOf(name)]);
    }
    return names.isEmpty() ? std::move(all) : std::move(chosen);
}

TableColumns tableColumns(const SnapshotPtr& snapshot, const TableColumns& afterId)
{
    ColumnList list(snapshot);
    list.add("id", idField(snapshot));
    for (const TableColumn& column : afterId)
        list.add(column.name, column.cell, column.kind);
    const auto written = std::make_shared<WrittenNumbers>(snapshot->index);
    for (const std::string& path : fieldsToExport(*snapshot)) {
        const Field field = sourceField(snapshot, path);
        const auto cell = [written, path, field](Row row) {
            const std::string text = field.text(row);
            return parseNumber(text.substr(0, text.find(';'))) ? written->at(row, path).value_or(text) : text;
        };
        list.add(path, cell, field.kind == ValueKind::Text || field.isList ? ColumnKind::Text : ColumnKind::AsWritten);
    }
    if (snapshot->index->isBlind()) {
        for (const QuestionIndex question : snapshot->codebook().displayOrder) {
            if (snapshot->asked[question])
                list.add(snapshot->codebook().questions[question].key, [](Row) { return std::string(); });
        }
        return list.take();
    }
    const std::vector<Rater> raters = snapshot->raters();
    list.addAnswers(raters.back());
    for (const Rater& rater : raters) {
        if (!rater.raterId.empty()) {
            list.addAnswers(rater);
            list.addCircumstances(rater);
        }
    }
    for (const Rater& rater : raters) {
        if (rater.isInRecords())
            list.addAnswers(rater);
    }
    if (snapshot->codebook().teachers.size() > 1)
        list.addDisagreement();
    return list.take();
}

} // namespace tiebreak
