#pragma once

#include <QString>

namespace tiebreak {

QString version();

/// Names the application and installs its translators. Call it once a QCoreApplication exists.
void setUpApplication();

QString userDataFolder();
QString userCacheFolder();
QString workingCopiesFolder();

} // namespace tiebreak
