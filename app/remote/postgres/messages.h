#pragma once

#include "app/base/message.h"

/// The messages about a team's database.
namespace tiebreak::msg {

inline constexpr MessageKind invalidAddress{
    "invalid_address",
    QT_TRANSLATE_NOOP("Tr", "That is not a database’s address. It looks like postgresql://user@host/database, and any "
                            "@ or / in a password must be percent-encoded.")};
inline constexpr MessageKind driverMissing{
    "driver_missing",
    QT_TRANSLATE_NOOP("Tr",
                      "Qt’s driver for PostgreSQL is not installed. On Debian, it is the package libqt6sql6-psql.")};
inline constexpr MessageKind cannotConnect{"cannot_connect", QT_TRANSLATE_NOOP("Tr", "Cannot connect to %1: %2")};
inline constexpr MessageKind serverFailed{"server_failed", QT_TRANSLATE_NOOP("Tr", "The team’s server failed: %1")};
inline constexpr MessageKind serverSilent{
    "server_silent", QT_TRANSLATE_NOOP("Tr", "The team’s server has not answered for %1 seconds.")};
inline constexpr MessageKind serverForbids{
    "server_forbids",
    QT_TRANSLATE_NOOP("Tr", "Your role in the database may not do that: %1 The database’s owner must connect before "
                            "you can, and must have put you in the role tiebreak_team.")};
inline constexpr MessageKind serverIsNewer{
    "server_is_newer",
    QT_TRANSLATE_NOOP("Tr",
                      "The team’s database is in format %1, and this Tiebreak knows only format %2. Update Tiebreak.")};
inline constexpr MessageKind serverLostChanges{
    "server_lost_changes",
    QT_TRANSLATE_NOOP("Tr", "The team’s server had lost changes, as it does when it is restored from a backup. All "
                            "that this copy holds is on it again. The rest returns as your colleagues connect.")};
inline constexpr MessageKind teamReplaced{
    "team_replaced", QT_TRANSLATE_NOOP("Tr", "The server’s review “%1” is no longer the one that this copy joined. To "
                                             "share this copy with it, connect again.")};
inline constexpr MessageKind eventsDamaged{
    "events_damaged", QT_TRANSLATE_N_NOOP("Tr", "%Ln change(s) on the server are damaged, and were left out.")};
inline constexpr MessageKind notInTeam{
    "not_in_team", QT_TRANSLATE_NOOP("Tr", "This review is not shared. “tiebreak-cli team --connect” shares it.")};
inline constexpr MessageKind teamNameNeeded{
    "team_name_needed",
    QT_TRANSLATE_NOOP("Tr", "The database holds several reviews. Name one of these, or a new one: %1.")};
inline constexpr MessageKind otherRecords{
    "other_records",
    QT_TRANSLATE_NOOP("Tr", "These are not the team’s records: “%1” has %L2, this source has %L3, and their ids "
                            "differ. Joining replaces your codebook with the team’s, and sends them your labels.")};
inline constexpr MessageKind editedRecords{
    "edited_records",
    QT_TRANSLATE_NOOP("Tr", "These records have the team’s ids, but other content. They may have been edited or saved "
                            "in another format, or be other works. Labels are shown only where it is the same work.")};
inline constexpr MessageKind workIsSafe{"work_is_safe",
                                        QT_TRANSLATE_NOOP("Tr", "Your labels are safe on this computer.")};
inline constexpr MessageKind passwordNeeded{"password_needed", QT_TRANSLATE_NOOP("Tr", "%1 needs your password.")};
inline constexpr MessageKind passwordWrong{"password_wrong",
                                           QT_TRANSLATE_NOOP("Tr", "%1 did not accept that user and password.")};

} // namespace tiebreak::msg
