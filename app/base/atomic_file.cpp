#include "app/base/atomic_file.h"

#include "app/base/error.h"
#include "app/base/hash.h"
#include "app/base/messages.h"
#include "app/base/platform.h"
#include "app/base/text.h"

#include <QDirIterator>
#include <QLocale>

namespace tiebreak {

AtomicFile::AtomicFile(const QString& path)
{
    const QFileInfo given(path);
    path_ = given.exists() ? given.canonicalFilePath() : given.absoluteFilePath();
    if (given.exists() && !given.isFile())
        fail(msg::notOrdinaryFile());
    if (given.exists() && !given.isWritable())
        throw WriteError(path_, msg::fileIsReadOnly());

    // One name a target, so the next write clears away whatever a crash left.
    const QFileInfo target(path_);
    const QString name = toQString(toHex(hashBytes(target.fileName().toStdString())));
    temporary_.setFileName(target.path() + '/' + temporaryName(name));
    if (QFile leftover(temporary_.fileName()); leftover.open(QIODevice::ReadOnly) && !platform::tryLock(leftover))
        fail(msg::beingWrittenElsewhere());
    temporary_.remove();
    if (!temporary_.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        throw WriteError(path_, temporary_.errorString());
    platform::tryLock(temporary_);
    platform::copyOwnership(path_, temporary_);
}

AtomicFile::~AtomicFile()
{
    if (!committed_)
        temporary_.remove();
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
    for (QDirIterator entries(folder, {temporaryName("*")}, QDir::Files | QDir::Hidden); entries.hasNext();) {
        if (QFile file(entries.next()); file.open(QIODevice::ReadOnly) && platform::tryLock(file))
            file.remove();
    }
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
