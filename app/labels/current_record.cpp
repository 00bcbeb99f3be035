#include "app/labels/current_record.h"

#include "app/base/json/repair.h"
#include "app/labels/splice.h"

namespace tiebreak {

std::string withCurrentLabels(const Snapshot& snapshot, Row row, const std::string& record)
{
    const RecordLabels& labels = snapshot.labels.at(row);
    if (!labels.has(WriteState::Unwritten) && !labels.has(WriteState::EditedElsewhere))
        return asUtf8(record);
    try {
        return spliceLabels(asUtf8(record), labels, {WriteState::Unwritten, WriteState::EditedElsewhere}).record;
    } catch (const Error& error) {
        const Location location = snapshot.index->locate(row);
        throw Error(Problem{snapshot.index->files()[location.file].path, location.line, error.message()}.located());
    }
}

std::string currentRecord(const Snapshot& snapshot, Row row)
{
    const std::string record = snapshot.index->read(row);
    try {
        return withCurrentLabels(snapshot, row, record);
    } catch (const Error&) {
        // The record is still worth showing. Write-back reports why its labels cannot be inserted.
        return asUtf8(record);
    }
}

} // namespace tiebreak
