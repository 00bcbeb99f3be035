#pragma once

#include "app/source/index/source_text.h"

#include <mutex>
#include <vector>

namespace tiebreak {

/// What write-back did to one record, which is enough to make its old bytes from its new ones.
struct RecordEdit {
    std::uint64_t oldOffset = 0;
    /// The bytes that this edit and the earlier ones in its file have added.
    std::int64_t addedSoFar = 0;
    std::int64_t added = 0;
    /// The record was the same up to here, then had `oldBytes`, and was the same again after them.
    std::size_t position = 0;
    std::string oldBytes;

    static RecordEdit between(std::string_view before, std::string_view after);
};

struct Succession;

struct SourceFile {
    QString path;
    platform::FileStamp stamp;
    /// A large file is held open so that its records can be read while it is being replaced. A converted file is held
    /// open so that it is not converted again.
    SourceTextPtr heldOpen;
    bool takesLabels = false;
    Reading reading;
    std::shared_ptr<Succession> succession = std::make_shared<Succession>();

    static SourceFile describe(const SourceTextPtr& text);
    /// Opens the version of the file that `stamp` describes. Throws SourceChanged if the file has changed.
    SourceTextPtr open(const Progress& progress = {}) const;
    /// Opens the file again and returns its description. Throws SourceChanged if it no longer matches `stamp`.
    SourceFile reopened(const Progress& progress) const;
    /// Reads a record as this version had it, even if write-back has replaced the file since. `opened` keeps a file
    /// open between calls.
    std::string read(std::uint64_t offset, std::size_t length, SourceTextPtr& opened) const;
};

/// The version of a file that write-back made from another. Through it, an export that began before the write-back
/// goes on undisturbed, and no replaced file has to stay open.
struct Succession {
    /// Write-back holds this from just before it replaces the file until it has set the rest, which never changes
    /// again.
    std::mutex mutex;
    std::optional<SourceFile> next;
    /// They are sorted by offset.
    std::vector<RecordEdit> edits;
};

/// The real path of a source. Throws when there is none.
QString resolveSource(const QString& path);
/// Lists the source itself if it is a file. For a folder, it lists the files directly in it, sorted by name, without
/// hidden files and Tiebreak's own.
QStringList listSourceFiles(const QString& source);

} // namespace tiebreak
