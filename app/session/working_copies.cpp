#include "app/session/working_copies.h"

#include "app/base/application.h"
#include "app/base/tr.h"
#include "app/metacan/demo.h"
#include "app/review/store/source_copy.h"

#include <QDir>

namespace tiebreak {

QString prepareRealSamples(const Progress& progress)
{
    QString path = workingCopiesFolder() + "/five-real-records";
    if (!QFileInfo::exists(path))
        copySource(":/samples", path, progress);
    return path;
}

QString prepareDemo(const Progress& progress)
{
    QString path = workingCopiesFolder() + "/synthetic-demo.jsonl";
    if (QFileInfo::exists(path))
        return path;
    if (!QDir().mkpath(workingCopiesFolder()))
        throw Error(Tr::tr("Cannot make the folder %1.").arg(workingCopiesFolder()));
    // The seed is the same each time, so a review file that outlived the demo fits it again.
    metacan::writeDemo(path, {}, progress);
    return path;
}

bool isWorkingCopy(const QString& source)
{
    const QString folder = QFileInfo(workingCopiesFolder()).canonicalFilePath();
    return !folder.isEmpty() && QFileInfo(source).path() == folder;
}

} // namespace tiebreak
