#pragma once

#include "app/base/error.h"
#include "app/base/platform.h"
#include "app/source/dialects/dialect.h"
#include "app/source/index/converted_text.h"

#include <QFile>
#include <QStringConverter>

#include <memory>
#include <mutex>

namespace tiebreak {

/// A file is no longer the version that was indexed.
class SourceChanged : public Error {
public:
    explicit SourceChanged(const QString& path);
};

/// One version of a file, read as UTF-8. Record offsets count in this text.
class SourceText : public std::enable_shared_from_this<SourceText> {
public:
    /// A file in another format is converted first. With `isHeadOnly`, only its beginning is converted.
    SourceText(const QString& path, Reading reading, const Progress& progress = {}, bool isHeadOnly = false);

    bool isConverted() const { return converted_.has_value(); }
    const Reading& reading() const { return reading_; }
    FileFacts facts() const;
    /// Whether a text such as NA means "no value", as it does in a table.
    bool hasMissingWords() const { return converted_ && converted_->facts().isTable && !reading_.isFirstVersion(); }
    std::span<const ConversionNote> notes() const;
    /// It is null if the records need nothing added. The first call reads the first records.
    const DialectPtr& dialect() const;
    /// Whether write-back may change the file.
    bool takesLabels() const { return takesLabels_; }

    const QString& path() const { return path_; }
    const platform::FileStamp& stamp() const { return stamp_; }
    std::uint64_t size() const { return size_; }
    /// How the file itself is encoded.
    QStringConverter::Encoding encoding() const { return encoding_; }

    /// Throws SourceChanged if the file was edited in place. If the file was replaced, this still reads the old
    /// version.
    void read(std::uint64_t offset, std::span<char> buffer) const;
    std::string read(std::uint64_t offset, std::size_t length) const;
    /// Reads bytes that will not be read again soon. They are followed by `padding` spaces.
    std::shared_ptr<const char> readOnce(std::uint64_t offset, std::size_t length, std::size_t padding) const;

private:
    void transcode();
    void checkUnchanged() const;

    QString path_;
    Reading reading_;
    QFile file_;
    std::unique_ptr<QFile> transcoded_;
    std::optional<ConvertedText> converted_;
    bool takesLabels_ = false;
    platform::FileStamp stamp_;
    std::uint64_t size_ = 0;
    QStringConverter::Encoding encoding_ = QStringConverter::Utf8;
    mutable std::once_flag isDialectKnown_;
    mutable DialectPtr dialect_;
};

using SourceTextPtr = std::shared_ptr<const SourceText>;

} // namespace tiebreak
