#include "app/review/store/backup_writer.h"

#include "app/base/hash.h"
#include "app/base/logging.h"
#include "app/base/text.h"
#include "app/review/store/earlier_backups.h"
#include "app/review/store/places.h"

namespace tiebreak {
namespace {

bool holdsMore(const EventLog& backup, const EventLog& original)
{
    std::set<EventId> known;
    for (const Event& event : original.events)
        known.insert(event.id);
    return !std::ranges::all_of(backup.events, [&](const Event& event) { return known.contains(event.id); });
}

} // namespace

BackupWriter::BackupWriter(QString source, ReviewFile original, std::function<void(const Message&)> onOutcome)
    : source_(std::move(source)), original_(std::move(original)), onOutcome_(std::move(onOutcome))
{
}

BackupWriter::~BackupWriter()
{
    {
        const std::scoped_lock lock(mutex_);
        isEnding_ = true;
    }
    queueChanged_.notify_all();
    if (thread_.joinable())
        thread_.join();
}

void BackupWriter::follow(Addition addition)
{
    const std::scoped_lock lock(mutex_);
    queue_.push_back(std::move(addition));
    if (!thread_.joinable())
        thread_ = std::thread(&BackupWriter::work, this);
    queueChanged_.notify_all();
}

void BackupWriter::waitUntilDone()
{
    std::unique_lock lock(mutex_);
    queueChanged_.wait(lock, [this] { return queue_.empty(); });
}

void BackupWriter::work()
{
    std::unique_lock lock(mutex_);
    while (true) {
        queueChanged_.wait(lock, [this] { return isEnding_ || !queue_.empty(); });
        if (queue_.empty())
            return;
        const Addition next = std::move(queue_.front());
        lock.unlock();
        Message failure;
        try {
            repeat(next);
        } catch (const Error& error) {
            qCInfo(backupLog) << "The backup of" << original_.path() << "failed with" << error.message().code().c_str();
            failure = error.message();
        }
        onOutcome_(failure);
        lock.lock();
        queue_.pop_front();
        queueChanged_.notify_all();
    }
}

void BackupWriter::repeat(const Addition& addition) const
{
    const ReviewFile backup(backupPathOf(source_, addition.header.reviewId));
    makePrivateFolderFor(backup.path());
    try {
        backup.append(addition);
    } catch (const FileReplaced&) {
        copyWhole(backup, addition);
    } catch (const DamagedFile&) {
        copyWhole(backup, addition);
    }
    if (std::ranges::count(addition.events, EventType::Label, &Event::type) > 0)
        rotateBackups(source_, backup.path());
}

void BackupWriter::copyWhole(const ReviewFile& backup, const Addition& addition) const
{
    if (backup.exists()) {
        std::optional<EventLog> old;
        try {
            // A copy that was made for an earlier change in the queue may hold this one already.
            const FileHeader header = backup.readHeader();
            if (header.seal == original_.readHeader().seal)
                return;
            old = backup.readLog();
        } catch (const DamagedFile&) {
            keepCopyBeside(backup.path(), ".damaged");
        }
        if (old && holdsMore(*old, original_.readLog()))
            keepForGood(source_, backup.path(), toQString(toHex(old->header.stamp)));
    }
    qCInfo(backupLog) << "Copying" << original_.path() << "to" << backup.path();
    // A review file that has just been written whole would only be read back from memory.
    backup.replaceWithCopyOf(original_, backup.exists() || addition.sealBefore != 0);
}

} // namespace tiebreak
