#include "app/review/store/source_copy.h"

#include "app/base/application.h"
#include "app/base/atomic_file.h"
#include "app/base/lock_file.h"
#include "app/base/messages.h"
#include "app/review/store/places.h"
#include "app/source/index/source_file.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

namespace tiebreak {

void copyFile(const QString& from, const QString& to, const Progress& progress)
{
    QFile input(from);
    AtomicFile output(to);
    const auto check = [&](bool succeeded) {
        if (!succeeded)
            throw ReadError(from, input.errorString());
    };
    check(input.open(QIODevice::ReadOnly));
    std::string block(1U << 20U, '\0');
    while (!input.atEnd()) {
        progress.step(input.pos(), input.size());
        const qint64 count = input.read(block.data(), std::ssize(block));
        check(count > 0);
        output.write({block.data(), static_cast<std::size_t>(count)});
    }
    output.commit();
}

void copySource(const QString& source, const QString& target, const Progress& progress)
{
    const QString parent = QFileInfo(target).absolutePath();
    if (QFileInfo::exists(target))
        throw Error(msg::copyExists(target));
    if (!QDir().mkpath(parent))
        throw Error(msg::cannotMakeFolder(parent));
    clearLeftovers(parent);
    if (!QFileInfo(source).isDir()) {
        copyFile(source, target, progress);
        return;
    }
    for (const QFileInfo& leftover : QDir(parent).entryInfoList({".tiebreak-??????"}, QDir::Dirs | QDir::Hidden)) {
        if (QLockFile lock(leftover.filePath() + "/lock"); takeLock(lock))
            QDir(leftover.filePath()).removeRecursively();
    }
    const QTemporaryDir staging(parent + "/.tiebreak-XXXXXX");
    const QString folder = staging.filePath("copy");
    QLockFile lock(staging.filePath("lock"));
    if (!staging.isValid() || !takeLock(lock) || !QDir().mkdir(folder))
        throw Error(msg::cannotMakeFolder(target));
    const QStringList paths = listSourceFiles(source);
    for (qsizetype at = 0; at < paths.size(); ++at) {
        progress.step(at, paths.size());
        copyFile(paths[at], folder + '/' + QFileInfo(paths[at]).fileName(), {});
    }
    platform::replaceFile(folder, target);
    platform::syncFolder(parent);
}

QString suggestCopyPath(const QString& source)
{
    const QFileInfo info(source);
    const bool hasSuffix = !info.isDir() && !info.suffix().isEmpty();
    const QString stem = workingCopiesFolder() + '/' + (hasSuffix ? info.completeBaseName() : info.fileName());
    const QString suffix = hasSuffix ? '.' + info.suffix() : QString();
    QString path = stem + suffix;
    for (int number = 2; QFileInfo::exists(path) || QFileInfo::exists(pathBeside(path)); ++number)
        path = QString("%1 (%2)%3").arg(stem, QString::number(number), suffix);
    return path;
}

} // namespace tiebreak
