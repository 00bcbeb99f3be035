#pragma once

#include "app/remote/postgres/connection.h"
#include "app/review/team_link.h"

#include <span>

namespace tiebreak {

/// The last event that was read from the server. Its batch is a random number, so a server that was restored from a
/// backup, and has used the serial number again since, is still noticed.
struct Cursor {
    std::int64_t serial = 0;
    std::int64_t batch = 0;

    bool operator==(const Cursor&) const = default;
};

struct FetchedPage {
    Events events;
    Cursor end;
    bool isLast = true;
    std::size_t damagedCount = 0;
};

/// The tables that hold teams' events. docs/formats.md describes them.
class TeamDatabase {
public:
    static constexpr int format = 1;

    TeamDatabase(const DatabaseAddress& address, const Progress& progress) : connection_(address, progress) {}

    const Connection& connection() const { return connection_; }

    /// Throws ServerError if the tables are in a newer format.
    bool hasTables() const;
    std::vector<SharedReview> reviews() const;
    /// Makes the tables and the review unless they exist, and returns the review that has this one's name.
    SharedReview ensure(const SharedReview& review) const;

    /// Returns how many of the events were new to the server.
    std::size_t send(const SharedReview& review, std::span<const Event> events, std::int64_t batch) const;
    /// Returns nothing if the server no longer has the cursor's event. The events of `ownBatch` are left out.
    std::optional<FetchedPage> fetch(const SharedReview& review, Cursor after, std::int64_t ownBatch) const;

private:
    Connection connection_;
};

} // namespace tiebreak
