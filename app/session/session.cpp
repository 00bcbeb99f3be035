#include "app/session/session.h"

#include <QDir>
#include <QFileInfo>

namespace tiebreak {

QString Session::besideSource(const QString& ending) const
{
    const QFileInfo file(source());
    return file.dir().filePath(file.baseName() + ending);
}

} // namespace tiebreak
