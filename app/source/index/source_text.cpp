#include "app/source/index/source_text.h"

#include "app/base/json/inverted_index.h"
#include "app/source/formats/encoding.h"
#include "app/source/formats/formats.h"
#include "app/source/index/record_splitter.h"
#include "app/source/messages.h"

#include <QTemporaryFile>

namespace tiebreak {

SourceChanged::SourceChanged(const QString& path) : Error(msg::sourceChanged(path)) {}

SourceText::SourceText(const QString& path, Reading reading, const Progress& progress, bool isHeadOnly)
    : path_(path), reading_(std::move(reading)), file_(path)
{
    constexpr std::uint64_t headSize = 1U << 16U;
    if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw ReadError(path, file_.errorString());
    stamp_ = platform::stampOf(file_);
    size_ = stamp_.size;
    std::string head = read(0, std::min(size_, headSize));
    encoding_ = wideEncodingOf(head).value_or(QStringConverter::Utf8);
    if (encoding_ != QStringConverter::Utf8)
        head = QString(QStringDecoder(encoding_)(head)).toStdString();

    const bool hasOtherEncoding =
        !reading_.encoding.isEmpty() && QStringConverter::encodingForName(qPrintable(reading_.encoding)) != encoding_;
    if (isCompressed(head) || hasOtherEncoding || !looksLikeJson(head) || head.starts_with("PAR1")) {
        converted_.emplace(file_, reading_, progress, isHeadOnly);
        size_ = converted_->size();
        return;
    }
    takesLabels_ = !reading_.ignoresLabels && (head.find(invertedIndexKey) == std::string::npos ||
                                               head.find(R"("direct_labels")") != std::string::npos);
    if (encoding_ != QStringConverter::Utf8)
        transcode();
}

FileFacts SourceText::facts() const
{
    return converted_ ? converted_->facts()
                      : FileFacts{"JSON", QString::fromLatin1(QStringConverter::nameForEncoding(encoding_))};
}

std::span<const ConversionNote> SourceText::notes() const
{
    return converted_ ? converted_->notes() : std::span<const ConversionNote>();
}

const DialectPtr& SourceText::dialect() const
{
    std::call_once(isDialectKnown_, [this] {
        if (reading_.isFirstVersion())
            return;
        Batch batch;
        RecordSplitter(shared_from_this(), 0, {}).fill(batch, surveyedRecordCount);
        dialect_ = Dialect::of(batch.firstRecords(), reading_);
    });
    return dialect_;
}

void SourceText::transcode()
{
    auto copy = std::make_unique<QTemporaryFile>();
    const auto check = [&](bool succeeded) {
        if (!succeeded)
            throw Error(msg::noTemporaryCopy(path_, copy->errorString()));
    };
    check(copy->open());
    QStringDecoder decode(encoding_, QStringConverter::Flag::ConvertInitialBom);
    QStringEncoder encode(QStringConverter::Utf8);
    constexpr std::uint64_t bytesAtOnce = 1U << 20U;
    for (std::uint64_t offset = 0; offset < size_; offset += bytesAtOnce) {
        const QByteArray utf8 = encode(QString(decode(read(offset, std::min(bytesAtOnce, size_ - offset)))));
        check(copy->write(utf8) == utf8.size());
    }
    check(copy->flush());
    size_ = copy->size();
    transcoded_ = std::move(copy);
}

void SourceText::read(std::uint64_t offset, std::span<char> buffer) const
{
    const std::size_t count = converted_ ? converted_->read(offset, buffer)
                                         : platform::readAt(transcoded_ ? *transcoded_ : file_, offset, buffer);
    if (count != buffer.size())
        throw SourceChanged(path_);
    checkUnchanged();
}

void SourceText::checkUnchanged() const
{
    const platform::FileStamp now = platform::stampOf(file_);
    if (now.size != stamp_.size || now.modifiedNs != stamp_.modifiedNs)
        throw SourceChanged(path_);
}

std::shared_ptr<const char> SourceText::readOnce(std::uint64_t offset, std::size_t length, std::size_t padding) const
{
    // In the system's cache, a huge source would push out its own columns, which every search needs.
    constexpr std::uint64_t hugeSize = 1U << 30U;
    constexpr std::size_t alignment = platform::uncachedAlignment;
    const std::size_t lead = offset % alignment;
    const std::size_t size = (lead + length + padding + alignment) / alignment * alignment;
    const std::shared_ptr<char> buffer(static_cast<char*>(::operator new(size, std::align_val_t{alignment})),
                                       [](char* bytes) { ::operator delete(bytes, std::align_val_t{alignment}); });
    char* const wanted = buffer.get() + lead;
    if (!converted_ && !transcoded_ && size_ >= hugeSize &&
        platform::readUncached(file_, offset - lead, {buffer.get(), size}) >= lead + length)
        checkUnchanged();
    else
        read(offset, {wanted, length});
    std::fill_n(wanted + length, padding, ' ');
    return {buffer, wanted};
}

std::string SourceText::read(std::uint64_t offset, std::size_t length) const
{
    std::string bytes(length, '\0');
    read(offset, bytes);
    return bytes;
}

} // namespace tiebreak
