#include "app/base/atomic_file.h"

#include "app/base/error.h"
#include "app/base/hash.h"
#include "app/base/messages.h"
#include "app/base/text.h"

#include <QDateTime>
#include <QDirIterator>
#include <QLocale>
#include <QRandomGenerator>

namespace tiebreak {
namespace {

/// False once the open file has been removed or renamed, even if another has taken its name.
bool stillHasItsName(const QFile& file)
{
    const auto named = platform::stampOf(file.fileName());
    return named && named->inode == platform::stampOf(file).inode;
}

void removeIfAbandoned(const QString& path)
{
    using platform::LockResult;
    QFile file(path);
    const LockResult lock =
        file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) ? platform::tryLock(file) : LockResult::Unavailable;
    const auto isOld = [&] {
        const QDateTime written = QFileInfo(path).lastModified();
        return written.isValid() && written < QDateTime::currentDateTime().addDays(-1);
    };
    // Removed by name, as file.remove() would first release the lock.
    if (lock == LockResult::Held ? stillHasItsName(file) : lock == LockResult::Unavailable && isOld())
        QFile::remove(path);
}

} // namespace

AtomicFile::AtomicFile(const QString& path)
{
    const QFileInfo given(path);
    path_ = given.exists() ? given.canonicalFilePath() : given.absoluteFilePath();
    if (given.exists() && !given.isFile())
        fail(msg::notOrdinaryFile());
    if (given.exists() && !given.isWritable())
        throw WriteError(path_, msg::fileIsReadOnly());

    createTemporary(given.exists());
    notKept_ = platform::copyAttributes(path_, temporary_);
}

AtomicFile::~AtomicFile()
{
    if (!committed_)
        QFile::remove(temporary_.fileName());
}

void AtomicFile::createTemporary(bool isPrivate)
{
    // The first choice of name follows from the target, so that the next write clears away whatever a crash left.
    const QFileInfo target(path_);
    std::uint64_t stem = hashBytes(target.fileName().toStdString());
    constexpr int mostTries = 8;
    for (int tries = 0; tries < mostTries; ++tries, stem = QRandomGenerator::system()->generate64()) {
        const QString name = target.path() + '/' + temporaryName(toQString(toHex(stem)));
        removeIfAbandoned(name);
        temporary_.setFileName(name);
        const QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered;
        if (!(isPrivate ? temporary_.open(mode, QFile::ReadOwner | QFile::WriteOwner) : temporary_.open(mode))) {
            if (const QFileInfo taken(name); taken.exists() || taken.isSymLink())
                continue;
            throw WriteError(path_, temporary_.errorString());
        }
        // Until it is locked, another program may take it for a leftover.
        if (platform::tryLock(temporary_) != platform::LockResult::Busy && stillHasItsName(temporary_))
            return;
        temporary_.close();
    }
    fail(msg::beingWrittenElsewhere());
}

void AtomicFile::write(std::string_view bytes)
{
    constexpr std::size_t bufferSize = 1U << 19U;
    if (buffer_.size() + bytes.size() > bufferSize) {
        writeThrough(buffer_);
        buffer_.clear();
    }
    if (buffer_.empty() && bytes.size() > bufferSize / 8)
        writeThrough(bytes);
    else
        buffer_ += bytes;
}

void AtomicFile::commit(const std::function<void()>& lastCheck)
{
    writeThrough(buffer_);
    platform::sync(temporary_);
    if (lastCheck)
        lastCheck();
    platform::replaceFile(temporary_.fileName(), path_);
    committed_ = true;
    temporary_.close();
    platform::syncFolder(QFileInfo(path_).path());
}

void AtomicFile::writeThrough(std::string_view bytes)
{
    while (!bytes.empty()) {
        const qint64 count = temporary_.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (count <= 0)
            throw WriteError(path_, temporary_.errorString());
        bytes.remove_prefix(count);
        written_ += count;
    }
    constexpr std::uint64_t stride = 32U << 20U;
    if (written_ - writtenOut_ >= stride) {
        platform::startWriteOut(temporary_, writtenOut_, written_ - writtenOut_);
        writtenOut_ = written_;
    }
}

void AtomicFile::fail(const Message& reason) const
{
    throw Error(msg::cannotWriteHere(path_, reason));
}

QString temporaryName(const QString& stem)
{
    return ".tiebreak-" + stem + ".tmp";
}

void clearLeftovers(const QString& folder)
{
    for (QDirIterator entries(folder, {temporaryName("*")}, QDir::Files | QDir::Hidden); entries.hasNext();)
        removeIfAbandoned(entries.next());
}

std::string readWholeFile(const QString& path, qint64 sizeLimit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw ReadError(path, file.errorString());
    const QByteArray bytes = file.read(sizeLimit + 1);
    if (bytes.size() > sizeLimit)
        throw Error(msg::fileTooLarge(path, QLocale().formattedDataSize(sizeLimit, 0)));
    return bytes.toStdString();
}

void writeWholeFile(const QString& path, std::string_view bytes)
{
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace tiebreak
