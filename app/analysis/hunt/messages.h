#pragma once

#include "app/base/message.h"

/// The messages about hunts, and about replaying them.

namespace tiebreak::msg {

inline constexpr MessageKind noTextToLearnFrom{
    "no_text_to_learn_from", QT_TRANSLATE_NOOP("Tr", "These records have no text to learn from, in “%1” or in “%2”.")};
inline constexpr MessageKind nothingToRankBy{
    "nothing_to_rank_by",
    QT_TRANSLATE_NOOP(
        "Tr",
        "No record is labeled as “%1” yet, and no teacher scores it. Label one that is, or give --start-search.")};
inline constexpr MessageKind truthUnclear{
    "truth_unclear", QT_TRANSLATE_N_NOOP("Tr", "“%1” is neither yes nor no in %Ln record(s), such as the one with the "
                                               "id %2. Give another field, or leave them out with --where.")};
inline constexpr MessageKind truthHasOneClass{
    "truth_has_one_class",
    QT_TRANSLATE_NOOP("Tr", "“%1” has only one class here. A replay needs both positives and negatives.")};
inline constexpr MessageKind startNotInView{"start_not_in_view",
                                            QT_TRANSLATE_NOOP("Tr", "There is no record “%1” to start from.")};
inline constexpr MessageKind noScoresToReplay{"no_scores_to_replay",
                                              QT_TRANSLATE_NOOP("Tr", "No teacher scores “%1”.")};

inline constexpr MessageKind huntAllRead{"hunt_all_read",
                                         QT_TRANSLATE_NOOP("Tr", "Every record of this view has been read.")};
inline constexpr MessageKind huntMayStop{
    "hunt_may_stop",
    QT_TRANSLATE_NOOP("Tr", "You can stop: with %1 confidence, at least %2 of the positives have been found.")};
inline constexpr MessageKind huntSetAside{
    "hunt_set_aside",
    QT_TRANSLATE_N_NOOP(
        "Tr",
        "Before you stop, read the %Ln record(s) that you skipped or marked for later. The queue goes there next.")};
inline constexpr MessageKind huntCannotTell{
    "hunt_cannot_tell",
    QT_TRANSLATE_NOOP("Tr", "It cannot tell yet when to stop, because the queue has found no positive.")};
inline constexpr MessageKind huntTooFew{
    "hunt_too_few",
    QT_TRANSLATE_N_NOOP("Tr", "With so few positives so far, one miss would put recall below %1. Stopping would "
                              "take %Ln more record(s) without a find: nearly all.")};
inline constexpr MessageKind huntGoOn{
    "hunt_go_on",
    QT_TRANSLATE_N_NOOP("Tr", "Too early to stop at %1 recall: that would take %Ln more record(s) without a find.")};

} // namespace tiebreak::msg
