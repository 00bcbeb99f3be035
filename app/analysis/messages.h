#pragma once

#include "app/base/message.h"

/// The messages about samples and their figures.

namespace tiebreak::msg {

inline constexpr MessageKind invalidSampleQuery{"invalid_sample_query", QT_TRANSLATE_NOOP("Tr", "%1: %2")};
inline constexpr MessageKind quotedName{"quoted_name", QT_TRANSLATE_NOOP("Tr", "“%1”")};
inline constexpr MessageKind commaSeparated{"comma_separated", "%1, %2"};

inline constexpr MessageKind invalidSampleName{
    "invalid_sample_name",
    QT_TRANSLATE_NOOP("Tr", "A sample needs a name of up to 60 letters and digits, with spaces, - or _ between them.")};
inline constexpr MessageKind sampleNameTaken{"sample_name_taken",
                                             QT_TRANSLATE_NOOP("Tr", "There is a sample named “%1” already.")};
inline constexpr MessageKind coderCountOutOfRange{"coder_count_out_of_range",
                                                  QT_TRANSLATE_NOOP("Tr", "A sample can be for 1 to %1 coders.")};
inline constexpr MessageKind sampleTooLarge{"sample_too_large",
                                            QT_TRANSLATE_NOOP("Tr", "A sample can have at most %L1 records.")};
inline constexpr MessageKind frameTooSmall{"frame_too_small",
                                           QT_TRANSLATE_NOOP("Tr", "There are too few records to draw %L1 from: %L2.")};
inline constexpr MessageKind sampleBelowMinimum{
    "sample_below_minimum",
    QT_TRANSLATE_NOOP("Tr", "With a minimum of %L1 in each stratum, the sample needs at least %L2 records.")};
inline constexpr MessageKind neymanNeedsScores{
    "neyman_needs_scores", QT_TRANSLATE_NOOP("Tr", "Neyman allocation needs a class that the teachers score.")};
inline constexpr MessageKind tooManyStrata{"too_many_strata",
                                           QT_TRANSLATE_NOOP("Tr", "A sample can have at most %1 strata.")};
inline constexpr MessageKind stratumNameMissing{"stratum_name_missing",
                                                QT_TRANSLATE_NOOP("Tr", "Every stratum needs a name.")};
inline constexpr MessageKind stratumNameRepeated{"stratum_name_repeated",
                                                 QT_TRANSLATE_NOOP("Tr", "Two strata are named “%1”.")};
inline constexpr MessageKind stratumQueryMissing{"stratum_query_missing",
                                                 QT_TRANSLATE_NOOP("Tr", "The stratum “%1” needs a query.")};
inline constexpr MessageKind drawCountOutOfRange{
    "draw_count_out_of_range", QT_TRANSLATE_NOOP("Tr", "Draw from 1 to %L1 records of the stratum “%2”.")};
inline constexpr MessageKind theFrame{"the_frame", QT_TRANSLATE_NOOP("Tr", "The records to draw from")};
inline constexpr MessageKind theStratum{"the_stratum", QT_TRANSLATE_NOOP("Tr", "Stratum “%1”")};
inline constexpr MessageKind sampleColumnMissing{
    "sample_column_missing",
    QT_TRANSLATE_NOOP("Tr", "%1 has no column “%2”. A sample needs id, stratum and stratum_size.")};
inline constexpr MessageKind invalidStratumSize{
    "invalid_stratum_size", QT_TRANSLATE_NOOP("Tr", "“stratum_size” must be a whole number from 1 up, not “%1”.")};
inline constexpr MessageKind recordWithoutStratum{"record_without_stratum",
                                                  QT_TRANSLATE_NOOP("Tr", "The record has no stratum.")};
inline constexpr MessageKind stratumSizesDiffer{
    "stratum_sizes_differ", QT_TRANSLATE_NOOP("Tr", "The stratum “%1” has the size %L2 here, and %L3 above.")};
inline constexpr MessageKind stratumOverdrawn{
    "stratum_overdrawn", QT_TRANSLATE_NOOP("Tr", "The stratum “%1” has more rows than its size of %L2.")};
inline constexpr MessageKind sampledIdUnknown{"sampled_id_unknown",
                                              QT_TRANSLATE_NOOP("Tr", "No record has the id “%1”.")};
inline constexpr MessageKind sampledIdRepeated{"sampled_id_repeated",
                                               QT_TRANSLATE_NOOP("Tr", "The id “%1” is listed twice.")};
inline constexpr MessageKind cannotGroupBy{"cannot_group_by",
                                           QT_TRANSLATE_NOOP("Tr", "“%1” does not divide the records into groups.")};
inline constexpr MessageKind codingUnfinished{"coding_unfinished",
                                              QT_TRANSLATE_N_NOOP("Tr", "Coding is unfinished on %Ln record(s).")};
inline constexpr MessageKind orderNotKept{
    "order_not_kept",
    QT_TRANSLATE_N_NOOP(
        "Tr", "The shuffled order was not kept (%Ln record(s) passed over), so the coded part may not be random.")};
inline constexpr MessageKind adjudicationPending{
    "adjudication_pending",
    QT_TRANSLATE_N_NOOP(
        "Tr", "Adjudication is pending on %Ln record(s); the disputed answers are left out, which favors easy cases.")};
inline constexpr MessageKind drawnRecordsMissing{
    "drawn_records_missing", QT_TRANSLATE_N_NOOP("Tr", "The source no longer has %Ln drawn record(s).")};
inline constexpr MessageKind predictionsWereShown{
    "predictions_were_shown", QT_TRANSLATE_N_NOOP("Tr", "Predictions had been shown for %Ln label(s).")};
inline constexpr MessageKind strataChanged{
    "strata_changed",
    QT_TRANSLATE_NOOP("Tr",
                      "The strata’s queries no longer match the same records. The weights are those of the draw.")};
// Why a figure is missing, in the form that ReportCell::ofMissing() takes.
inline constexpr MessageKind noneDrawn{"none_drawn",
                                       QT_TRANSLATE_NOOP("Tr", "none drawn: the sample has no record of this group")};
inline constexpr MessageKind allWereCoded{
    "all_were_coded",
    QT_TRANSLATE_NOOP("Tr", "exact: every record that could count was coded, so there is no sampling error")};
inline constexpr MessageKind noFinalAnswer{"no_final_answer",
                                           QT_TRANSLATE_NOOP("Tr", "no final answer: no such record has one")};
inline constexpr MessageKind noFinalAnswerIn{
    "no_final_answer_in", QT_TRANSLATE_NOOP("Tr", "stratum not coded: no record has a final answer in %1")};
inline constexpr MessageKind noDecisions{"no_decisions",
                                         QT_TRANSLATE_NOOP("Tr", "no answers: it decided none of the coded records")};
inline constexpr MessageKind noneInClass{"none_in_class",
                                         QT_TRANSLATE_NOOP("Tr", "none found: no coded record is in the class")};
inline constexpr MessageKind allInClass{"all_in_class",
                                        QT_TRANSLATE_NOOP("Tr", "no others: every coded record is in the class")};
inline constexpr MessageKind neverSaidYes{"never_said_yes",
                                          QT_TRANSLATE_NOOP("Tr", "never said yes: it said yes to no coded record")};
inline constexpr MessageKind oneAnswerInStratum{
    "one_answer_in_stratum",
    QT_TRANSLATE_NOOP(
        "Tr", "too few answers: a stratum has only one final answer, which also makes the 95% interval provisional")};
inline constexpr MessageKind noVariation{
    "no_variation", QT_TRANSLATE_NOOP("Tr", "no variation: the coded records are all alike within each stratum, so the "
                                            "error cannot be estimated this way")};
inline constexpr MessageKind groupSizeUnknown{
    "group_size_unknown",
    QT_TRANSLATE_NOOP("Tr", "size not known: the records of this group in the frame cannot be counted")};
inline constexpr MessageKind twoCodersNeeded{"two_coders_needed",
                                             QT_TRANSLATE_NOOP("Tr", "one coder: agreement takes two")};
inline constexpr MessageKind nothingToCompare{
    "nothing_to_compare", QT_TRANSLATE_NOOP("Tr", "no pairs: no record has two answers to compare")};
inline constexpr MessageKind onlyOneClass{
    "only_one_class",
    QT_TRANSLATE_NOOP("Tr", "one class only: no other was ever chosen, so chance would agree just as well")};

inline constexpr MessageKind versionsUnchosen{
    "versions_unchosen",
    QT_TRANSLATE_N_NOOP("Tr", "On %Ln record(s), a label has two versions and nobody has chosen one.")};
inline constexpr MessageKind curatorsLeftOut{
    "curators_left_out",
    QT_TRANSLATE_NOOP(
        "Tr",
        "These people labeled records of the sample but are not among its coders, so their labels do not count: %1.")};
inline constexpr MessageKind recheckPending{
    "recheck_pending",
    QT_TRANSLATE_N_NOOP(
        "Tr",
        "The codebook has changed since %Ln record(s) were coded, and their labels have yet to be checked again.")};

} // namespace tiebreak::msg
