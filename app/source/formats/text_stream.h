#pragma once

#include "app/base/message.h"
#include "app/base/progress.h"

#include <QFileDevice>
#include <QStringDecoder>

#include <memory>
#include <string>

namespace tiebreak {

bool isCompressed(std::string_view head);

/// A file's text as UTF-8, a block at a time: unpacked from gzip or zstd, and decoded from UTF-16.
class TextStream {
public:
    TextStream(const QFileDevice& file, const Progress& progress);
    ~TextStream();
    Q_DISABLE_COPY_MOVE(TextStream)

    /// Appends the next block, and returns false at the end. Throws Error if the file unpacks to more than the limit.
    bool readInto(std::string& text);
    /// Why the text ended early; empty if it did not.
    const Message& damage() const { return damage_; }

private:
    class Unpacker;

    std::string readBlock();

    const QFileDevice& file_;
    const Progress& progress_;
    std::uint64_t size_;
    std::uint64_t position_ = 0;
    std::uint64_t unpacked_ = 0;
    std::string packed_;
    std::string_view unread_;
    std::unique_ptr<Unpacker> unpacker_;
    std::optional<QStringDecoder> decoder_;
    Message damage_;
};

} // namespace tiebreak
