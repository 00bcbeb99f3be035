#include "app/output/export/export_codebook.h"

#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "app/metacan/policy.h"
#include "app/output/export/training_set.h"
#include "app/source/dialects/dialect.h"
#include "app/source/formats/table_records.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

constexpr std::array roleKeys{"title", "text", "doi", "keywords", "year"};

void readAsList(Json& root, const std::string& path)
{
    Json& field = root["fields"][path];
    if (field.is_string())
        field = Json{{"label", field}};
    field["separator"] = ";";
}

/// A table spreads a vector of scores over named columns, and only an answer's own column tells "none" from no answer.
void pointAtColumns(Json& paths, const Question& question, const std::string& teacher)
{
    const std::string column = teacher + '.' + question.key;
    if (paths.contains("scores") && question.kind != QuestionKind::Flag && member(paths, "scores_are") != "confidence")
        paths["scores"] = column + ".{class}";
    if (paths.contains("answer") && question.kind == QuestionKind::Multi)
        paths["answer"] = column;
}

void adaptToTable(Json& root, const Snapshot& snapshot, ExportFormat format)
{
    const Codebook& codebook = snapshot.codebook();
    root.erase("id");
    for (const char* key : roleKeys) {
        if (root.contains(key) && format != ExportFormat::Parquet)
            root[key] = keyOfHeading(scalarText(root[key]));
    }
    for (const std::string& path : snapshot.index->table().sourceFields()) {
        if (snapshot.index->table().column(path).isList)
            readAsList(root, path);
    }
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        const Question& question = codebook.questions[index];
        Json& entry = root["questions"][index];
        pointAtColumns(entry, question, "{teacher}");
        if (entry.contains("scored_classes")) {
            const Json classes = entry["classes"];
            entry["scored_classes"] =
                Json(classes.begin(), classes.end() - static_cast<std::ptrdiff_t>(question.unscoredCount));
        }
        for (TeacherIndex at = 0; at < codebook.teachers.size(); ++at) {
            const Teacher& teacher = codebook.teachers[at];
            if (teacher.hasOwnPaths && root["teachers"][at]["paths"].contains(question.key))
                pointAtColumns(root["teachers"][at]["paths"][question.key], question, teacher.key);
            if (question.kind == QuestionKind::Multi && !question.paths[at].answer.empty())
                readAsList(root, teacher.key + '.' + question.key);
        }
    }
}

void dropRoles(Json& root)
{
    for (const char* key : roleKeys)
        root.erase(key);
    root.erase("id");
}

void dropPredictions(Json& root)
{
    for (const char* key : {"teachers", "policy", "aliases", "nests", "fields", "blind_fields"})
        root.erase(key);
    root["show"] = parseJson(builtInCodebook("screening")->text)["show"];
    for (Json& question : root["questions"]) {
        for (const char* key : {"scores", "scores_are", "scores_elsewhere", "scored_classes", "answer", "candidate"})
            question.erase(key);
    }
}

/// RIS holds references, and the final answers as keywords. Those come back as earlier decisions.
void adaptToRis(Json& root, bool isBlind)
{
    dropRoles(root);
    if (isBlind)
        return;
    dropPredictions(root);
    for (Json& question : root["questions"])
        question["earlier"] = std::string(annotatedKey) + '.' + scalarText(question["key"]);
}

} // namespace

std::string codebookOfExport(const Snapshot& snapshot, ExportFormat format, const QString& packFor)
{
    Json root = parseJson(snapshot.codebookText());
    if (!packFor.isEmpty())
        root["pack_for"] = packFor.toStdString();
    for (QuestionIndex index = 0; index < snapshot.asked.size(); ++index) {
        if (snapshot.asked[index] != snapshot.codebook().questions[index].isAskedAtFirst)
            root["questions"][index]["asked"] = static_cast<bool>(snapshot.asked[index]);
    }
    if (isTable(format))
        adaptToTable(root, snapshot, format);
    else if (format == ExportFormat::Ris)
        adaptToRis(root, snapshot.index->isBlind());
    return root.dump(2) + '\n';
}

std::string codebookOfTrainingSet(const Snapshot& snapshot)
{
    const Codebook& codebook = snapshot.codebook();
    Json root = parseJson(snapshot.codebookText());
    dropRoles(root);
    dropPredictions(root);
    root["text"] = "text";
    root["title"] = "text";
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        root["questions"][index]["earlier"] = trainingColumnOf(codebook, index);
        if (codebook.questions[index].kind == QuestionKind::Multi)
            readAsList(root, trainingColumnOf(codebook, index));
    }
    return root.dump(2) + '\n';
}

bool needsNoCodebook(const Snapshot& snapshot, ExportFormat format)
{
    return format == ExportFormat::Labels ||
           parseJson(codebookOfExport(snapshot, format)) == parseJson(builtInCodebook(toQString(metacan::name))->text);
}

} // namespace tiebreak
