#include "app/source/index/source_file.h"

#include "app/source/formats/format.h"
#include "app/source/messages.h"

#include <QDirIterator>

namespace tiebreak {
namespace {

constexpr std::uint64_t largeFile = 64U << 20U;
constexpr std::uint64_t slowToConvert = 256U << 10U;

std::string readThrough(const SourceFile& next, const std::vector<RecordEdit>& edits, std::uint64_t offset,
                        std::size_t length, SourceTextPtr& opened)
{
    const auto edit = std::ranges::lower_bound(edits, offset, {}, &RecordEdit::oldOffset);
    const std::uint64_t newOffset = offset + (edit == edits.begin() ? 0 : std::prev(edit)->addedSoFar);
    if (edit == edits.end() || edit->oldOffset != offset)
        return next.read(newOffset, length, opened);
    return next.read(newOffset, length + edit->added, opened)
        .replace(edit->position, edit->oldBytes.size() + edit->added, edit->oldBytes);
}

} // namespace

RecordEdit RecordEdit::between(std::string_view before, std::string_view after)
{
    RecordEdit edit{.added = std::ssize(after) - std::ssize(before)};
    edit.position = std::ranges::mismatch(before, after).in1 - before.begin();
    before.remove_prefix(edit.position);
    after.remove_prefix(edit.position);
    edit.oldBytes.assign(before.begin(),
                         std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first.base());
    return edit;
}

SourceFile SourceFile::describe(const SourceTextPtr& text)
{
    // Converting even the smallest Parquet file starts a program.
    const bool isHeld = text->size() >= (text->isConverted() ? slowToConvert : largeFile) ||
                        text->facts().format == QLatin1String(parquetFormat().name());
    return {text->path(), text->stamp(), isHeld ? text : nullptr, text->takesLabels(), text->reading()};
}

SourceTextPtr SourceFile::open(const Progress& progress) const
{
    if (heldOpen)
        return heldOpen;
    if (platform::stampOf(path) != stamp)
        throw SourceChanged(path);
    auto text = std::make_shared<const SourceText>(path, reading, progress);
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

std::string SourceFile::read(std::uint64_t offset, std::size_t length, SourceTextPtr& opened) const
{
    if (!opened || opened->stamp() != stamp) {
        std::unique_lock lock(succession->mutex);
        if (const std::optional<SourceFile>& next = succession->next; next && !heldOpen) {
            lock.unlock();
            return readThrough(*next, succession->edits, offset, length, opened);
        }
        opened = open();
    }
    return opened->read(offset, length);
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
                               name.endsWith(".card.md") || name.endsWith('~') || name.startsWith("~$") ||
                               name == "_SUCCESS" || name == "Thumbs.db" || name == "desktop.ini";
        if (!isClutter)
            paths << (entry.isSymLink() ? entry.canonicalFilePath() : entry.filePath());
    }
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

} // namespace tiebreak
