#include "app/base/error.h"
#include "app/base/platform.h"

#include <QFileInfo>
#include <QtEndian>

#include <fcntl.h>
#include <linux/magic.h>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/vfs.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#ifdef __GLIBC__
#include <malloc.h>
#endif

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

constexpr const char* aclAttribute = "system.posix_acl_access";
constexpr auto sameOwner = static_cast<uid_t>(-1);
/// Linux's limit both for one attribute and for the list of a file's attributes.
constexpr qsizetype largestAttribute = 1 << 16;

std::optional<QByteArray> attributeOf(const QByteArray& path, const char* name)
{
    QByteArray value(largestAttribute, Qt::Uninitialized);
    const ssize_t size = ::getxattr(path.constData(), name, value.data(), value.size());
    return size < 0 ? std::nullopt : std::optional(value.first(size));
}

QByteArrayList attributeNamesOf(const QByteArray& path)
{
    QByteArray list(largestAttribute, Qt::Uninitialized);
    const ssize_t size = ::listxattr(path.constData(), list.data(), list.size());
    return size > 0 ? list.first(size - 1).split('\0') : QByteArrayList();
}

/// Who may do what with a file. A file without an ACL has the three entries that its mode stands for.
class Permissions {
public:
    Permissions(const QByteArray& path, mode_t mode)
    {
        const QByteArray acl = attributeOf(path, aclAttribute).value_or(QByteArray());
        for (qsizetype at = headerSize; at + entrySize <= acl.size(); at += entrySize)
            std::memcpy(&entries_.emplace_back(), acl.constData() + at, entrySize);
        if (entries_.empty())
            entries_ = {entryFor(ACL_USER_OBJ, mode >> 6U), entryFor(ACL_GROUP_OBJ, mode >> 3U),
                        entryFor(ACL_OTHER, mode)};
    }

    bool hasAcl() const { return entries_.size() > 3; }

    QByteArray acl() const
    {
        const Header header{qToLittleEndian<quint32>(POSIX_ACL_XATTR_VERSION)};
        return QByteArray(reinterpret_cast<const char*>(&header), headerSize)
            .append(reinterpret_cast<const char*>(entries_.data()), std::ssize(entries_) * entrySize);
    }

    mode_t mode() const
    {
        return bitsOf(ACL_USER_OBJ) << 6U | bitsOf(hasAcl() ? ACL_MASK : ACL_GROUP_OBJ) << 3U | bitsOf(ACL_OTHER);
    }

    /// Takes away execution, and lets the owner read and write.
    void limitToData()
    {
        for (Entry& entry : entries_)
            setBits(entry,
                    tagOf(entry) == ACL_USER_OBJ ? ACL_READ | ACL_WRITE : bitsOf(entry) & (ACL_READ | ACL_WRITE));
    }

    /// Leaves the group and others only what everybody had, so that nobody gains if the group or the ACL is lost.
    void levelGroupAndOthers()
    {
        unsigned least = ACL_READ | ACL_WRITE | ACL_EXECUTE;
        for (const Entry& entry : entries_)
            least &= tagOf(entry) == ACL_USER_OBJ ? least : bitsOf(entry);
        for (Entry& entry : entries_) {
            if (tagOf(entry) == ACL_GROUP_OBJ || tagOf(entry) == ACL_OTHER)
                setBits(entry, least);
        }
    }

    void dropAcl()
    {
        levelGroupAndOthers();
        std::erase_if(entries_,
                      [](const Entry& entry) { return (tagOf(entry) & (ACL_USER | ACL_GROUP | ACL_MASK)) != 0; });
    }

private:
    using Header = posix_acl_xattr_header;
    using Entry = posix_acl_xattr_entry;
    static constexpr qsizetype headerSize = sizeof(Header);
    static constexpr qsizetype entrySize = sizeof(Entry);

    static unsigned tagOf(const Entry& entry) { return qFromLittleEndian(entry.e_tag); }
    static unsigned bitsOf(const Entry& entry) { return qFromLittleEndian(entry.e_perm); }
    static void setBits(Entry& entry, unsigned bits)
    {
        entry.e_perm = qToLittleEndian(static_cast<quint16>(bits & 7U));
    }

    static Entry entryFor(quint16 tag, unsigned bits)
    {
        Entry entry{qToLittleEndian(tag)};
        setBits(entry, bits);
        return entry;
    }

    unsigned bitsOf(unsigned tag) const
    {
        const auto found = std::ranges::find(entries_, tag, tagOf);
        return found == entries_.end() ? 0 : bitsOf(*found);
    }

    std::vector<Entry> entries_;
};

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

NotKept copyAttributes(const QString& from, const QFileDevice& to)
{
    const auto old = statusOf(from);
    if (!old)
        return {};
    const QByteArray source = QFile::encodeName(from);
    const int file = to.handle();
    NotKept notKept{.hardLinks = old->st_nlink > 1};
    const auto copy = [&](const QByteArray& name) {
        const auto value = attributeOf(source, name.constData());
        // A security label may be right already, and yet not ours to set.
        if (!value || (::fsetxattr(file, name.constData(), value->constData(), value->size(), 0) != 0 &&
                       value != attributeOf(QFile::encodeName(to.fileName()), name.constData())))
            notKept.attributes = true;
    };
    QByteArrayList otherAcls;
    for (const QByteArray& name : attributeNamesOf(source)) {
        const bool vouchesForContent =
            name == "security.capability" || name == "security.ima" || name == "security.evm";
        if (name == aclAttribute || vouchesForContent)
            continue;
        if (name.startsWith("system."))
            otherAcls << name;
        else
            copy(name);
    }

    // Only root may give a file away, but a member of its group may keep that, which a shared folder relies on.
    if (::fchown(file, old->st_uid, old->st_gid) != 0)
        std::ignore = ::fchown(file, sameOwner, old->st_gid);
    struct stat now{};
    const bool hasGroup = ::fstat(file, &now) == 0 && now.st_gid == old->st_gid;
    notKept.owner = !hasGroup || now.st_uid != old->st_uid;

    Permissions permissions(source, old->st_mode);
    if (!hasGroup)
        permissions.levelGroupAndOthers();
    const QByteArray acl = permissions.acl();
    if (permissions.hasAcl() && ::fsetxattr(file, aclAttribute, acl.constData(), acl.size(), 0) != 0) {
        permissions.dropAcl();
        notKept.attributes = true;
    }
    // The new file may have inherited an ACL from its folder.
    if (!permissions.hasAcl())
        ::fremovexattr(file, aclAttribute);
    ::fchmod(file, permissions.mode() | (notKept.owner ? 0 : old->st_mode & 07000U));
    // Setting the mode would rewrite an NFSv4 ACL, so that comes last.
    if (hasGroup)
        std::ranges::for_each(otherAcls, copy);
    if (::fstat(file, &now) != 0 || now.st_mode != old->st_mode || (!hasGroup && !otherAcls.isEmpty()))
        notKept.attributes = true;
    return notKept;
}

void shareLike(const QString& source, const QString& path)
{
    // The file is never opened: closing any descriptor of a database would release SQLite's locks on it.
    const QByteArray encoded = QFile::encodeName(path);
    const char* name = encoded.constData();
    const auto model = statusOf(source);
    struct stat now{};
    if (!model || ::lstat(name, &now) != 0 || !S_ISREG(now.st_mode) || now.st_uid != ::geteuid())
        return;
    Permissions permissions(QFile::encodeName(source), model->st_mode);
    permissions.limitToData();
    if (now.st_gid != model->st_gid && ::lchown(name, sameOwner, model->st_gid) != 0)
        permissions.levelGroupAndOthers();
    const QByteArray acl = permissions.acl();
    if (permissions.hasAcl() && ::lsetxattr(name, aclAttribute, acl.constData(), acl.size(), 0) != 0)
        permissions.dropAcl();
    if (!permissions.hasAcl())
        ::lremovexattr(name, aclAttribute);
    ::chmod(name, permissions.mode());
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

std::uint32_t* windowOfKeyEvent(const QByteArray& eventType, void* message)
{
    // The start of the X11 protocol's KeyPress and KeyRelease events.
    struct KeyEvent {
        std::uint8_t type;
        std::uint8_t key;
        std::uint16_t sequence;
        std::uint32_t time;
        std::uint32_t root;
        std::uint32_t window;
    };
    constexpr std::uint8_t keyPress = 2;
    constexpr std::uint8_t keyRelease = 3;
    if (eventType != "xcb_generic_event_t")
        return nullptr;
    auto* event = static_cast<KeyEvent*>(message);
    return event->type == keyPress || event->type == keyRelease ? &event->window : nullptr;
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

void shutDownSocket(int socket)
{
    ::shutdown(socket, SHUT_RDWR);
}

} // namespace tiebreak::platform
