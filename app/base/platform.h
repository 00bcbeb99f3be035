#pragma once

#include <QFileDevice>
#include <QString>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

/// Every call to the operating system that Qt does not wrap. Failures throw Error with the system's reason.
namespace tiebreak::platform {

/// Tells one version of a file from another without reading it.
struct FileStamp {
    std::uint64_t size = 0;
    std::int64_t modifiedNs = 0;
    std::int64_t changedNs = 0;
    std::uint64_t inode = 0;

    bool operator==(const FileStamp&) const = default;
};

std::optional<FileStamp> stampOf(const QString& path);
FileStamp stampOf(const QFileDevice& file);
bool isSameFile(const QString& first, const QString& second);

/// Reads without moving the file's position, so threads can share it. Returns less than asked only at the end.
std::size_t readAt(const QFileDevice& file, std::uint64_t offset, std::span<char> buffer);
/// Likewise, writes the pieces one after another.
void writeAt(const QFileDevice& file, std::uint64_t offset, std::span<const std::string_view> pieces);
/// Read-only, and valid after the file is closed. The offset is a multiple of the page size.
std::shared_ptr<const char> map(const QFileDevice& file, std::uint64_t offset, std::size_t size);
/// A hint to start writing to the disk now, which shortens the sync at the end.
void startWriteOut(const QFileDevice& file, std::uint64_t offset, std::uint64_t size);
inline constexpr std::size_t uncachedAlignment = 4096;
/// Like readAt(), but the system keeps no copy of the bytes. The offset and both ends of the buffer must be multiples
/// of uncachedAlignment. There is no result where the file system cannot read so.
std::optional<std::size_t> readUncached(const QFileDevice& file, std::uint64_t offset, std::span<char> buffer);
/// Starts reading these bytes of a mapped file from the disk, without what lies around them, and does not wait.
void prefetch(std::span<const char> mapped);
/// Asks for large pages behind a buffer that has not been written yet, which makes it quicker to fill.
void preferLargePages(std::span<const std::byte> buffer);
void sync(const QFileDevice& file);
void syncFolder(const QString& path);
/// Renames over an existing file, in one step.
void replaceFile(const QString& from, const QString& to);

/// What a new file could not take over from the file that it replaces.
struct NotKept {
    /// The owner or the group differs.
    bool owner = false;
    /// The mode, the ACL or an extended attribute differs.
    bool attributes = false;
    /// The old file had other names, which keep the old content.
    bool hardLinks = false;
};

/// Gives `to`, a new and private file, the owner, group, mode, ACL and extended attributes of `from`. Where that
/// fails, `to` gets fewer permissions, never more. It never throws.
NotKept copyAttributes(const QString& from, const QFileDevice& to);
/// Gives the file `path` the group, ACL and read and write permissions of the file `source`. Its owner can always read
/// and write it. If the group cannot be given, the group gets no more than others do.
/// It never throws, and leaves alone a symbolic link or a file that belongs to someone else.
void shareLike(const QString& source, const QString& path);
/// `path` need not exist yet. A FUSE mount, such as sshfs, cannot be told from a local disk.
bool isOnNetworkShare(const QString& path);

/// Busy: someone else holds the lock. Unavailable: the file system cannot lock, so nobody can tell.
enum class LockResult : std::uint8_t { Held, Busy, Unavailable };

/// Takes an exclusive lock, which lasts until the file is unlocked, or is closed and no longer mapped.
/// NFS needs the file to be open for writing. On SMB, all I/O through other descriptors fails while the lock is held.
LockResult tryLock(const QFileDevice& file);
void unlock(const QFileDevice& file);

void reportOversizedWritesAsErrors();
/// Keeps freed blocks for reuse, as getting fresh pages from the system for each would dominate indexing.
void tuneAllocator();
/// The digit from 1 to 9 that is printed on a key of the top row, whatever the layout makes of it.
std::optional<int> digitOnKey(std::uint32_t nativeScanCode);
/// Points at the id of the window that a native key event is addressed to. Null for any other event, and outside X11.
std::uint32_t* windowOfKeyEvent(const QByteArray& eventType, void* message);
bool hasDisplay();
bool standardErrorIsTerminal();

/// Makes a call that waits on the socket in another thread return with an error.
void shutDownSocket(int socket);

} // namespace tiebreak::platform
