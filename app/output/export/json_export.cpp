#include "app/output/export/json_export.h"

#include "app/base/json/structure.h"
#include "app/labels/current_record.h"

namespace tiebreak {

void forEachRecord(const Snapshot& snapshot, const Rows& rows, const Progress& progress,
                   const std::function<void(const std::string&)>& visit)
{
    RecordReader reader(*snapshot.index);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        progress.step(at, rows.size());
        visit(withCurrentLabels(snapshot, rows[at], reader.read(rows[at])));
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
