#pragma once

#include "app/base/message.h"
#include "app/base/platform.h"

#include <QFile>

#include <functional>
#include <string>
#include <string_view>

namespace tiebreak {

using platform::NotKept;

/// Replaces a file wholly or not at all. Unlike QSaveFile, it checks every write and sync. The new file has the old
/// one's owner, group, mode, ACL and extended attributes.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);
    ~AtomicFile();
    Q_DISABLE_COPY_MOVE(AtomicFile)

    void write(std::string_view bytes);
    /// `lastCheck` runs once the new content is on disk, just before it replaces the old; it may throw to refuse.
    void commit(const std::function<void()>& lastCheck = {});
    /// What could not be carried over from the old file. It is known from the start, so a caller may still give up.
    const NotKept& notKept() const { return notKept_; }

private:
    void createTemporary(bool isPrivate);
    void writeThrough(std::string_view bytes);
    [[noreturn]] void fail(const Message& reason) const;

    QString path_;
    QFile temporary_;
    NotKept notKept_;
    std::string buffer_;
    std::uint64_t written_ = 0;
    std::uint64_t writtenOut_ = 0;
    bool committed_ = false;
};

/// The name of a temporary file. Its writer must try to lock it, or clearLeftovers() may remove it.
QString temporaryName(const QString& stem);
/// Removes the temporary files that a crash left in a folder. Where their locks cannot be tried, only those that are
/// over a day old.
void clearLeftovers(const QString& folder);

std::string readWholeFile(const QString& path, qint64 sizeLimit);
void writeWholeFile(const QString& path, std::string_view bytes);

} // namespace tiebreak
