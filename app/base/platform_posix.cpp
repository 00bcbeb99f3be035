#include "app/base/error.h"
#include "app/base/platform.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

namespace tiebreak::platform {
namespace {

[[noreturn]] void fail(const QString& path, int code = errno)
{
    throw Error(QString("%1: %2").arg(path, qt_error_string(code)));
}

std::optional<struct stat> statusOf(const QString& path)
{
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return status;
}

FileStamp toStamp(const struct stat& status)
{
    const auto nanoseconds = [](const timespec& time) { return time.tv_sec * 1'000'000'000 + time.tv_nsec; };
    return {static_cast<std::uint64_t>(status.st_size), nanoseconds(status.st_mtim), nanoseconds(status.st_ctim),
            status.st_ino};
}

} // namespace

std::optional<FileStamp> stampOf(const QString& path)
{
    const auto status = statusOf(path);
    return status ? std::optional(toStamp(*status)) : std::nullopt;
}

FileStamp stampOf(const QFileDevice& file)
{
    struct stat status{};
    if (::fstat(file.handle(), &status) != 0)
        fail(file.fileName());
    return toStamp(status);
}

bool isSameFile(const QString& first, const QString& second)
{
    const auto one = statusOf(first);
    const auto other = statusOf(second);
    return one && other && one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

std::size_t readAt(const QFileDevice& file, std::uint64_t offset, std::span<char> buffer)
{
    std::size_t done = 0;
    while (done < buffer.size()) {
        const ssize_t count =
            ::pread(file.handle(), buffer.data() + done, buffer.size() - done, static_cast<off_t>(offset + done));
        if (count == 0)
            break;
        if (count > 0)
            done += count;
        else if (errno != EINTR)
            fail(file.fileName());
    }
    return done;
}

void sync(const QFileDevice& file)
{
    if (::fsync(file.handle()) != 0)
        fail(file.fileName());
}

void syncFolder(const QString& path)
{
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        fail(path);
    const int code = ::fsync(folder) == 0 ? 0 : errno;
    ::close(folder);
    // Some network file systems cannot sync a folder.
    if (code != 0 && code != EINVAL)
        fail(path, code);
}

void replaceFile(const QString& from, const QString& to)
{
    if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        fail(to);
}

void copyOwnership(const QString& from, const QFileDevice& to)
{
    const auto status = statusOf(from);
    if (!status)
        return;
    // Only root may give a file away, but anyone may keep its group, which a shared folder relies on.
    if (::fchown(to.handle(), status->st_uid, status->st_gid) != 0)
        std::ignore = ::fchown(to.handle(), static_cast<uid_t>(-1), status->st_gid);
    ::fchmod(to.handle(), status->st_mode & 07777U);
}

bool tryLock(const QFileDevice& file)
{
    return ::flock(file.handle(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void reportOversizedWritesAsErrors()
{
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

bool standardErrorIsTerminal()
{
    return ::isatty(STDERR_FILENO) == 1;
}

} // namespace tiebreak::platform
