#pragma once

#include "app/base/message.h"

/// The messages about fetching abstracts. None may hold the user's key.

namespace tiebreak::msg {

inline constexpr MessageKind willSendIds{
    "will_send_ids",
    QT_TRANSLATE_N_NOOP(
        "Tr", "This sends the OpenAlex id or the DOI of %Ln record(s) to %1. No title, label or name is sent.")};
inline constexpr MessageKind willSendKey{"will_send_key", QT_TRANSLATE_NOOP("Tr", "Your key goes with them.")};
inline constexpr MessageKind pastDaysAllowance{
    "past_days_allowance", QT_TRANSLATE_NOOP("Tr", "That is more than the %L1 works that OpenAlex allows in a day.")};
inline constexpr MessageKind addAbstractsInstead{
    "add_abstracts_instead", QT_TRANSLATE_NOOP("Tr", "For so many, add a file of abstracts, with the columns “id” and "
                                                     "“abstract”: File > Add a File by Id, or “tiebreak-cli add”.")};
inline constexpr MessageKind nothingToFetch{
    "nothing_to_fetch", QT_TRANSLATE_NOOP("Tr", "There is nothing to ask for, so nothing is sent.")};
inline constexpr MessageKind haveAbstracts{"have_abstracts",
                                           QT_TRANSLATE_N_NOOP("Tr", "%Ln record(s) had an abstract already.")};
inline constexpr MessageKind lackIds{
    "lack_ids", QT_TRANSLATE_N_NOOP("Tr", "%Ln record(s) cannot be looked up, for want of an OpenAlex id or a DOI.")};
inline constexpr MessageKind fetchedAbstracts{"fetched_abstracts",
                                              QT_TRANSLATE_N_NOOP("Tr", "Fetched %Ln abstract(s).")};
inline constexpr MessageKind stillMissing{"still_missing",
                                          QT_TRANSLATE_N_NOOP("Tr", "%Ln record(s) still without one.")};
inline constexpr MessageKind fetchResumes{
    "fetch_resumes", QT_TRANSLATE_NOOP("Tr", "What has arrived is kept, and fetching again goes on from there.")};
inline constexpr MessageKind badOpenAlexAddress{
    "bad_openalex_address",
    QT_TRANSLATE_NOOP("Tr", "TIEBREAK_OPENALEX_URL must be an http or https address, with nothing after its path.")};
inline constexpr MessageKind malformedKey{
    "malformed_key", QT_TRANSLATE_NOOP("Tr", "An OpenAlex key has no spaces or accents. Copy it again.")};
inline constexpr MessageKind hostUnreachable{
    "host_unreachable", QT_TRANSLATE_NOOP("Tr", "%1 could not be reached (%2). Check that this computer is online.")};
inline constexpr MessageKind hostSilent{
    "host_silent", QT_TRANSLATE_NOOP("Tr", "%1 did not finish its reply, in several tries. Try again later.")};
inline constexpr MessageKind hostFailing{
    "host_failing", QT_TRANSLATE_NOOP("Tr", "%1 is out of order (HTTP %2), in several tries. Try again later.")};
inline constexpr MessageKind hostBusy{
    "host_busy", QT_TRANSLATE_NOOP("Tr", "%1 keeps asking for a pause (HTTP 429). Try again in a few minutes.")};
inline constexpr MessageKind allowanceSpent{
    "allowance_spent", QT_TRANSLATE_NOOP("Tr", "Today’s allowance at %1 is spent (HTTP 429). It is renewed in %2 h %3 "
                                               "min, and a free key makes it ten times as large.")};
inline constexpr MessageKind keyRefused{
    "key_refused", QT_TRANSLATE_NOOP("Tr", "%1 did not accept the key (HTTP 401). Check it, or do without one.")};
inline constexpr MessageKind hostRedirects{
    "host_redirects",
    QT_TRANSLATE_NOOP(
        "Tr",
        "%1 points to another address (HTTP %2), to which nothing was sent. Your network may want you to sign in.")};
inline constexpr MessageKind requestRefused{"request_refused",
                                            QT_TRANSLATE_NOOP("Tr", "%1 refused the request (HTTP %2).")};
inline constexpr MessageKind brokenReply{
    "broken_reply",
    QT_TRANSLATE_NOOP("Tr", "The reply of %1 is not a list of works. Your network may want you to sign in.")};
inline constexpr MessageKind replyTooLarge{"reply_too_large",
                                           QT_TRANSLATE_NOOP("Tr", "The reply of %1 is larger than %2 MiB.")};

} // namespace tiebreak::msg
