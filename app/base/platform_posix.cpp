// The part of platform.h that reads, writes, syncs and locks files.

#include "app/base/platform_posix.h"

#include "app/base/error.h"
#include "app/base/platform.h"

#include <QFileInfo>

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <cerrno>
#include <cstdio>

namespace tiebreak::platform {
namespace {

[[noreturn]] void failReading(const QFileDevice& file)
{
    const int code = errno;
    throw ReadError(file.fileName(), qt_error_string(code));
}

[[noreturn]] void failWriting(const QString& path, int code)
{
    throw WriteError(path, qt_error_string(code));
}

[[noreturn]] void failWriting(const QFileDevice& file)
{
    // Asking for the file's name may change errno.
    const int code = errno;
    failWriting(file.fileName(), code);
}

FileStamp toStamp(const struct stat& status)
{
    const auto nanoseconds = [](const timespec& time) { return time.tv_sec * 1'000'000'000 + time.tv_nsec; };
    return {static_cast<std::uint64_t>(status.st_size), nanoseconds(status.st_mtim), nanoseconds(status.st_ctim),
            status.st_ino};
}

/// Advice is only a hint, so a failure does not matter.
void advise(std::span<const std::byte> bytes, int advice)
{
    static const auto pageSize = static_cast<std::uintptr_t>(::sysconf(_SC_PAGESIZE));
    const std::uintptr_t intoPage = std::bit_cast<std::uintptr_t>(bytes.data()) % pageSize;
    if (!bytes.empty())
        ::madvise(const_cast<std::byte*>(bytes.data()) - intoPage, bytes.size() + intoPage, advice);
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
        failReading(file);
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
            failReading(file);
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
            failWriting(file);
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
        failReading(file);
    return {static_cast<const char*>(address), [address, size](const char*) { ::munmap(address, size); }};
}

void prefetch(std::span<const char> mapped)
{
    advise(std::as_bytes(mapped), MADV_WILLNEED);
}

void preferLargePages([[maybe_unused]] std::span<const std::byte> buffer)
{
#ifdef Q_OS_LINUX
    constexpr std::size_t leastWorthwhile = 8U << 20U;
    if (buffer.size() >= leastWorthwhile)
        advise(buffer, MADV_HUGEPAGE);
#endif
}

void startWriteOut([[maybe_unused]] const QFileDevice& file, [[maybe_unused]] std::uint64_t offset,
                   [[maybe_unused]] std::uint64_t size)
{
#ifdef Q_OS_LINUX
    ::sync_file_range(file.handle(), static_cast<off_t>(offset), static_cast<off_t>(size), SYNC_FILE_RANGE_WRITE);
#endif
}

std::optional<std::size_t> readUncached([[maybe_unused]] const QFileDevice& file, [[maybe_unused]] std::uint64_t offset,
                                        [[maybe_unused]] std::span<char> buffer)
{
#ifdef Q_OS_LINUX
    // Going through the descriptor opens the same file, even if another has taken its name.
    const int direct =
        ::open(("/proc/self/fd/" + std::to_string(file.handle())).c_str(), O_RDONLY | O_DIRECT | O_CLOEXEC);
    if (direct < 0)
        return std::nullopt;
    const ssize_t count = ::pread(direct, buffer.data(), buffer.size(), static_cast<off_t>(offset));
    ::close(direct);
    if (count >= 0)
        return count;
#endif
    return std::nullopt;
}

void sync(const QFileDevice& file)
{
    if (::fsync(file.handle()) != 0)
        failWriting(file);
}

void syncFolder(const QString& path)
{
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        failWriting(path, errno);
    const int code = ::fsync(folder) == 0 ? 0 : errno;
    ::close(folder);
    // Some network file systems cannot sync a folder.
    if (code != 0 && code != EINVAL)
        failWriting(path, code);
}

void replaceFile(const QString& from, const QString& to)
{
    if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        failWriting(to, errno);
}

bool isOnNetworkShare(const QString& path)
{
    constexpr std::uint32_t lustre = 0x0bd00bd0;
    constexpr std::uint32_t gpfs = 0x47504653;
    constexpr std::uint32_t gfs2 = 0x01161970;
    constexpr std::uint32_t beegfs = 0x19830326;
    constexpr std::uint32_t virtualBoxFolder = 0x786f4256;
    constexpr auto networkTypes = std::to_array<std::uint32_t>(
        {NFS_SUPER_MAGIC, SMB_SUPER_MAGIC, SMB2_SUPER_MAGIC, CIFS_SUPER_MAGIC, V9FS_MAGIC, AFS_SUPER_MAGIC,
         AFS_FS_MAGIC, CEPH_SUPER_MAGIC, CODA_SUPER_MAGIC, NCP_SUPER_MAGIC, OCFS2_SUPER_MAGIC, lustre, gpfs, gfs2,
         beegfs, virtualBoxFolder});
    struct statfs status{};
    for (QString at = QFileInfo(path).absoluteFilePath(); ::statfs(QFile::encodeName(at).constData(), &status) != 0;) {
        const QString parent = QFileInfo(at).path();
        if (std::exchange(at, parent) == parent)
            return false;
    }
    return std::ranges::count(networkTypes, static_cast<std::uint32_t>(status.f_type)) > 0;
}

LockResult tryLock(const QFileDevice& file)
{
    while (::flock(file.handle(), LOCK_EX | LOCK_NB) != 0) {
        // The SMB client reports a conflict as EACCES.
        if (errno != EINTR)
            return errno == EWOULDBLOCK || errno == EACCES ? LockResult::Busy : LockResult::Unavailable;
    }
    return LockResult::Held;
}

void unlock(const QFileDevice& file)
{
    ::flock(file.handle(), LOCK_UN);
}

} // namespace tiebreak::platform
