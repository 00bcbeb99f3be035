#include "app/export/json_export.h"

#include "app/json/repair.h"
#include "app/json/structure.h"
#include "app/labels/splice.h"

namespace tiebreak {
namespace {

std::string withCurrentLabels(const Snapshot& snapshot, Row row, const std::string& record)
{
    const RecordLabels& labels = snapshot.labels.at(row);
    if (!labels.has(WriteState::Unwritten) && !labels.has(WriteState::EditedElsewhere))
        return asUtf8(record);
    try {
        return spliceLabels(asUtf8(record), labels, {WriteState::Unwritten, WriteState::EditedElsewhere}).record;
    } catch (const Error& error) {
        const Location location = snapshot.index->locate(row);
        throw Error(Problem{snapshot.index->files()[location.file].path, location.line, error.message()}.toString());
    }
}

} // namespace

void forEachRecord(const Snapshot& snapshot, const Rows& rows, const Progress& progress,
                   const std::function<void(const std::string&)>& visit)
{
    RecordReader reader(*snapshot.index);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        progress.step(at, rows.size());
        visit(withCurrentLabels(snapshot, rows[at], reader.read(rows[at])));
    }
}

std::string currentRecord(const Snapshot& snapshot, Row row)
{
    const std::string record = snapshot.index->read(row);
    try {
        return withCurrentLabels(snapshot, row, record);
    } catch (const Error&) {
        // It is still worth reading; write-back reports why its labels cannot go in.
        return asUtf8(record);
    }
}

void writeJsonLines(const Snapshot& snapshot, const Rows& rows, AtomicFile& file, const Progress& progress)
{
    forEachRecord(snapshot, rows, progress, [&](const std::string& record) {
        file.write(record.find_first_of("\r\n") == notFound ? record : withoutLineBreaks(record));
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
