#pragma once

#include "app/base/message.h"

#include <QFile>

#include <functional>
#include <string>
#include <string_view>

namespace tiebreak {

/// Replaces a file wholly or not at all. Unlike QSaveFile, it checks every write and sync.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);
    ~AtomicFile();
    Q_DISABLE_COPY_MOVE(AtomicFile)

    void write(std::string_view bytes);
    /// `lastCheck` runs once the new content is on disk, just before it replaces the old; it may throw to refuse.
    void commit(const std::function<void()>& lastCheck = {});

private:
    void writeThrough(std::string_view bytes);
    [[noreturn]] void fail(const Message& reason) const;

    QString path_;
    QFile temporary_;
    std::string buffer_;
    std::uint64_t written_ = 0;
    std::uint64_t writtenOut_ = 0;
    bool committed_ = false;
};

/// The name of a temporary file, which is cleared away unless it is locked.
QString temporaryName(const QString& stem);
/// Removes the temporary files that a crash left in a folder.
void clearLeftovers(const QString& folder);

std::string readWholeFile(const QString& path, qint64 sizeLimit);
void writeWholeFile(const QString& path, std::string_view bytes);

} // namespace tiebreak
