#include "app/output/export/json_export.h"

#include "app/base/json/members.h"
#include "app/base/json/repair.h"
#include "app/base/json/structure.h"
#include "app/labels/current_record.h"

namespace tiebreak {
namespace {

std::string withText(std::string_view object, std::string_view path, const std::string& text)
{
    Members members(object);
    const std::size_t dot = path.find('.');
    const std::string_view head = path.substr(0, dot);
    const bool isNested = dot != std::string_view::npos && !members.contains(path) && members[head].starts_with('{');
    const std::string value = isNested ? withText(members[head], path.substr(dot + 1), text) : toJsonString(text);
    members.set(isNested ? head : path, value);
    return members.toJson();
}

} // namespace

void forEachRecord(const Snapshot& snapshot, const Rows& rows, const Progress& progress,
                   const std::function<void(const std::string&)>& visit)
{
    RecordReader reader(*snapshot.index);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        progress.step(at, rows.size());
        const std::string record = withCurrentLabels(snapshot, rows[at], reader.read(rows[at]));
        const StoredAbstract* stored = snapshot.storedAbstract(rows[at]);
        visit(stored ? withText(repairJson(record).text, snapshot.codebook().textField, stored->text) : record);
    }
}

void writeJsonLines(const Snapshot& snapshot, const Rows& rows, AtomicFile& file, const Progress& progress)
{
    forEachRecord(snapshot, rows, progress, [&](const std::string& record) {
        file.write(withoutLineBreaks(record));
        file.write("\n");
    });
}

void writeJsonArray(const Snapshot& snapshot, const Rows& rows, AtomicFile& file, const Progress& progress)
{
    std::string_view lead = "\n";
    file.write("[");
    forEachRecord(snapshot, rows, progress, [&](const std::string& record) {
        file.write(std::exchange(lead, ",\n"));
        file.write(record);
    });
    file.write("\n]\n");
}

} // namespace tiebreak
