#pragma once

#include "app/remote/postgres/team_database.h"

namespace tiebreak {

/// How far a copy of a review and the server are known to hold the same events. It is kept in the user's data folder,
/// and losing it only makes the next sync compare everything.
struct Bookmark {
    LogMark local;
    Cursor server;

    bool operator==(const Bookmark&) const = default;
};

/// There is one only if this user has connected this source to this address. A review file that came from someone else
/// therefore makes no connection by itself.
std::optional<Bookmark> readBookmark(const QString& source, const TeamLink& link);
void writeBookmark(const QString& source, const TeamLink& link, const Bookmark& bookmark);

} // namespace tiebreak
