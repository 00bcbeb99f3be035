#include "app/base/error.h"
#include "app/base/platform.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tiebreak::platform {
namespace {

[[noreturn]] void fail(const QString& path, int code = errno)
{
    throw ReadError(path, qt_error_string(code));
}

[[noreturn]] void failWriting(const QString& path, int code = errno)
{
    throw WriteError(path, qt_error_string(code));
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

void writeAt(const QFileDevice& file, std::uint64_t offset, std::span<const std::string_view> pieces)
{
    std::vector<iovec> parts;
    for (const std::string_view piece : pieces) {
        if (!piece.empty())
            parts.push_back({const_cast<char*>(piece.data()), piece.size()});
    }
    for (std::span rest(parts); !rest.empty();) {
        const ssize_t count =
            ::pwritev(file.handle(), rest.data(), static_cast<int>(std::min<std::size_t>(rest.size(), IOV_MAX)),
                      static_cast<off_t>(offset));
        if (count < 0 && errno != EINTR)
            failWriting(file.fileName());
        std::size_t done = std::max<ssize_t>(count, 0);
        offset += done;
        for (; !rest.empty() && done >= rest.front().iov_len; rest = rest.subspan(1))
            done -= rest.front().iov_len;
        if (done > 0)
            rest.front() = {static_cast<char*>(rest.front().iov_base) + done, rest.front().iov_len - done};
    }
}

std::shared_ptr<const char> map(const QFileDevice& file, std::uint64_t offset, std::size_t size)
{
    void* address = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, file.handle(), static_cast<off_t>(offset));
    if (address == MAP_FAILED)
        fail(file.fileName());
    return {static_cast<const char*>(address), [address, size](const char*) { ::munmap(address, size); }};
}

void startWriteOut([[maybe_unused]] const QFileDevice& file, [[maybe_unused]] std::uint64_t offset,
                   [[maybe_unused]] std::uint64_t size)
{
#ifdef Q_OS_LINUX
    ::sync_file_range(file.handle(), static_cast<off_t>(offset), static_cast<off_t>(size), SYNC_FILE_RANGE_WRITE);
#endif
}

void sync(const QFileDevice& file)
{
    if (::fsync(file.handle()) != 0)
        failWriting(file.fileName());
}

void syncFolder(const QString& path)
{
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        failWriting(path);
    const int code = ::fsync(folder) == 0 ? 0 : errno;
    ::close(folder);
    // Some network file systems cannot sync a folder.
    if (code != 0 && code != EINVAL)
        failWriting(path, code);
}

void replaceFile(const QString& from, const QString& to)
{
    if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        failWriting(to);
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

void tuneAllocator()
{
#ifdef __GLIBC__
    ::mallopt(M_MMAP_THRESHOLD, 32 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 128 << 20);
    ::mallopt(M_TOP_PAD, 16 << 20);
    ::mallopt(M_ARENA_MAX, 4);
#endif
}

std::optional<int> digitOnKey(std::uint32_t nativeScanCode)
{
    // X11 and Wayland number that row alike.
    constexpr std::uint32_t beforeOne = 9;
    const bool isDigit = nativeScanCode > beforeOne && nativeScanCode <= beforeOne + 9;
    return isDigit ? std::optional(static_cast<int>(nativeScanCode - beforeOne)) : std::nullopt;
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
