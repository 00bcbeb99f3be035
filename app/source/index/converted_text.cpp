#include "app/source/index/converted_text.h"

#include "app/base/application.h"
#include "app/base/cache_folder.h"
#include "app/base/logging.h"
#include "app/base/platform.h"
#include "app/source/formats/conversion.h"
#include "app/source/formats/text_stream.h"
#include "app/source/messages.h"

#include <QDir>
#include <QTemporaryFile>

namespace tiebreak {
namespace {

constexpr std::size_t mostInMemory = 8U << 20U;

struct HeadIsComplete {};

} // namespace

ConvertedText::ConvertedText(const QFile& original, const Progress& progress, bool isHeadOnly)
{
    const QString kept = convertedPathOf(original.fileName(), platform::stampOf(original));
    if (openKept(kept)) {
        qCDebug(cacheLog) << "Reusing the converted copy of" << original.fileName();
        return;
    }
    qCDebug(sourceLog) << "Converting" << original.fileName();
    try {
        convert(original, progress, isHeadOnly);
    } catch (const HeadIsComplete&) {
        text_.resize(std::min(text_.size(), text_.rfind('\n')));
    }
    if (file_)
        spill();
    size_ += text_.size();
    if (!file_ || cacheLimit() == 0)
        return;
    // The file's name includes its size, so that a truncated copy is recognized.
    platform::sync(*file_);
    if (file_->fileName().startsWith(userCacheFolder()))
        platform::replaceFile(file_->fileName(), userCacheFolder() + '/' + QFileInfo(kept).fileName().arg(size_));
    // On SMB, the lock would keep every other reader out of the kept copy.
    platform::unlock(*file_);
    trimCache(original.fileName());
}

bool ConvertedText::openKept(const QString& path)
{
    for (const QFileInfo& entry :
         QDir(userCacheFolder()).entryInfoList({QFileInfo(path).fileName().arg('*')}, QDir::Files)) {
        auto file = std::make_unique<QFile>(entry.filePath());
        if (entry.fileName() != QFileInfo(path).fileName().arg(entry.size()) || !file->open(QIODevice::ReadOnly)) {
            file->remove();
            continue;
        }
        size_ = entry.size();
        file_ = std::move(file);
        return true;
    }
    return false;
}

void ConvertedText::convert(const QFile& original, const Progress& progress, bool isHeadOnly)
{
    TextStream stream(original, progress);
    const auto write = [&](std::string_view json) {
        text_ += json;
        if (text_.size() > mostInMemory && isHeadOnly)
            throw HeadIsComplete();
        if (text_.size() > mostInMemory)
            spill();
    };
    try {
        convertToJson([&](std::string& text) { return stream.readInto(text); }, original.fileName(), write);
    } catch (const Error&) {
        if (stream.damage().isEmpty())
            throw;
    }
    if (!stream.damage().isEmpty())
        LineWriter(write).problem(2, stream.damage(), true);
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
    platform::writeAt(*file_, size_, std::array{std::string_view(text_)});
    size_ += text_.size();
    text_.clear();
}

std::size_t ConvertedText::read(std::uint64_t offset, std::span<char> buffer) const
{
    return file_ ? platform::readAt(*file_, offset, buffer) : text_.copy(buffer.data(), buffer.size(), offset);
}

} // namespace tiebreak
