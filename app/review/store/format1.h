#pragma once

#include "app/review/store/database.h"
#include "app/review/store/file_header.h"

/// Reads review files of format 1 as if they held events. The events take their ids from their content, so two copies
/// of one old file still merge without doubles.
namespace tiebreak::format1 {

FileHeader readHeader(const Database& database);
/// Throws DamagedFile if a checksum is wrong, unless `isSalvaging`.
EventLog readLog(const Database& database, bool isSalvaging);
/// The events about the review as a whole. This is quick, and checks nothing.
Events readSettings(const Database& database);
std::vector<RecordIdentity> latestRecords(const Database& database, int most);

} // namespace tiebreak::format1
