#include "app/source/index/converted_text.h"

#include "app/base/application.h"
#include "app/base/cache_folder.h"
#include "app/base/hash.h"
#include "app/base/json/message_json.h"
#include "app/base/logging.h"
#include "app/base/platform.h"
#include "app/base/text.h"
#include "app/source/formats/formats.h"
#include "app/source/messages.h"

#include <QDir>
#include <QTemporaryFile>

#include <nlohmann/json.hpp>
#include <zstd.h>

namespace tiebreak {
namespace {

/// An added file's records are read in any order, each at the cost of unpacking its block.
constexpr std::size_t blockSize = 1U << 14U;
constexpr std::size_t mostInMemory = 8U << 20U;
/// A kept copy ends with its description, and then these two as hexadecimal words: where that begins, and its hash.
constexpr std::size_t wordSize = 16;

struct HeadIsComplete {};

std::uint64_t nextSerial()
{
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

std::string hexWord(std::uint64_t value)
{
    return QString::number(value, 16).rightJustified(wordSize, u'0').toStdString();
}

} // namespace

class ConvertedText::Writer : public RecordSink {
public:
    Writer(ConvertedText& target, bool isHeadOnly) : target_(target), isHeadOnly_(isHeadOnly) {}

    void record(std::uint64_t line, std::string_view text) override
    {
        while (line_ < line) {
            const std::size_t count = std::min<std::uint64_t>(line - line_, blockSize);
            line_ += count;
            json(std::string(count, '\n'));
        }
        json(text);
    }

    void json(std::string_view text) override
    {
        pending_ += text;
        std::size_t taken = 0;
        for (; pending_.size() - taken >= blockSize; taken += blockSize)
            target_.addBlock(std::string_view(pending_).substr(taken, blockSize));
        pending_.erase(0, taken);
        if (target_.size_ > mostInMemory && isHeadOnly_)
            throw HeadIsComplete();
        if (target_.size_ > mostInMemory && (!target_.file_ || target_.packed_.size() > mostInMemory / 8))
            target_.spill();
    }

    void problem(std::uint64_t line, const Message& message) override { note(line, message, false); }
    void loss(std::uint64_t line, const Message& message) override { note(line, message, true); }

    void finish()
    {
        if (!pending_.empty())
            target_.addBlock(pending_);
    }

private:
    void note(std::uint64_t line, const Message& message, bool skipped)
    {
        // No more are ever listed. Losses have room of their own, so that warnings cannot hide them.
        constexpr std::size_t mostNotes = 50000;
        if (target_.notes_.size() < mostNotes * (skipped ? 2 : 1))
            target_.notes_.push_back({target_.size_ + pending_.size(), line, message, skipped});
    }

    ConvertedText& target_;
    bool isHeadOnly_;
    std::string pending_;
    std::uint64_t line_ = 1;
};

ConvertedText::ConvertedText(const QFile& original, const Reading& reading, const Progress& progress, bool isHeadOnly)
    : originalPath_(original.fileName()), serial_(nextSerial()), hold_(originalPath_)
{
    const QString kept = convertedPathOf(originalPath_, platform::stampOf(original), reading.toText());
    if (openKept(kept)) {
        qCDebug(cacheLog) << "Reusing the converted copy of" << originalPath_;
        return;
    }
    qCDebug(sourceLog) << "Converting" << originalPath_;
    Writer writer(*this, isHeadOnly);
    try {
        readRecords(original, reading, progress, writer, facts_);
    } catch (const HeadIsComplete&) {
        std::string tail(mostInMemory / 2, '\0');
        read(size_ - tail.size(), tail);
        size_ -= tail.size() - std::min(tail.size(), tail.rfind('\n'));
        return;
    }
    writer.finish();
    if (file_)
        keep(kept);
}

void ConvertedText::addBlock(std::string_view text)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    const std::size_t before = packed_.size();
    packed_.resize(before + ZSTD_compressBound(text.size()));
    const std::size_t size =
        ZSTD_compress2(context.get(), &packed_[before], packed_.size() - before, text.data(), text.size());
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc();
    packed_.resize(before + size);
    blockEnds_.push_back((blockEnds_.empty() ? 0 : blockEnds_.back()) + size);
    size_ += text.size();
}

void ConvertedText::spill()
{
    if (!file_) {
        auto temporary = std::make_unique<QTemporaryFile>();
        if (QDir().mkpath(userCacheFolder()) && QFileInfo(userCacheFolder()).isWritable())
            temporary->setFileTemplate(cacheTemporaryTemplate());
        if (!temporary->open())
            throw Error(msg::noConvertedCopy(temporary->errorString()));
        platform::tryLock(*temporary);
        file_ = std::move(temporary);
    }
    platform::writeAt(*file_, blockEnds_.back() - packed_.size(), std::array{std::string_view(packed_)});
    packed_.clear();
}

void ConvertedText::keep(const QString& path)
{
    spill();
    if (cacheLimit() == 0 || !file_->fileName().startsWith(userCacheFolder()))
        return;
    Json notes = Json::array();
    for (const ConversionNote& note : notes_)
        notes.push_back({note.offset, note.line, messageToJson(note.message), note.skipped});
    const Json facts =
        Json::array({facts_.format.toStdString(), facts_.encoding.toStdString(), facts_.delimiter.toStdString(),
                     facts_.sheet.toStdString(), facts_.sheets.join('\n').toStdString(), facts_.isTable});
    const std::string description = toText({{"size", size_}, {"ends", blockEnds_}, {"facts", facts}, {"notes", notes}});
    const std::string words = hexWord(blockEnds_.back()) + hexWord(hashBytes(description));
    platform::writeAt(*file_, blockEnds_.back(), std::array<std::string_view, 2>{description, words});
    platform::sync(*file_);
    platform::replaceFile(file_->fileName(), path);
    keptPath_ = path;
    // On SMB, the lock would keep every other reader out of the kept copy.
    platform::unlock(*file_);
    trimCache();
}

bool ConvertedText::openKept(const QString& path)
{
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly) || std::cmp_less(file->size(), 2 * wordSize))
        return false;
    const std::uint64_t end = file->size() - 2 * wordSize;
    std::string words(2 * wordSize, '\0');
    platform::readAt(*file, end, words);
    const std::uint64_t begin = toQString(words.substr(0, wordSize)).toULongLong(nullptr, 16);
    std::string description(begin > 0 && begin < end ? end - begin : 0, '\0');
    platform::readAt(*file, std::min(begin, end), description);
    if (hexWord(hashBytes(description)) != words.substr(wordSize))
        return false;

    const Json json = parseJson(description);
    const auto fact = [&](std::size_t at) { return toQString(scalarText(json["facts"][at])); };
    facts_ = {
        fact(0), fact(1), fact(2), fact(3), json["facts"].back() == true, fact(4).split('\n', Qt::SkipEmptyParts)};
    json["size"].get_to(size_);
    json["ends"].get_to(blockEnds_);
    for (const Json& note : json["notes"])
        notes_.push_back({note[0], note[1], messageFromJson(note[2]), note[3]});
    file_ = std::move(file);
    keptPath_ = path;
    return true;
}

const std::string& ConvertedText::block(std::size_t number) const
{
    struct Unpacked {
        std::uint64_t serial = 0;
        std::size_t number = 0;
        std::string text;
    };
    // Each thread remembers its last block of a few texts, because it may read a source and its added files in turn.
    thread_local std::array<Unpacked, 7> recent;
    Unpacked& last = recent[serial_ % recent.size()];
    if (last.serial == serial_ && last.number == number)
        return last.text;

    const std::uint64_t begin = number == 0 ? 0 : blockEnds_[number - 1];
    std::string packed(blockEnds_[number] - begin, '\0');
    if (file_)
        platform::readAt(*file_, begin, packed);
    else
        packed_.copy(packed.data(), packed.size(), begin);
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    last.serial = 0;
    last.text.resize(blockSize);
    const std::size_t size =
        ZSTD_decompressDCtx(context.get(), last.text.data(), blockSize, packed.data(), packed.size());
    if (ZSTD_isError(size) != 0 || size < std::min<std::uint64_t>(blockSize, size_ - number * blockSize)) {
        if (!keptPath_.isEmpty())
            QFile::remove(keptPath_);
        throw Error(msg::damagedConvertedCopy(originalPath_));
    }
    last.serial = serial_;
    last.number = number;
    return last.text;
}

std::size_t ConvertedText::read(std::uint64_t offset, std::span<char> buffer) const
{
    const std::size_t wanted = std::min<std::uint64_t>(buffer.size(), size_ - std::min(offset, size_));
    for (std::size_t done = 0; done < wanted;)
        done += block((offset + done) / blockSize).copy(&buffer[done], wanted - done, (offset + done) % blockSize);
    return wanted;
}

} // namespace tiebreak
