#include "app/remote/postgres/bookmark.h"

#include "app/base/atomic_file.h"
#include "app/base/json/json.h"
#include "app/base/text.h"
#include "app/review/store/places.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

QString bookmarkPath(const QString& source)
{
    return QFileInfo(backupFolder()).path() + "/teams/" + storageName(source) + ".json";
}

} // namespace

std::optional<Bookmark> readBookmark(const QString& source, const TeamLink& link)
{
    constexpr qint64 largest = 1 << 16;
    const QString path = bookmarkPath(source);
    const Json json = QFileInfo(path).isReadable() ? parseJson(readWholeFile(path, largest)) : Json();
    if (wordsAt(json, "address") != link.address || wordsAt(json, "review") != link.review.id)
        return std::nullopt;
    return Bookmark{{wordsAt(json, "sequence").toULongLong(), wordsAt(json, "stamp").toULongLong()},
                    {wordsAt(json, "serial").toLongLong(), wordsAt(json, "batch").toLongLong()}};
}

void writeBookmark(const QString& source, const TeamLink& link, const Bookmark& bookmark)
{
    makePrivateFolderFor(bookmarkPath(source));
    writeWholeFile(bookmarkPath(source), toText({{"address", link.address.toStdString()},
                                                 {"review", link.review.id.toStdString()},
                                                 {"sequence", bookmark.local.sequence},
                                                 {"stamp", std::to_string(bookmark.local.stamp)},
                                                 {"serial", bookmark.server.serial},
                                                 {"batch", std::to_string(bookmark.server.batch)}}));
}

} // namespace tiebreak
