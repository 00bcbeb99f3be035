#pragma once

#include "app/base/cache_folder.h"
#include "app/base/progress.h"
#include "app/source/formats/reading.h"

#include <QFile>

#include <memory>
#include <span>

namespace tiebreak {

/// A problem that a format found, and the offset in the converted text that it comes before.
struct ConversionNote {
    std::uint64_t offset = 0;
    /// This is 0 for a problem of the whole file.
    std::uint64_t line = 0;
    Message message;
    bool skipped = false;
};

/// A file of another format as JSON, with each record on the line on which it began. The text is held in compressed
/// blocks, each with a checksum. A large one is kept in the cache, so that it is converted only once.
class ConvertedText {
public:
    /// With `isHeadOnly` it stops after the first few megabytes.
    ConvertedText(const QFile& original, const Reading& reading, const Progress& progress, bool isHeadOnly);

    std::uint64_t size() const { return size_; }
    const FileFacts& facts() const { return facts_; }
    const std::vector<ConversionNote>& notes() const { return notes_; }
    /// Any thread may call this. If the cached copy is damaged, it is removed and Error is thrown.
    std::size_t read(std::uint64_t offset, std::span<char> buffer) const;

private:
    class Writer;

    bool openKept(const QString& path);
    void keep(const QString& path);
    void addBlock(std::string_view text);
    void spill();
    const std::string& block(std::size_t number) const;

    QString originalPath_;
    QString keptPath_;
    FileFacts facts_;
    std::vector<ConversionNote> notes_;
    std::uint64_t size_ = 0;
    /// Where each block ends among the compressed bytes, which are in `file_` if there is one and otherwise in
    /// `packed_`.
    std::vector<std::uint64_t> blockEnds_;
    std::string packed_;
    std::unique_ptr<QFile> file_;
    /// No other object in this process has the same one.
    std::uint64_t serial_;
    CacheHold hold_;
};

} // namespace tiebreak
