#include "app/review/store/writer_lock.h"

#include "app/base/lock_file.h"
#include "app/base/messages.h"
#include "app/base/platform.h"
#include "app/review/store/messages.h"
#include "app/review/store/places.h"

#include <QFileInfo>
#include <QSysInfo>

namespace tiebreak {
namespace {

Message whoHolds(const QLockFile& lock)
{
    qint64 process = 0;
    QString host;
    QString program;
    if (!lock.getLockInfo(&process, &host, &program))
        return msg::cannotWrite(lock.fileName(), msg::lockNotTaken());
    // Whether a program still runs can be told on its own computer only.
    return msg::openElsewhere(program, process, host)
        .followedBy(host == QSysInfo::machineHostName() ? Message() : msg::deleteStaleLock(lock.fileName()))
        .followedBy(msg::deleteCopiedLock(QFileInfo(lock.fileName()).fileName()));
}

} // namespace

Message WriterLock::take(const QString& source, const QString& reviewPath)
{
    if (const QFileInfo file(reviewPath); file.exists() && !file.isWritable())
        return msg::reviewFileNotShared(reviewPath, file.owner());
    if (reviewPath != pathBeside(source))
        makePrivateFolderFor(reviewPath);
    auto lock = std::make_unique<QLockFile>(reviewPath + ".lock");
    if (!takeLock(*lock))
        return whoHolds(*lock);
    // Whoever may change the source must be able to clear this lock after a crash.
    platform::shareLike(permissionModelOf(source), lock->fileName());
    lock_ = std::move(lock);
    return {};
}

} // namespace tiebreak
