#pragma once

#include <QFileDevice>
#include <QString>

#include <cstdint>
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
void sync(const QFileDevice& file);
void syncFolder(const QString& path);
/// Renames over an existing file, in one step.
void replaceFile(const QString& from, const QString& to);
void copyOwnership(const QString& from, const QFileDevice& to);
/// An advisory lock that lasts until the file is closed.
bool tryLock(const QFileDevice& file);

void reportOversizedWritesAsErrors();
bool hasDisplay();
bool standardErrorIsTerminal();

} // namespace tiebreak::platform
