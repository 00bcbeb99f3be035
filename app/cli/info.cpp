#include "app/base/text.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/query/catalog.h"
#include "app/query/selection.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

Json toJson(const QStringList& texts)
{
    Json list = Json::array();
    for (const QString& text : texts)
        list.push_back(text.toStdString());
    return list;
}

void runInfo(const Invocation& invocation)
{
    const std::unique_ptr<Review> review = invocation.open(Access::Read);
    const ReviewState state = review->state();
    const SnapshotPtr& snapshot = state.snapshot;
    const Index& index = *snapshot->index;
    Json json;
    std::vector<QStringList> rows;
    const auto addCount = [&](const char* key, const QString& label, std::size_t count) {
        json[key] = count;
        rows.push_back({label, QString::number(count)});
    };
    const auto addNames = [&](const char* key, const QString& label, const QStringList& names) {
        json[key] = toJson(names);
        rows.push_back({label, names.join(", ")});
    };

    addCount("records", Tr::tr("Records"), index.rowCount());
    addCount("files", Tr::tr("Files"), index.files().size());
    if (index.files().size() == 1) {
        const FileFacts facts = index.files().front().open()->facts();
        json["read_as"] = {{"format", facts.format.toStdString()},
                           {"encoding", facts.encoding.toStdString()},
                           {"delimiter", facts.delimiter.toStdString()},
                           {"sheet", facts.sheet.toStdString()}};
        rows.push_back({Tr::tr("Read as"), describe(facts)});
    }
    json["added"] = Json::array();
    for (const AddedFile& file : review->codebookChoice().added) {
        const QString found = file.findFrom(review->source());
        const QString path = found.isEmpty() ? file.path : found;
        json["added"].push_back(
            {{"file", path.toStdString()}, {"as", file.name.toStdString()}, {"missing", found.isEmpty()}});
        rows.push_back({Tr::tr("Added file"), file.name.isEmpty() ? path : Tr::tr("%1, as %2").arg(path, file.name)});
    }
    addCount("duplicates", Tr::tr("Have a duplicate"), snapshot->copies().groupedCount());
    const auto countOf = [&](LabelStatus status) {
        return snapshot->labels.count(status, index.codebook(), snapshot->asked);
    };
    addCount("labeled", Tr::tr("Labeled"), countOf(LabelStatus::Complete) + countOf(LabelStatus::Partial));
    addCount("partial", Tr::tr("Partly labeled"), countOf(LabelStatus::Partial));
    addCount("unwritten", Tr::tr("Not yet written back"), snapshot->labels.unwrittenRows().size());
    json["codebook"] = index.codebook().name.toStdString();
    rows.push_back({Tr::tr("Codebook"), index.codebook().name});
    addNames("questions", Tr::tr("Questions"), index.codebook().questionKeys());
    QStringList names;
    for (const Rater& rater : snapshot->raters())
        names << toQString(rater.name);
    addNames("raters", Tr::tr("Raters"), std::exchange(names, {}));
    for (const Field& field : allFields(snapshot)) {
        if (field.name == "duplicate" || field.name == "later_copy")
            continue;
        if (field.role == FieldRole::Id ||
            (field.role == FieldRole::Source && (!field.isProse || field.kind != ValueKind::Empty)))
            names << field.name;
    }
    addNames("fields", Tr::tr("Fields"), names);

    const std::vector<Problem> problems = state.problems();
    addCount("problem_count", Tr::tr("Problems"), state.problemCount());
    json["problems"] = Json::array();
    for (const Problem& problem : problems) {
        json["problems"].push_back({{"file", problem.file.toStdString()},
                                    {"line", problem.line},
                                    {"code", problem.message.code()},
                                    {"message", problem.message.text().toStdString()},
                                    {"skipped", problem.skipped}});
        rows.push_back({"", problem.toString()});
    }
    invocation.report(json, aligned(rows));
}

} // namespace

Command infoCommand()
{
    return {"info",
            Tr::tr("Count the records, and list their fields and problems."),
            {"SOURCE"},
            {},
            runInfo,
            "records, files, duplicates, labeled, partial, unwritten, codebook, questions, raters, fields, "
            "problem_count, problems (file, line, code, message, skipped)"};
}

} // namespace tiebreak::cli
