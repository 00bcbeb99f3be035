#include "app/base/lock_file.h"

#include <QFileInfo>
#include <QLockFile>

namespace tiebreak {
namespace {

/// For a lock file that a live program would fill or remove in an instant.
bool takeAfterGrace(QLockFile& lock)
{
    constexpr int graceMs = 2000;
    lock.setStaleLockTime(graceMs);
    return lock.tryLock(2 * graceMs);
}

/// Qt guards the removal of a dead program's lock with a second lock, and that with a third. A crash can leave those
/// too.
void clearGuards(const QString& path)
{
    for (int depth = 3; depth > 0; --depth) {
        if (QLockFile guard(path + QString(".rmlock").repeated(depth)); QFileInfo::exists(guard.fileName()))
            takeAfterGrace(guard);
    }
}

} // namespace

bool takeLock(QLockFile& lock)
{
    clearGuards(lock.fileName());
    lock.setStaleLockTime(0);
    if (lock.tryLock(0))
        return true;
    // A crash between making the file and filling it leaves one that names nobody.
    return lock.error() == QLockFile::LockFailedError && !lock.getLockInfo(nullptr, nullptr, nullptr) &&
           takeAfterGrace(lock);
}

} // namespace tiebreak
