#pragma once

#include "app/base/message.h"

/// The messages about assignments.
namespace tiebreak::msg {

inline constexpr MessageKind invalidAssignmentName{
    "invalid_assignment_name",
    QT_TRANSLATE_NOOP("Tr", "An assignment’s name has up to 60 letters, digits, spaces, - and _.")};
inline constexpr MessageKind assignmentNameTaken{"assignment_name_taken",
                                                 QT_TRANSLATE_NOOP("Tr", "There is an assignment “%1” already.")};
inline constexpr MessageKind codersMissing{"coders_missing", QT_TRANSLATE_NOOP("Tr", "Name at least one coder.")};
inline constexpr MessageKind coderNamedTwice{"coder_named_twice", QT_TRANSLATE_NOOP("Tr", "“%1” is named twice.")};
inline constexpr MessageKind overlapOutOfRange{
    "overlap_out_of_range", QT_TRANSLATE_NOOP("Tr", "Each record can go to between 1 and %1 of these coders.")};
inline constexpr MessageKind nothingToDeal{
    "nothing_to_deal", QT_TRANSLATE_NOOP("Tr", "No record matches, so there is nothing to assign.")};
inline constexpr MessageKind tooMuchToDeal{
    "too_much_to_deal",
    QT_TRANSLATE_NOOP(
        "Tr", "That would ask for %L1 labels, and an assignment can have %L2. Narrow the search, or draw a sample.")};
inline constexpr MessageKind notACoderOf{"not_a_coder_of", QT_TRANSLATE_NOOP("Tr", "“%1” is not a coder of “%2”.")};
inline constexpr MessageKind overlapBelowSample{
    "overlap_below_sample",
    QT_TRANSLATE_NOOP("Tr", "The sample “%1” needs %2 coders for a final answer, but each record goes to only %3.")};
inline constexpr MessageKind stageAssignmentStays{
    "stage_assignment_stays",
    QT_TRANSLATE_NOOP("Tr", "This assignment holds the screeners of a stage. Change them on the Screening tab.")};

} // namespace tiebreak::msg
