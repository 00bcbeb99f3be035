#include "app/records/source_file.h"

#include "app/base/tr.h"
#include "app/formats/byte_stream.h"
#include "app/formats/conversion.h"
#include "app/json/inverted_index.h"

#include <QDirIterator>
#include <QTemporaryFile>

namespace tiebreak {
namespace {

constexpr std::uint64_t largeFile = 64U << 20U;
constexpr std::uint64_t slowToConvert = 256U << 10U;

} // namespace

SourceChanged::SourceChanged(const QString& path)
    : Error(Tr::tr("%1 was changed, moved or deleted by another program.").arg(path))
{
}

SourceText::SourceText(const QString& path, const Progress& progress, bool isHeadOnly) : path_(path), file_(path)
{
    constexpr std::uint64_t headSize = 1U << 16U;
    if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error(Tr::tr("Cannot read %1: %2.").arg(path, file_.errorString()));
    stamp_ = platform::stampOf(file_);
    size_ = stamp_.size;
    std::string head = read(0, std::min(size_, headSize));
    const char16_t opening = head.substr(0, 4).find('[') == std::string::npos ? u'{' : u'[';
    encoding_ = QStringConverter::encodingForData(head, opening).value_or(QStringConverter::Utf8);
    if (encoding_ != QStringConverter::Utf8)
        head = QString(QStringDecoder(encoding_)(head)).toStdString();

    if (isCompressed(head) || !looksLikeJson(head)) {
        converted_.emplace(file_, progress, isHeadOnly);
        size_ = converted_->size();
        return;
    }
    takesLabels_ =
        head.find(invertedIndexKey) == std::string::npos || head.find(R"("direct_labels")") != std::string::npos;
    if (encoding_ != QStringConverter::Utf8)
        transcode();
}

void SourceText::transcode()
{
    auto copy = std::make_unique<QTemporaryFile>();
    const auto check = [&](bool succeeded) {
        if (!succeeded)
            throw Error(Tr::tr("Cannot make a temporary copy of %1: %2.").arg(path_, copy->errorString()));
    };
    check(copy->open());
    QStringDecoder decode(encoding_, QStringConverter::Flag::ConvertInitialBom);
    QStringEncoder encode(QStringConverter::Utf8);
    constexpr std::uint64_t blockSize = 1U << 20U;
    for (std::uint64_t offset = 0; offset < size_; offset += blockSize) {
        const QByteArray utf8 = encode(QString(decode(read(offset, std::min(blockSize, size_ - offset)))));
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
    const platform::FileStamp now = platform::stampOf(file_);
    if (count != buffer.size() || now.size != stamp_.size || now.modifiedNs != stamp_.modifiedNs)
        throw SourceChanged(path_);
}

std::string SourceText::read(std::uint64_t offset, std::size_t length) const
{
    std::string bytes(length, '\0');
    read(offset, bytes);
    return bytes;
}

SourceFile SourceFile::describe(const SourceTextPtr& text)
{
    return {text->path(), text->stamp(),
            text->size() >= (text->isConverted() ? slowToConvert : largeFile) ? text : nullptr, text->takesLabels()};
}

SourceTextPtr SourceFile::open(const Progress& progress) const
{
    if (heldOpen)
        return heldOpen;
    if (platform::stampOf(path) != stamp)
        throw SourceChanged(path);
    auto text = std::make_shared<const SourceText>(path, progress);
    if (text->stamp() != stamp)
        throw SourceChanged(path);
    return text;
}

SourceFile SourceFile::reopened(const Progress& progress) const
{
    if (stamp.size >= largeFile || !takesLabels)
        return describe(open(progress));
    if (platform::stampOf(path) != stamp)
        throw SourceChanged(path);
    return *this;
}

QString resolveSource(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(Tr::tr("There is no file or folder at %1.").arg(path));
    if (!info.isFile() && !info.isDir())
        throw Error(Tr::tr("%1 is not an ordinary file or folder. Save the records to a file first.").arg(path));
    if (!info.isReadable())
        throw Error(Tr::tr("You do not have permission to read %1.").arg(path));
    return info.canonicalFilePath();
}

QStringList listSourceFiles(const QString& source)
{
    if (!QFileInfo(source).isDir())
        return {source};
    QStringList paths;
    for (QDirIterator entries(source, QDir::Files); entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString name = entry.fileName();
        const bool isClutter = name.contains(".tiebreak") || name.endsWith(".codebook.json") ||
                               name.endsWith(".card.md") || name.endsWith('~') || name == "Thumbs.db" ||
                               name == "desktop.ini";
        if (!isClutter)
            paths << (entry.isSymLink() ? entry.canonicalFilePath() : entry.filePath());
    }
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

} // namespace tiebreak
