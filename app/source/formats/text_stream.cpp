#include "app/source/formats/text_stream.h"

#include "app/base/json/repair.h"
#include "app/base/platform.h"
#include "app/source/formats/encoding.h"
#include "app/source/formats/messages.h"

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace tiebreak {
namespace {

constexpr std::size_t streamBlock = 1U << 18U;
constexpr std::string_view gzipMagic = "\x1f\x8b";
constexpr std::string_view zstdMagic = "\x28\xb5\x2f\xfd";

/// Compression shrinks records to about a tenth. A file that expands far more was made to fill the disk.
constexpr std::uint64_t mostExpansion = 200;
constexpr std::uint64_t alwaysAllowed = 256U << 20U;

/// pzstd begins with a frame that is to be skipped.
bool isZstd(std::string_view head)
{
    return head.starts_with(zstdMagic) ||
           (head.size() >= 4 && head[0] >> 4 == 5 && head.substr(1, 3) == "\x2a\x4d\x18");
}

} // namespace

class TextStream::Unpacker {
public:
    explicit Unpacker(bool usesZstd) : zstd_(usesZstd ? ZSTD_createDStream() : nullptr)
    {
        constexpr int gzipWindow = 16 + MAX_WBITS;
        if (usesZstd ? !zstd_ : inflateInit2(&gzip_, gzipWindow) != Z_OK)
            throw std::bad_alloc();
    }

    ~Unpacker()
    {
        if (zstd_)
            ZSTD_freeDStream(zstd_);
        else
            inflateEnd(&gzip_);
    }

    Q_DISABLE_COPY_MOVE(Unpacker)

    /// Unpacks as much of `input` as it can. Returns no value if the data is damaged.
    std::optional<std::string> unpack(std::string_view& input)
    {
        // Tapes and dd pad a file with zeros.
        if (isBetweenFrames_)
            input.remove_prefix(std::min(input.find_first_not_of('\0'), input.size()));
        std::string output(streamBlock, '\0');
        const std::size_t before = input.size();
        bool endsFrame = false;
        if (zstd_) {
            ZSTD_inBuffer in{input.data(), input.size(), 0};
            ZSTD_outBuffer out{output.data(), output.size(), 0};
            const std::size_t result = ZSTD_decompressStream(zstd_, &out, &in);
            if (ZSTD_getErrorCode(result) == ZSTD_error_frameParameter_windowTooLarge)
                throw Error(msg::windowTooLarge());
            if (ZSTD_isError(result) != 0)
                return std::nullopt;
            endsFrame = result == 0;
            input.remove_prefix(in.pos);
            output.resize(out.pos);
        } else {
            gzip_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
            gzip_.avail_in = static_cast<uInt>(input.size());
            gzip_.next_out = reinterpret_cast<Bytef*>(output.data());
            gzip_.avail_out = streamBlock;
            const int result = inflate(&gzip_, Z_NO_FLUSH);
            if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR)
                return std::nullopt;
            input.remove_prefix(input.size() - gzip_.avail_in);
            output.resize(streamBlock - gzip_.avail_out);
            endsFrame = result == Z_STREAM_END && inflateReset(&gzip_) == Z_OK;
        }
        if (endsFrame || input.size() < before)
            isBetweenFrames_ = endsFrame;
        return output;
    }

    bool isBetweenFrames() const { return isBetweenFrames_; }

private:
    ZSTD_DStream* zstd_;
    z_stream gzip_{};
    bool isBetweenFrames_ = false;
};

bool isCompressed(std::string_view head)
{
    return head.starts_with(gzipMagic) || isZstd(head);
}

void checkUnpackedSize(std::uint64_t unpacked, std::uint64_t packed)
{
    if (unpacked > std::max(alwaysAllowed, mostExpansion * packed))
        throw Error(msg::unpacksTooLarge(mostExpansion));
}

TextStream::TextStream(const QFileDevice& file, const Reading& reading, const Progress& progress, FileFacts& facts)
    : file_(file), reading_(reading), progress_(progress), facts_(facts), size_(platform::stampOf(file).size)
{
    std::string head(4, '\0');
    platform::readAt(file, 0, head);
    if (isCompressed(head))
        unpacker_ = std::make_unique<Unpacker>(isZstd(head));
}

TextStream::~TextStream() = default;

std::string TextStream::readBlock()
{
    while (damage_.isEmpty()) {
        progress_.step(position_, size_);
        if (unread_.empty()) {
            packed_.resize(streamBlock);
            packed_.resize(platform::readAt(file_, position_, packed_));
            position_ += packed_.size();
            unread_ = packed_;
        }
        if (!unpacker_)
            return std::string(std::exchange(unread_, {}));
        const bool isAtEnd = unread_.empty();
        std::optional<std::string> block = unpacker_->unpack(unread_);
        if (block && !block->empty())
            return std::move(*block);
        if (!block || (isAtEnd && !unpacker_->isBetweenFrames()))
            damage_ = msg::damagedCompression();
        else if (isAtEnd)
            break;
    }
    return {};
}

bool TextStream::readInto(std::string& text)
{
    const std::string block = readBlock();
    if (unpacked_ == 0) {
        const bool isBinary = block.starts_with("PAR1") || block.starts_with("PK\x03\x04");
        if (const auto wide = wideEncodingOf(block); wide && reading_.encoding.isEmpty())
            decoder_.emplace(*wide);
        else if (!reading_.encoding.isEmpty() && !isBinary)
            decoder_.emplace(qPrintable(reading_.encoding));
        facts_.encoding = decoder_ ? QString::fromLatin1(decoder_->name()) : QString("UTF-8");
    }
    unpacked_ += block.size();
    checkUnpackedSize(unpacked_, position_);
    text += decoder_ ? QString((*decoder_)(block)).toStdString() : block;
    if (decoder_ && decoder_->hasError())
        doubt_ = msg::notInEncoding(facts_.encoding);
    return !block.empty();
}

std::string TextStream::lineAsUtf8(std::string_view line, std::string_view context)
{
    if (isUtf8(line))
        return std::string(line);
    if (!lineDecoder_) {
        const QString western = QString::fromLatin1(westernEncoding);
        facts_.encoding = reading_.isFirstVersion() ? western : legacyEncodingOf(context);
        lineDecoder_.emplace(qPrintable(facts_.encoding));
        if (facts_.encoding != western)
            doubt_ = msg::guessedEncoding(facts_.encoding);
    }
    return QString((*lineDecoder_)(line)).toStdString();
}

} // namespace tiebreak
