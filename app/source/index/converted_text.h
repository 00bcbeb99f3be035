#pragma once

#include "app/base/progress.h"

#include <QFile>

#include <memory>

namespace tiebreak {

/// A file of another format, converted to JSON. A large one is kept in the cache, so that it is converted only once.
class ConvertedText {
public:
    /// With `isHeadOnly` it stops after the first few megabytes.
    ConvertedText(const QFile& original, const Progress& progress, bool isHeadOnly);

    std::uint64_t size() const { return size_; }
    std::size_t read(std::uint64_t offset, std::span<char> buffer) const;

private:
    bool openKept(const QString& path);
    void convert(const QFile& original, const Progress& progress, bool isHeadOnly);
    void spill();

    std::string text_;
    std::unique_ptr<QFile> file_;
    std::uint64_t size_ = 0;
};

} // namespace tiebreak
