#include "app/review/file_rewriter.h"

#include "app/review/messages.h"

namespace tiebreak {
namespace {

void checkUnchanged(const SourceFile& file)
{
    if (platform::stampOf(file.path) != file.stamp)
        throw SourceChanged(file.path);
}

SourceTextPtr unchangedText(const SourceFile& file)
{
    checkUnchanged(file);
    return file.open();
}

} // namespace

FileRewriter::FileRewriter(const SourceFile& file, std::function<void(std::uint64_t)> onCopied)
    : file_(file),
      text_(unchangedText(file)),
      output_(file.path),
      encoder_(text_->encoding()),
      onCopied_(std::move(onCopied))
{
}

std::string_view FileRewriter::takeWindow(std::uint64_t begin, std::uint64_t end)
{
    copyUpTo(begin);
    readWindow(end);
    return unwritten_;
}

void FileRewriter::replace(std::uint64_t offset, std::size_t length, std::string_view bytes)
{
    copyWindowUpTo(offset);
    // Readers of the old version need the edits to find their records, unless they hold the old file open.
    if (!file_.heldOpen) {
        RecordEdit edit = RecordEdit::between(unwritten_.substr(0, length), bytes);
        edit.oldOffset = offset;
        edit.addedSoFar = edit.added + (edits_.empty() ? 0 : edits_.back().addedSoFar);
        edits_.push_back(std::move(edit));
    }
    write(bytes);
    unwritten_.remove_prefix(length);
    position_ += length;
}

SourceFile FileRewriter::commit()
{
    copyUpTo(text_->size());
    std::unique_lock succeeding(file_.succession->mutex, std::defer_lock);
    // On SMB nothing else can read a locked file, so the lock covers only the last check and the rename.
    QFile lock(file_.path);
    output_.commit([&] {
        succeeding.lock();
        if (lock.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) &&
            platform::tryLock(lock) == platform::LockResult::Busy)
            throw Error(msg::sourceLocked(file_.path));
        checkUnchanged(file_);
    });
    lock.close();
    SourceFile next = SourceFile::describe(std::make_shared<const SourceText>(file_.path, file_.reading));
    if (!file_.heldOpen) {
        file_.succession->edits = std::move(edits_);
        file_.succession->next = next;
    }
    return next;
}

std::vector<Message> FileRewriter::cautions() const
{
    std::vector<Message> cautions;
    if (output_.notKept().hardLinks)
        cautions.push_back(msg::hardLinkSplit(file_.path));
    if (output_.notKept().owner)
        cautions.push_back(msg::ownerNotKept(file_.path));
    if (output_.notKept().attributes)
        cautions.push_back(msg::attributesNotKept(file_.path));
    return cautions;
}

void FileRewriter::copyWindowUpTo(std::uint64_t end)
{
    write(unwritten_.substr(0, end - position_));
    unwritten_.remove_prefix(end - position_);
    position_ = end;
}

void FileRewriter::readWindow(std::uint64_t end)
{
    const std::size_t count = end - position_;
    buffer_.resize(std::max(buffer_.size(), count));
    text_->read(position_, {buffer_.data(), count});
    unwritten_ = {buffer_.data(), count};
    onCopied_(position_);
}

void FileRewriter::copyUpTo(std::uint64_t end)
{
    constexpr std::uint64_t blockSize = 1U << 20U;
    copyWindowUpTo(position_ + unwritten_.size());
    while (position_ < end) {
        readWindow(std::min(position_ + blockSize, end));
        copyWindowUpTo(position_ + unwritten_.size());
    }
}

void FileRewriter::write(std::string_view utf8)
{
    if (text_->encoding() == QStringConverter::Utf8) {
        output_.write(utf8);
        return;
    }
    const QByteArray encoded = encoder_(QString(decoder_(QByteArrayView(utf8))));
    output_.write({encoded.constData(), static_cast<std::size_t>(encoded.size())});
}

} // namespace tiebreak
