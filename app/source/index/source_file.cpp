#include "app/source/index/source_file.h"

#include "app/source/messages.h"

#include <QDirIterator>

namespace tiebreak {
namespace {

constexpr std::uint64_t largeFile = 64U << 20U;
constexpr std::uint64_t slowToConvert = 256U << 10U;

} // namespace

SourceFile SourceFile::describe(const SourceTextPtr& text)
{
    return {text->path(), text->stamp(),
            text->size() >= (text->isConverted() ? slowToConvert : largeFile) ? text : nullptr, text->takesLabels()};
}

SourceTextPtr SourceFile::open(const Progress& progress) const
{
    if (heldOpen)
        return heldOpen;
    if (platform::stampOf(path) != stamp)
        throw SourceChanged(path);
    auto text = std::make_shared<const SourceText>(path, progress);
    if (text->stamp() != stamp)
        throw SourceChanged(path);
    return text;
}

SourceFile SourceFile::reopened(const Progress& progress) const
{
    if (stamp.size >= largeFile || !takesLabels)
        return describe(open(progress));
    if (platform::stampOf(path) != stamp)
        throw SourceChanged(path);
    return *this;
}

QString resolveSource(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(msg::noSuchFile(path));
    if (!info.isFile() && !info.isDir())
        throw Error(msg::notFileOrFolder(path));
    if (!info.isReadable())
        throw Error(msg::noPermissionToRead(path));
    return info.canonicalFilePath();
}

QStringList listSourceFiles(const QString& source)
{
    if (!QFileInfo(source).isDir())
        return {source};
    QStringList paths;
    for (QDirIterator entries(source, QDir::Files); entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString name = entry.fileName();
        const bool isClutter = name.contains(".tiebreak") || name.endsWith(".codebook.json") ||
                               name.endsWith(".card.md") || name.endsWith('~') || name == "Thumbs.db" ||
                               name == "desktop.ini";
        if (!isClutter)
            paths << (entry.isSymLink() ? entry.canonicalFilePath() : entry.filePath());
    }
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

} // namespace tiebreak
