#pragma once

#include "app/base/message.h"
#include "app/base/progress.h"
#include "app/source/formats/reading.h"

#include <QFileDevice>
#include <QStringDecoder>

#include <memory>
#include <string>

namespace tiebreak {

bool isCompressed(std::string_view head);
/// Throws Error if so much text is too much for a packed file of this size.
void checkUnpackedSize(std::uint64_t unpacked, std::uint64_t packed);

/// The one place where a file's bytes become text. It unpacks gzip and zstd, and decodes to UTF-8.
class TextStream {
public:
    /// The encoding is noted in `facts`.
    TextStream(const QFileDevice& file, const Reading& reading, const Progress& progress, FileFacts& facts);
    ~TextStream();
    Q_DISABLE_COPY_MOVE(TextStream)

    /// Appends the next block, and returns false at the end. Throws Error if the file unpacks to more than the limit.
    bool readInto(std::string& text);
    /// Unless the encoding was named or is UTF-16, blocks come as they are, and each line is decoded here. That suits a
    /// file that was pasted together from several. `context` is the text from the line on.
    std::string lineAsUtf8(std::string_view line, std::string_view context);
    /// Why the text may have been decoded wrongly; empty if there is no reason to think so.
    const Message& doubt() const { return doubt_; }
    /// Why the text ended early; empty if it did not.
    const Message& damage() const { return damage_; }

private:
    class Unpacker;

    std::string readBlock();

    const QFileDevice& file_;
    const Reading& reading_;
    const Progress& progress_;
    FileFacts& facts_;
    std::uint64_t size_;
    std::uint64_t position_ = 0;
    std::uint64_t unpacked_ = 0;
    std::string packed_;
    std::string_view unread_;
    std::unique_ptr<Unpacker> unpacker_;
    std::optional<QStringDecoder> decoder_;
    std::optional<QStringDecoder> lineDecoder_;
    Message damage_;
    Message doubt_;
};

} // namespace tiebreak
