#include "app/base/logging.h"

namespace tiebreak {

Q_LOGGING_CATEGORY(sourceLog, "tiebreak.source", QtWarningMsg)
Q_LOGGING_CATEGORY(cacheLog, "tiebreak.cache", QtWarningMsg)
Q_LOGGING_CATEGORY(storeLog, "tiebreak.store", QtWarningMsg)
Q_LOGGING_CATEGORY(backupLog, "tiebreak.backup", QtWarningMsg)
Q_LOGGING_CATEGORY(writeBackLog, "tiebreak.writeback", QtWarningMsg)
Q_LOGGING_CATEGORY(teamLog, "tiebreak.team", QtWarningMsg)

} // namespace tiebreak
