#include "app/review/store/places.h"

#include "app/base/application.h"
#include "app/base/error.h"
#include "app/base/hash.h"
#include "app/base/platform.h"
#include "app/base/text.h"
#include "app/review/store/messages.h"
#include "app/review/store/source_copy.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tiebreak {
namespace {

constexpr QLatin1StringView reviewSuffix(".tiebreak");

} // namespace

QString storageName(const QString& source)
{
    return toQString(toHex(hashBytes(source.toStdString())));
}

QString pathToShow(const QString& source)
{
    const QFileInfo info(source);
    return info.fileName() == searchesFolder ? info.path() : source;
}

QString pathBeside(const QString& source)
{
    return source + reviewSuffix;
}

QString pathInDataFolder(const QString& source)
{
    return userDataFolder() + "/reviews/" + storageName(source) + reviewSuffix;
}

QString reviewPathOf(const QString& source)
{
    return QFileInfo(QFileInfo(source).path()).isWritable() ? pathBeside(source) : pathInDataFolder(source);
}

QString backupFolder()
{
    return userDataFolder() + "/backups";
}

QString backupPathOf(const QString& source, const std::string& reviewId)
{
    return backupFolder() + '/' + storageName(source) + '-' + toQString(toHex(hashBytes(reviewId))) + reviewSuffix;
}

QStringList siblingsOf(const QString& source)
{
    QStringList paths;
    for (QDirIterator entries(QFileInfo(source).path(), {"*.tiebreak"}, QDir::Files); entries.hasNext();) {
        const QString path = entries.next();
        const bool isOfAnotherSource = QFileInfo::exists(path.chopped(reviewSuffix.size()));
        if (path.startsWith(source) && !isOfAnotherSource && !path[source.size()].isLetterOrNumber())
            paths << path;
    }
    paths.sort();
    return paths;
}

bool isNamedAsConflict(const QString& source, const QString& sibling)
{
    static const QRegularExpression word("[ck]onfli[ckt]", QRegularExpression::CaseInsensitiveOption);
    return sibling.sliced(source.size()).contains(word);
}

QString permissionModelOf(const QString& source)
{
    QDirIterator files(source, QDir::Files);
    if (!QFileInfo(source).isDir() || !files.hasNext())
        return source;
    const QFileInfo file = files.nextFileInfo();
    const QFile::Permissions reading = QFile::ReadGroup | QFile::ReadOther;
    const bool isFolderStricter = (file.permissions() & ~QFileInfo(source).permissions() & reading) != 0;
    return isFolderStricter ? source : file.filePath();
}

void createEmptyFile(const QString& path, const QString& permissionsOf)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        throw WriteError(path, file.errorString());
    file.close();
    if (!permissionsOf.isEmpty())
        platform::shareLike(permissionsOf, path);
}

void makePrivateFolderFor(const QString& path)
{
    const QString folder = QFileInfo(path).path();
    if (!QDir().mkpath(folder))
        throw WriteError(path, msg::folderNotMade());
    if (QFileInfo(folder).permissions().testAnyFlags(QFile::ExeGroup | QFile::ExeOther))
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void keepCopyBeside(const QString& path, const QString& suffix)
{
    QString copy = path + suffix;
    for (int number = 2; QFileInfo::exists(copy); ++number)
        copy = path + suffix + '-' + QString::number(number);
    createEmptyFile(copy, path);
    try {
        copyFile(path, copy, {});
    } catch (const Error&) {
        QFile::remove(copy);
        throw;
    }
}

} // namespace tiebreak
