#pragma once

#include <QLoggingCategory>

/// The log is for developers, in English, and off unless QT_LOGGING_RULES="tiebreak.*=true" turns it on. It may name
/// files and count things, but never holds a record's text or a note.

namespace tiebreak {

Q_DECLARE_LOGGING_CATEGORY(sourceLog)
Q_DECLARE_LOGGING_CATEGORY(cacheLog)
Q_DECLARE_LOGGING_CATEGORY(storeLog)
Q_DECLARE_LOGGING_CATEGORY(backupLog)
Q_DECLARE_LOGGING_CATEGORY(writeBackLog)
Q_DECLARE_LOGGING_CATEGORY(teamLog)

} // namespace tiebreak
