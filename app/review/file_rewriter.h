#pragma once

#include "app/base/atomic_file.h"
#include "app/source/index/source_file.h"

#include <QStringDecoder>

namespace tiebreak {

/// Writes a new version of one source file, in that file's own encoding. Offsets count in the old version's UTF-8 text,
/// and must not go backwards.
class FileRewriter {
public:
    /// Throws SourceChanged if the file is no longer that version. `onCopied` is told how far the rewriting has got.
    FileRewriter(const SourceFile& file, std::function<void(std::uint64_t)> onCopied);

    /// Copies all before `begin`, and returns the text up to `end`, which is valid until the next call.
    std::string_view takeWindow(std::uint64_t begin, std::uint64_t end);
    /// The record must lie in the latest window.
    void replace(std::uint64_t offset, std::size_t length, std::string_view bytes);
    SourceFile commit();
    std::vector<Message> cautions() const;

private:
    void copyWindowUpTo(std::uint64_t end);
    void readWindow(std::uint64_t end);
    void copyUpTo(std::uint64_t end);
    void write(std::string_view utf8);

    const SourceFile& file_;
    SourceTextPtr text_;
    AtomicFile output_;
    QStringDecoder decoder_{QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom};
    QStringEncoder encoder_;
    std::function<void(std::uint64_t)> onCopied_;
    std::string buffer_;
    /// The part of the window that has not been written yet. It begins at `position_`.
    std::string_view unwritten_;
    std::uint64_t position_ = 0;
    std::vector<RecordEdit> edits_;
};

} // namespace tiebreak
