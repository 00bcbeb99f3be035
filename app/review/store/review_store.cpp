#include "app/review/store/review_store.h"

#include "app/base/application.h"
#include "app/base/lock_file.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/review/store/backups.h"
#include "app/review/store/database.h"
#include "app/review/store/earlier_backups.h"

#include <QDir>
#include <QUuid>

namespace tiebreak {
namespace {

QString pathBeside(const QString& source)
{
    return source + ".tiebreak";
}

QString pathInDataFolder(const QString& source)
{
    return QString("%1/reviews/%2.tiebreak").arg(userDataFolder(), storageName(source));
}

QString writablePath(const QString& source)
{
    const QFileInfo beside(pathBeside(source));
    const bool isWritable = QFileInfo(beside.path()).isWritable() && (!beside.exists() || beside.isWritable());
    return isWritable ? beside.filePath() : pathInDataFolder(source);
}

void makeFolderFor(const QString& path)
{
    if (!QDir().mkpath(QFileInfo(path).path()))
        throw WriteError(path, Tr::tr("its folder cannot be made"));
}

void setAside(const QString& path)
{
    QString aside = path + ".damaged";
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = QString("%1.damaged-%2").arg(path, QString::number(number));
    platform::replaceFile(path, aside);
    QFile::rename(path + "-journal", aside + "-journal");
}

} // namespace

ReviewStore::ReviewStore(const QString& source) : source_(source), file_(writablePath(source)) {}

bool ReviewStore::isBesideSource() const
{
    return path() == pathBeside(source_);
}

QString ReviewStore::lock()
{
    makeFolderFor(path());
    auto lock = std::make_unique<QLockFile>(path() + ".lock");
    if (takeLock(*lock)) {
        lock_ = std::move(lock);
        return {};
    }
    qint64 process = 0;
    QString host;
    QString program;
    if (!lock->getLockInfo(&process, &host, &program))
        return WriteError(lock->fileName(), Tr::tr("the lock cannot be taken")).text();
    QString reason =
        Tr::tr("These records are already open elsewhere. Close them there to label here. (%1, process %2, on "
               "the computer %3)")
            .arg(program, QString::number(process), host);
    // Whether a program still runs can be told on its own computer only.
    if (host != QSysInfo::machineHostName())
        reason += ' ' + Tr::tr("If they are no longer open there, delete %1.").arg(lock->fileName());
    return reason;
}

ReviewContents ReviewStore::load()
{
    inherited_ = {};
    damage_.clear();
    ReviewContents own;
    // The folder may have become read-only, or writable again, since the last time.
    const ReviewFile other(isBesideSource() ? pathInDataFolder(source_) : pathBeside(source_));
    try {
        if (other.exists())
            inherited_ = other.read();
    } catch (const DamagedFile&) {
        inherited_ = latestBackup(source_);
    }
    try {
        if (file_.exists())
            own = file_.read();
    } catch (const DamagedFile& error) {
        damage_ = error.text();
        const ReviewContents backup = latestBackup(source_);
        const auto changesIn = [](const ReviewContents& contents) {
            return parseNumber(contents.setting(settingKeys::changes));
        };
        inherited_.add(backup);
        if (ReviewContents salvaged = file_.salvage(); changesIn(salvaged) > changesIn(backup) || backup.isEmpty()) {
            std::erase_if(salvaged.settings, [&](const auto& setting) {
                return setting.first.starts_with("codebook") && !backup.isEmpty();
            });
            inherited_.add(salvaged);
        }
    }
    if (!own.isEmpty()) {
        inherited_.settings.clear();
        inherited_.marks.clear();
    }
    own.add(inherited_);
    reviewId_ = own.setting(settingKeys::reviewId);
    return own;
}

std::vector<LabelEvent> ReviewStore::eventsOf(const RecordIdentity& record) const
{
    std::vector<LabelEvent> events;
    if (file_.exists() && damage_.isEmpty())
        events = file_.eventsOf(record);
    std::ranges::copy_if(inherited_.events, std::back_inserter(events), [&](const LabelEvent& event) {
        return event.record.id == record.id || event.record.hasMadeUpId();
    });
    return events;
}

void ReviewStore::add(const ReviewContents& change)
{
    std::string previousChanges;
    try {
        if (file_.exists() && damage_.isEmpty())
            previousChanges = file_.readSettings().setting(settingKeys::changes);
    } catch (const DamagedFile& error) {
        damage_ = error.text();
    }
    if (!damage_.isEmpty() && file_.exists())
        setAside(path());
    damage_.clear();

    if (!file_.exists()) {
        isNew_ = reviewId_.empty();
        if (isNew_)
            reviewId_ = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
        else if (inherited_.isEmpty())
            inherited_ = latestBackup(source_);
        previousChanges = inherited_.setting(settingKeys::changes);
    }
    ReviewContents all = inherited_;
    all.add(change);
    all.settings[std::string(settingKeys::reviewId)] = reviewId_;
    all.settings[std::string(settingKeys::source)] = source_.toStdString();
    all.settings[std::string(settingKeys::changes)] = formatNumber(parseNumber(previousChanges).value_or(0) + 1);
    file_.add(all);
    inherited_ = {};
    mirror(all, previousChanges);
}

void ReviewStore::mirror(const ReviewContents& change, const std::string& previousChanges)
{
    const ReviewFile backup = backupFile(source_, reviewId_);
    try {
        makeFolderFor(backup.path());
        bool isInStep = false;
        try {
            isInStep = backup.exists() && backup.readSettings().setting(settingKeys::changes) == previousChanges;
        } catch (const DamagedFile&) {
            setAside(backup.path());
        }
        backup.add(isInStep ? change : file_.read());
        if (!change.events.empty())
            rotateBackups(source_, backup.path());
        backupFailure_.clear();
    } catch (const Error& error) {
        // The change itself is safe, so this is a warning and not a failure.
        backupFailure_ = error.text();
    }
}

void ReviewStore::discard()
{
    QFile::remove(path());
    QFile::remove(backupFile(source_, reviewId_).path());
    reviewId_.clear();
}

} // namespace tiebreak
