#include "app/review/write_back.h"

#include "app/base/atomic_file.h"
#include "app/base/tr.h"
#include "app/labels/splice.h"

#include <QStringDecoder>

namespace tiebreak {
namespace {

/// Writes a new version of one source file, in that file's own encoding.
class FileRewriter {
public:
    FileRewriter(const SourceFile& file, std::function<void(std::uint64_t)> onCopied)
        : file_(file),
          text_(unchangedText(file)),
          output_(file.path),
          encoder_(text_->encoding()),
          onCopied_(std::move(onCopied))
    {
    }

    std::string read(const Location& location) const { return text_->read(location.offset, location.length); }

    void replace(const Location& location, std::string_view bytes)
    {
        copyUpTo(location.offset);
        write(bytes);
        position_ += location.length;
    }

    SourceFile commit()
    {
        copyUpTo(text_->size());
        // On SMB nothing else can read a locked file, so the lock covers only the last check and the rename.
        QFile lock(file_.path);
        output_.commit([&] {
            if (lock.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) &&
                platform::tryLock(lock) == platform::LockResult::Busy)
                throw Error(Tr::tr("Cannot write %1: another program has locked it.").arg(file_.path));
            checkUnchanged(file_);
        });
        lock.close();
        return SourceFile::describe(std::make_shared<const SourceText>(file_.path));
    }

private:
    static void checkUnchanged(const SourceFile& file)
    {
        if (platform::stampOf(file.path) != file.stamp)
            throw SourceChanged(file.path);
    }

    static SourceTextPtr unchangedText(const SourceFile& file)
    {
        checkUnchanged(file);
        return file.open();
    }

    void copyUpTo(std::uint64_t end)
    {
        constexpr std::uint64_t blockSize = 1U << 20U;
        while (position_ < end) {
            const std::size_t count = std::min(blockSize, end - position_);
            block_.resize(std::max(block_.size(), count));
            text_->read(position_, {block_.data(), count});
            write({block_.data(), count});
            position_ += count;
            onCopied_(position_);
        }
    }

    void write(std::string_view utf8)
    {
        if (text_->encoding() == QStringConverter::Utf8) {
            output_.write(utf8);
            return;
        }
        const QByteArray encoded = encoder_(QString(decoder_(QByteArrayView(utf8))));
        output_.write({encoded.constData(), static_cast<std::size_t>(encoded.size())});
    }

    const SourceFile& file_;
    SourceTextPtr text_;
    AtomicFile output_;
    QStringDecoder decoder_{QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom};
    QStringEncoder encoder_;
    std::function<void(std::uint64_t)> onCopied_;
    std::string block_;
    std::uint64_t position_ = 0;
};

void noteFailure(WriteBackResult& result, const std::exception_ptr& failure)
{
    if (!result.failure)
        result.failure = failure;
}

void rewriteFile(const Snapshot& snapshot, std::uint32_t number, const std::vector<Row>& rows,
                 const std::function<void(std::uint64_t)>& onCopied, WriteBackResult& result)
{
    const SourceFile& file = snapshot.index->files()[number];
    FileRewriter rewriter(file, onCopied);
    std::vector<Rewrite> rewrites;
    rewrites.reserve(rows.size());
    for (const Row row : rows) {
        const Location location = snapshot.index->locate(row);
        const std::string before = rewriter.read(location);
        Spliced after;
        try {
            after = spliceLabels(before, snapshot.labels.at(row), {WriteState::Unwritten});
        } catch (const Error& error) {
            noteFailure(result,
                        std::make_exception_ptr(Error(Problem{file.path, location.line, error.message()}.located())));
            continue;
        }
        rewriter.replace(location, after.record);
        rewrites.push_back({row, std::ssize(after.record) - std::ssize(before),
                            std::ranges::count(after.record, '\n') - std::ranges::count(before, '\n'),
                            std::move(after.labels)});
    }
    if (rewrites.empty())
        return;
    result.newFiles[number] = rewriter.commit();
    std::ranges::move(rewrites, std::back_inserter(result.rewrites));
}

} // namespace

bool WriteBackPlan::isQuick() const
{
    constexpr std::uint64_t mostBytes = 64U << 20U;
    constexpr std::size_t mostFiles = 200;
    return byteCount <= mostBytes && rowsByFile.size() <= mostFiles;
}

WriteBackPlan planWriteBack(const Snapshot& snapshot)
{
    WriteBackPlan plan;
    const std::vector<Row> unwritten = snapshot.labels.unwrittenRows();
    const auto fileOf = [&](Row row) {
        return static_cast<std::uint32_t>(snapshot.index->table().word(columns::file, row));
    };

    for (auto begin = unwritten.begin(), end = begin; begin != unwritten.end(); begin = end) {
        const bool isLastFile = fileOf(*begin) == fileOf(unwritten.back());
        end = isLastFile ? unwritten.end()
                         : std::find_if(begin, unwritten.end(), [&](Row row) { return fileOf(row) != fileOf(*begin); });
        const bool takesLabels = snapshot.index->files()[fileOf(*begin)].takesLabels;
        (takesLabels ? plan.recordCount : plan.keptApart) += end - begin;
        if (takesLabels)
            plan.rowsByFile[fileOf(*begin)].assign(begin, end);
    }
    for (const auto& [file, rows] : plan.rowsByFile)
        plan.byteCount += snapshot.index->files()[file].stamp.size;
    return plan;
}

WriteBackResult writeBack(const Snapshot& snapshot, const Progress& progress)
{
    const WriteBackPlan plan = planWriteBack(snapshot);
    WriteBackResult result;
    std::uint64_t done = 0;
    for (const auto& [file, rows] : plan.rowsByFile) {
        try {
            progress.step(done, plan.byteCount);
            rewriteFile(
                snapshot, file, rows, [&](std::uint64_t copied) { progress.step(done + copied, plan.byteCount); },
                result);
        } catch (const Error&) {
            noteFailure(result, std::current_exception());
        } catch (const Canceled&) {
            result.failure = std::current_exception();
            break;
        }
        done += snapshot.index->files()[file].stamp.size;
    }
    return result;
}

} // namespace tiebreak
