#pragma once

#include "app/review/transaction.h"

namespace tiebreak {

/// Tells whether two people have the same records, without sending any.
struct Fingerprint {
    std::uint64_t count = 0;
    std::uint64_t ids = 0;
    std::uint64_t content = 0;

    static Fingerprint of(const Index& index);
    bool operator==(const Fingerprint&) const = default;
};

/// A review in a team's database.
struct SharedReview {
    QString id;
    QString name;
    Fingerprint records;

    std::string toText() const;
    static SharedReview fromText(std::string_view text);
    bool operator==(const SharedReview&) const = default;
};

/// Where this copy of a review is shared.
struct TeamLink {
    /// The address never includes a password.
    QString address;
    SharedReview review;

    bool operator==(const TeamLink&) const = default;
};

std::optional<TeamLink> teamLinkIn(const Settings& settings);

/// Whether the team gets the event. It does not get drafts, nor what is about one person's files.
bool isShared(const Event& event);

struct ReceiveEvents {
    const Events* events = nullptr;

    /// Returns how many were new.
    std::size_t applyTo(Transaction& transaction) const { return transaction.receive(*events); }
};

/// Takes in the team's events. Its codebook, guide and asked questions replace those of a newcomer.
struct JoinTeam {
    TeamLink link;
    const Events* events = nullptr;

    /// Returns how many events were new.
    std::size_t applyTo(Transaction& transaction) const;
};

/// Stops sharing. Everything stays, here and on the server.
struct LeaveTeam {
    static void applyTo(Transaction& transaction) { transaction.set(EventType::TeamLink, {}, {}); }
};

} // namespace tiebreak
