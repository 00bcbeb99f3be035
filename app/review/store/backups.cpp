#include "app/review/store/backups.h"

#include "app/base/application.h"
#include "app/base/hash.h"
#include "app/base/text.h"
#include "app/review/store/earlier_backups.h"

#include <QDir>

#include <set>
#include <unordered_set>

namespace tiebreak {
namespace {

std::string declinedKey(const QString& source)
{
    return "declined_at_change" + (source.isEmpty() ? std::string() : ':' + storageName(source).toStdString());
}

QString backupFolder()
{
    return userDataFolder() + "/backups";
}

QFileInfoList newestFirst(const QString& pattern)
{
    return QDir(backupFolder()).entryInfoList({pattern}, QDir::Files, QDir::Time);
}

std::uint64_t hashOf(const LabelEvent& event)
{
    return mixBits(hashBytes(event.record.id) + event.revision) ^ mixBits(hashBytes(event.raterId)) ^
           hashBytes(event.entry);
}

std::size_t countRecordsWithNews(const ReviewContents& backup, const ReviewContents& known)
{
    std::unordered_set<std::uint64_t> seen;
    for (const LabelEvent& event : known.events)
        seen.insert(hashOf(event));
    std::set<std::string> ids;
    for (const LabelEvent& event : backup.events) {
        if (!seen.contains(hashOf(event)))
            ids.insert(event.record.id);
    }
    for (const Mark& mark : backup.marks) {
        if (known.isEmpty() && mark.kind != marks::written && mark.kind != marks::seen && !mark.value.empty())
            ids.insert(mark.record.id);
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
        if (record.hasMadeUpId() && (index.rowCount() == 0 || !identify(index, 0).hasMadeUpId()))
            return false;
        const std::optional<Row> row = findRow(index, record);
        return row && (!record.title.empty() || identify(index, *row).contentHash == record.contentHash);
    });
    return found > 0 && 2 * found >= std::ssize(records);
}

bool mayHaveNews(const Index& index, const ReviewFile& file, const ReviewContents& backup, const ReviewContents& known)
{
    const QString source = toQString(backup.setting(settingKeys::source));
    const std::string changes = backup.setting(settingKeys::changes);
    const bool isKeptUp = backup.setting(settingKeys::reviewId) == known.setting(settingKeys::reviewId) &&
                          parseNumber(changes) <= parseNumber(known.setting(settingKeys::changes));
    if (isKeptUp || backup.setting(declinedKey({})) == changes ||
        backup.setting(declinedKey(index.source())) == changes)
        return false;
    return source == index.source() || (!QFileInfo::exists(source) && isAbout(file, index));
}

} // namespace

QString storageName(const QString& source)
{
    return toQString(toHex(hashBytes(source.toStdString())));
}

ReviewFile backupFile(const QString& source, const std::string& reviewId)
{
    return ReviewFile(
        QString("%1/%2-%3.tiebreak").arg(backupFolder(), storageName(source), toQString(toHex(hashBytes(reviewId)))));
}

ReviewContents latestBackup(const QString& source)
{
    QFileInfoList candidates = newestFirst(storageName(source) + "-*.tiebreak");
    for (const EarlierBackup& earlier : earlierBackups(source))
        candidates << QFileInfo(earlier.path);
    for (const QFileInfo& entry : std::as_const(candidates)) {
        try {
            return ReviewFile(entry.filePath()).read();
        } catch (const Error&) {
            continue;
        }
    }
    return {};
}

std::optional<BackupOffer> findBackupOffer(const Index& index, const ReviewContents& known)
{
    for (const QFileInfo& entry : newestFirst("*.tiebreak")) {
        try {
            const ReviewFile file(entry.filePath());
            const ReviewContents settings = file.readSettings();
            if (!mayHaveNews(index, file, settings, known))
                continue;
            if (const std::size_t count = countRecordsWithNews(file.read(), known); count > 0)
                return BackupOffer{file.path(), toQString(settings.setting(settingKeys::source)), count};
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

void stopOffering(const BackupOffer& offer, const QString& source)
{
    const ReviewFile file(offer.path);
    if (file.exists())
        file.add({.settings = {{declinedKey(source), file.readSettings().setting(settingKeys::changes)}}});
}

} // namespace tiebreak
