#include "app/review/store/offers.h"

#include "app/base/atomic_file.h"
#include "app/base/hash.h"
#include "app/base/text.h"

#include <QDir>

#include <unordered_set>

namespace tiebreak {
namespace {

QString declineMarkerOf(std::uint64_t stamp, const QString& source)
{
    return backupFolder() + "/declined/" + toQString(toHex(stamp)) +
           (source.isEmpty() ? QString() : '-' + storageName(source));
}

bool isDeclined(const FileHeader& header, const QString& source)
{
    return header.declinedFor.contains({}) || header.declinedFor.contains(storageName(source).toStdString()) ||
           QFileInfo::exists(declineMarkerOf(header.stamp, {})) ||
           QFileInfo::exists(declineMarkerOf(header.stamp, source));
}

/// The same label has different ids where one review made it and another found it in the source.
std::uint64_t contentHashOf(const Event& event)
{
    return mixBits(hashBytes(event.record->id) + event.version) ^ mixBits(hashBytes(event.subject)) ^
           hashBytes(event.body);
}

std::size_t countRecordsWithNews(const Events& theirs, const Events& ours)
{
    std::unordered_set<std::uint64_t> known;
    for (const Event& event : ours) {
        if (event.record)
            known.insert(contentHashOf(event));
    }
    std::set<std::string> ids;
    for (const Event& event : theirs) {
        const bool isMark = event.type == EventType::Draft || event.type == EventType::Later ||
                            event.type == EventType::SampleMember || event.type == EventType::Abstract;
        const bool isWork = event.type == EventType::Label || (isMark && !event.body.empty());
        if (isWork && event.record && !known.contains(contentHashOf(event)))
            ids.insert(event.record->id);
    }
    return ids.size();
}

/// Recognizes a source after a move, even if it was edited, by the records that were worked on last.
bool isAbout(const ReviewFile& backup, const Index& index)
{
    constexpr int sampled = 20;
    const std::vector<RecordIdentity> records = backup.latestRecords(sampled);
    const auto found = std::ranges::count_if(records, [&](const RecordIdentity& record) {
        // Looking by title reads every title, which a source with ids of its own is spared.
        if (!index.ids().firstWith(record.id) &&
            (!record.hasMadeUpId() || index.rowCount() == 0 || !identify(index, 0).hasMadeUpId()))
            return false;
        const std::optional<Row> row = findRow(index, record);
        return row && (!record.title.empty() || identify(index, *row).contentHash == record.contentHash);
    });
    return found > 0 && 2 * found >= std::ssize(records);
}

std::optional<BackupOffer> offerOf(const ReviewFile& file, bool isBeside, const Index& index, ReviewStore& store)
{
    const FileHeader theirs = file.readHeader();
    const FileHeader& ours = store.header();
    const QString source = toQString(theirs.source);
    const bool isOwnBackup = file.path() == backupPathOf(index.source(), ours.reviewId);
    if (isOwnBackup || theirs.stamp == ours.stamp || ours.absorbed.contains(theirs.stamp))
        return std::nullopt;
    const bool isOfThisSource =
        source == index.source() || ((isBeside || !QFileInfo::exists(source)) && isAbout(file, index));
    if (!isOfThisSource || isDeclined(theirs, index.source()))
        return std::nullopt;
    if (const std::size_t count = countRecordsWithNews(file.readLog().events, store.allEvents()); count > 0)
        return BackupOffer{file.path(), isBeside ? file.path() : source, theirs.stamp, count};
    store.absorb(theirs.stamp);
    return std::nullopt;
}

} // namespace

std::optional<BackupOffer> findBackupOffer(const Index& index, ReviewStore& store)
{
    const QStringList siblings = siblingsOf(index.source());
    QStringList paths = siblings;
    for (const QFileInfo& entry : QDir(backupFolder()).entryInfoList({"*.tiebreak"}, QDir::Files, QDir::Time))
        paths << entry.filePath();
    for (const QString& path : std::as_const(paths)) {
        try {
            if (auto offer = offerOf(ReviewFile(path), siblings.contains(path), index, store))
                return offer;
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

void stopOffering(const BackupOffer& offer, const QString& source)
{
    const QString marker = declineMarkerOf(offer.stamp, source);
    makePrivateFolderFor(marker);
    writeWholeFile(marker, {});
}

} // namespace tiebreak
