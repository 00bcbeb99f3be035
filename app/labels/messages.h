#pragma once

#include "app/base/message.h"

/// The messages about labels and their raters.

namespace tiebreak::msg {

inline constexpr MessageKind classStandsAlone{"class_stands_alone",
                                              QT_TRANSLATE_NOOP("Tr", "“%1” cannot be combined with another class.")};
inline constexpr MessageKind conditionNotMet{"condition_not_met",
                                             QT_TRANSLATE_NOOP("Tr", "“%1” is only answered with “%2”.")};
inline constexpr MessageKind answerRequired{"answer_required",
                                            QT_TRANSLATE_NOOP("Tr", "“%1” needs an answer, since “%2” is chosen.")};
inline constexpr MessageKind noteTooLong{"note_too_long",
                                         QT_TRANSLATE_NOOP("Tr", "A note can have at most %1 characters.")};
inline constexpr MessageKind noSuchSample{"no_such_sample", QT_TRANSLATE_NOOP("Tr", "There is no sample “%1”.")};
inline constexpr MessageKind raterHidden{"rater_hidden", QT_TRANSLATE_NOOP("Tr", "This mode shows no rater “%1”.")};
inline constexpr MessageKind noSuchRater{"no_such_rater", QT_TRANSLATE_NOOP("Tr", "There is no rater “%1”.")};
inline constexpr MessageKind curatorNameMissing{"curator_name_missing",
                                                QT_TRANSLATE_NOOP("Tr", "A curator needs a name.")};
inline constexpr MessageKind curatorNameTooLong{
    "curator_name_too_long", QT_TRANSLATE_NOOP("Tr", "A curator’s name can have at most %1 characters.")};
inline constexpr MessageKind curatorNameForbidden{
    "curator_name_forbidden", QT_TRANSLATE_NOOP("Tr", "A curator’s name cannot contain : @ , \" * or \\.")};
inline constexpr MessageKind raterNameTaken{
    "rater_name_taken", QT_TRANSLATE_NOOP("Tr", "The name “%1” is taken by a teacher, or reserved.")};
inline constexpr MessageKind cannotSpliceEmptyRecord{"cannot_splice_empty_record",
                                                     QT_TRANSLATE_NOOP("Tr", "The record is empty.")};
inline constexpr MessageKind cannotSpliceIntoNonList{
    "cannot_splice_into_non_list",
    QT_TRANSLATE_NOOP("Tr", "“direct_labels” is not a list. Make it one, or remove it, and save again.")};
inline constexpr MessageKind curatorNameInvisible{
    "curator_name_invisible", QT_TRANSLATE_NOOP("Tr", "A curator’s name cannot contain the invisible or unprintable "
                                                      "character U+%1. Type the name instead of pasting it.")};
inline constexpr MessageKind noSuchAssignment{"no_such_assignment",
                                              QT_TRANSLATE_NOOP("Tr", "There is no assignment “%1”.")};

} // namespace tiebreak::msg
