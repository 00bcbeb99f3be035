#include "app/review/store/review_store.h"

#include "app/base/hash.h"
#include "app/base/logging.h"
#include "app/base/text.h"
#include "app/review/store/earlier_backups.h"
#include "app/review/store/tables.h"

#include <QFile>
#include <QUuid>

#include <numeric>

namespace tiebreak {

ReviewStore::ReviewStore(const QString& source, std::function<void(const Message&)> onBackupOutcome)
    : source_(source), file_(reviewPathOf(source)), backup_(source, file_, std::move(onBackupOutcome))
{
}

Message ReviewStore::lock()
{
    Message refusal = lock_.take(source_, path());
    if (refusal.isEmpty())
        file_.clearUnfinished();
    return refusal;
}

void ReviewStore::load(const Message& knownDamage)
{
    waitForBackup();
    Gathered gathered = gatherReview(source_, file_, {header_, held_ ? *held_ : state_.allHeads()}, knownDamage);
    header_ = std::move(gathered.header);
    state_ = std::move(gathered.state);
    held_ = std::move(gathered.held);
    report_ = std::move(gathered.report);
    isDamaged_ = !report_.damage.isEmpty();
    qCInfo(storeLog) << "Read" << path() << "in format" << header_.format << "up to event" << header_.lastSequence
                     << (held_ ? "into memory" : "from its current state");
}

void ReviewStore::loadSettings()
{
    if (file_.exists())
        state_ = CurrentState().with(file_.readSettings());
    held_.emplace();
}

Events ReviewStore::allEvents() const
{
    return held_ ? *held_ : file_.readLog().events;
}

Events ReviewStore::eventsOf(std::span<const RecordKey> records) const
{
    if (!held_)
        return file_.eventsOf(records);
    const std::set<RecordKey> wanted(records.begin(), records.end());
    Events events;
    std::ranges::copy_if(*held_, std::back_inserter(events),
                         [&](const Event& event) { return wanted.contains(event.recordKey()); });
    return events;
}

std::optional<LogTail> ReviewStore::eventsAfter(LogMark mark) const
{
    const auto stampOfAll = [](const Events& events) {
        return std::transform_reduce(events.begin(), events.end(), std::uint64_t{0}, std::plus(), tables::stampOf);
    };
    LogTail tail{.end = {header_.lastSequence, held_ ? stampOfAll(*held_) : header_.stamp}};
    if (held_)
        std::ranges::copy_if(*held_, std::back_inserter(tail.events),
                             [&](const Event& event) { return mark.sequence == 0 || event.sequence > mark.sequence; });
    else if (mark.sequence < header_.lastSequence)
        tail.events = file_.exists() ? file_.eventsAfter(mark.sequence, header_.seal) : throw FileReplaced(path());
    return mark.stamp + stampOfAll(tail.events) == tail.end.stamp ? std::optional(std::move(tail)) : std::nullopt;
}

void ReviewStore::dropKnown(Events& events) const
{
    if (!held_ && !file_.exists())
        throw FileReplaced(path());
    if (!held_) {
        file_.dropKnown(events, header_.seal);
        return;
    }
    std::set<EventId> known;
    std::ranges::transform(*held_, std::inserter(known, known.end()), &Event::id);
    std::erase_if(events, [&](const Event& event) { return known.contains(event.id); });
}

void ReviewStore::dropKnownEarlierLabels(Events& events) const
{
    std::vector<RecordKey> records;
    for (const Event& event : events) {
        if (event.type == EventType::EarlierLabel)
            records.push_back(event.recordKey());
    }
    if (records.empty())
        return;
    const auto contentOf = [](const Event& event) { return std::pair(event.recordKey(), hashBytes(event.body)); };
    std::set<std::pair<RecordKey, std::uint64_t>> known;
    for (const Event& event : eventsOf(records))
        known.insert(contentOf(event));
    std::erase_if(events, [&](const Event& event) {
        return event.type == EventType::EarlierLabel && known.contains(contentOf(event));
    });
}

void ReviewStore::add(Events events, const Digester& digester, std::uint64_t writtenThrough)
{
    if (!held_ && !file_.exists())
        throw FileReplaced(path());
    dropKnownEarlierLabels(events);
    if (events.empty() && writtenThrough <= header_.writtenThrough)
        return;
    Addition addition{header_.seal, header_, std::move(events), state_};
    FileHeader& header = addition.header;
    const bool isFirstChange = header.reviewId.empty();
    if (isFirstChange)
        header.reviewId = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    header.source = source_.toStdString();
    header.writtenThrough = std::max(header.writtenThrough, std::min(writtenThrough, header.lastSequence));
    for (Event& event : addition.events)
        event.sequence = ++header.lastSequence;
    addition.state = state_.with(addition.events, digester);

    header_ = held_ ? replaceFile(addition) : file_.append(addition);
    state_ = addition.state;
    isNew_ = isNew_ || (isFirstChange && !isDamaged_);
    isDamaged_ = false;
    if (std::exchange(held_, std::nullopt))
        addition.sealBefore = 0;
    qCDebug(storeLog) << "Added" << addition.events.size() << "events to" << path();
    backup_.follow(std::move(addition));
}

FileHeader ReviewStore::replaceFile(const Addition& addition)
{
    if (!isDamaged_ && (file_.exists() ? file_.readHeader().seal : 0) != header_.seal)
        throw FileReplaced(path());
    if (file_.exists())
        keepOldFile();
    // An existing file keeps its permissions, unless it is in format 1, which did not take them from the source.
    const QString permissionsOf = file_.exists() && !needsMigration() ? path() : permissionModelOf(source_);
    if (held_.value().empty())
        return file_.replace(addition.header, addition.events, addition.state, permissionsOf);
    Events all = *held_;
    all.insert(all.end(), addition.events.begin(), addition.events.end());
    return file_.replace(addition.header, all, addition.state, permissionsOf);
}

void ReviewStore::keepOldFile() const
{
    if (isDamaged_) {
        keepCopyBeside(path(), ".damaged");
    } else if (needsMigration()) {
        try {
            keepForGood(source_, path(), "format1-" + toQString(toHex(header_.stamp)));
        } catch (const Error&) {
            keepCopyBeside(path(), ".format1");
        }
    }
}

void ReviewStore::discard()
{
    waitForBackup();
    QFile::remove(path());
    QFile::remove(backupPathOf(source_, header_.reviewId));
    header_ = {};
    state_ = {};
    held_.emplace();
}

} // namespace tiebreak
