#include "app/base/application.h"

#include "app/base/language.h"
#include "app/base/platform.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace tiebreak {

QString version()
{
    return TIEBREAK_VERSION;
}

void setUpApplication()
{
    QCoreApplication::setOrganizationName("tiebreak");
    QCoreApplication::setApplicationName("tiebreak");
    QCoreApplication::setApplicationVersion(version());
    setLanguage({});
    platform::reportOversizedWritesAsErrors();
    platform::tuneAllocator();
}

QString userDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tiebreak";
}

QString userCacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tiebreak";
}

QString workingCopiesFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Tiebreak";
}

} // namespace tiebreak
