#include "app/output/export/training_set.h"

#include "app/base/csv_text.h"
#include "app/base/hash.h"
#include "app/base/json/json.h"
#include "app/base/text.h"
#include "app/labels/reference.h"

#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace tiebreak {
namespace {

std::vector<std::string> chosenKeys(const Question& question, const Answer& answer)
{
    std::vector<std::string> keys;
    for (const ClassIndex index : answer.chosen())
        keys.push_back(question.classes[index].key);
    return keys;
}

Rows sampledRows(const Snapshot& snapshot)
{
    Rows rows;
    if (!snapshot.samples.empty()) {
        snapshot.labels.forEach([&](Row row, const RecordLabels& labels) {
            if (!labels.samples.empty())
                rows.push_back(row);
        });
    }
    return rows;
}

} // namespace

TrainingSet::TrainingSet(SnapshotPtr snapshot, const Rows& rows, TrainingOptions options, const Progress& progress)
    : snapshot_(std::move(snapshot)),
      options_(options),
      reference_(snapshot_->reference()),
      copies_(snapshot_->index->rowCount())
{
    const std::size_t questionCount = snapshot_->codebook().questions.size();
    const auto countQuestions = [&](const auto& holds) {
        Count count = 0;
        for (QuestionIndex question = 0; question < questionCount; ++question)
            count += holds(question) ? 1 : 0;
        return count;
    };
    for (const Row row : rows) {
        progress.throwIfCanceled();
        if (countQuestions(
                [&](QuestionIndex question) { return referenceAnswer(*snapshot_, row, question).isAnswered(); }) > 0)
            rows_.push_back(row);
    }
    summary_.withoutLabel = rows.size() - rows_.size();

    const Groups works = snapshot_->pairings->duplicates(progress).atWorst();
    for (Row row = 0; row < copies_.size(); ++row)
        copies_[row] = works.firstOf(row);
    const Rows sampled = sampledRows(*snapshot_);
    Rows compared = rows_;
    compared.insert(compared.end(), sampled.begin(), sampled.end());
    joinCopies(compared, progress);
    std::unordered_set<Row> sampledWorks;
    for (const Row row : sampled)
        sampledWorks.insert(firstCopyOf(row));

    std::erase_if(rows_, [&](Row row) {
        const bool isSampled = sampledWorks.contains(firstCopyOf(row));
        summary_.sampled += isSampled ? 1 : 0;
        if (isSampled && !options_.withSamples)
            return true;
        const Count taken = countQuestions([&](QuestionIndex question) { return isTaken(row, question); });
        summary_.taken += taken;
        return taken > 0 &&
               countQuestions([&](QuestionIndex question) { return label(row, question).isAnswered(); }) == 0;
    });
}

/// A model sees only the text, so two records with one text are copies whatever their DOIs and years say.
void TrainingSet::joinCopies(const Rows& rows, const Progress& progress)
{
    std::unordered_map<std::uint64_t, Row> firstWithText;
    firstWithText.reserve(rows.size());
    for (const Row row : rows) {
        progress.throwIfCanceled();
        if (const std::string text = folded(trainingText(*snapshot_, row)); !text.empty()) {
            const auto [earlier, later] = std::minmax(
                {firstCopyOf(row), firstCopyOf(firstWithText.try_emplace(hashBytes(text), row).first->second)});
            copies_[later] = earlier;
        }
    }
}

Row TrainingSet::firstCopyOf(Row row) const
{
    while (copies_[row] != row)
        row = copies_[row];
    return row;
}

bool TrainingSet::isTaken(Row row, QuestionIndex question) const
{
    return isMachine(snapshot_->codebook(), originOf(snapshot_->labels.at(row), reference_, question));
}

Answer TrainingSet::label(Row row, QuestionIndex question) const
{
    return options_.withTaken || !isTaken(row, question) ? referenceAnswer(*snapshot_, row, question) : Answer();
}

TableColumns TrainingSet::columns() const
{
    const Codebook& codebook = snapshot_->codebook();
    TableColumns columns{{"id", [this](Row row) { return snapshot_->index->id(row); }},
                         {"text", [this](Row row) { return trainingText(*snapshot_, row); }}};
    for (QuestionIndex question = 0; question < codebook.questions.size(); ++question) {
        columns.push_back({trainingColumnOf(codebook, question), [this, &codebook, question](Row row) {
                               const Answer answer = label(row, question);
                               std::string cell;
                               for (const std::string& key : chosenKeys(codebook.questions[question], answer))
                                   cell.append(cell.empty() ? "" : "; ").append(key);
                               return cell.empty() && answer.isAnswered() ? std::string(noClass) : cell;
                           }});
    }
    return columns;
}

std::string TrainingSet::toJson(Row row) const
{
    const Codebook& codebook = snapshot_->codebook();
    Json record{{"id", snapshot_->index->id(row)}, {"text", trainingText(*snapshot_, row)}};
    for (QuestionIndex question = 0; question < codebook.questions.size(); ++question) {
        const Answer answer = label(row, question);
        const std::vector<std::string> keys = chosenKeys(codebook.questions[question], answer);
        Json& cell = record[trainingColumnOf(codebook, question)];
        if (answer.isAnswered() && codebook.questions[question].kind == QuestionKind::Multi)
            cell = keys;
        else if (!keys.empty())
            cell = keys.front();
    }
    return toText(record);
}

TrainingSummary TrainingSet::summary(const std::vector<Rows>& files) const
{
    const Codebook& codebook = snapshot_->codebook();
    TrainingSummary summary = summary_;
    for (const Row row : rows_) {
        const std::string text = trainingText(*snapshot_, row);
        summary.withoutText += text.empty() ? 1 : 0;
        summary.guarded += withFormulaGuard(text).size() > text.size() ? 1 : 0;
    }
    for (const QuestionIndex question : codebook.displayOrder) {
        const std::size_t classCount = codebook.questions[question].classes.size();
        std::vector counts(classCount + 1, std::vector<Count>(files.size()));
        bool hasLabels = false;
        for (std::size_t file = 0; file < files.size(); ++file) {
            for (const Row row : files[file]) {
                const Answer answer = label(row, question);
                const std::vector<ClassIndex> chosen = answer.chosen();
                hasLabels = hasLabels || answer.isAnswered();
                counts.back()[file] += answer.isAnswered() && chosen.empty() ? 1 : 0;
                for (const ClassIndex index : chosen)
                    ++counts[index][file];
            }
        }
        for (ClassIndex index = 0; hasLabels && index < classCount; ++index)
            summary.classes.push_back({{question, index}, counts[index]});
        if (hasLabels && codebook.questions[question].kind == QuestionKind::Multi)
            summary.classes.push_back({{question}, counts.back()});
    }
    return summary;
}

std::string trainingText(const Snapshot& snapshot, Row row)
{
    const Codebook& codebook = snapshot.codebook();
    std::string title = codebook.titleField == codebook.textField ? std::string() : snapshot.index->title(row);
    const std::string abstract = snapshot.abstract(row);
    if (title.empty() || abstract.empty())
        return title + abstract;
    return title.append(std::string_view(".?!").find(title.back()) == std::string_view::npos ? ". " : " ")
        .append(abstract);
}

std::string trainingColumnOf(const Codebook& codebook, QuestionIndex question)
{
    std::string name = codebook.questions[question].key;
    while (name == "id" || name == "text" || codebook.findQuestion(name).value_or(question) != question)
        name += '_';
    return name;
}

} // namespace tiebreak
