// The part of platform.h that carries one file's owner, mode and ACL over to another.

#include "app/base/platform.h"
#include "app/base/platform_posix.h"

#include <QtEndian>

#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <tuple>
#include <vector>

namespace tiebreak::platform {
namespace {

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

} // namespace tiebreak::platform
