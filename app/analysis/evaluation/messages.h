#pragma once

#include "app/base/message.h"

/// The reasons why a figure of an evaluation is missing, in the form that ReportCell::ofMissing() takes.

namespace tiebreak::msg {

inline constexpr MessageKind noRecordJudged{
    "no_record_judged", QT_TRANSLATE_NOOP("Tr", "no answers: it answered none of the labeled records")};
inline constexpr MessageKind classNeverChosen{
    "class_never_chosen", QT_TRANSLATE_NOOP("Tr", "never chosen: it gave this answer to no record here")};
inline constexpr MessageKind classNeverTrue{"class_never_true",
                                            QT_TRANSLATE_NOOP("Tr", "no record: none here is labeled with this class")};
inline constexpr MessageKind classAlwaysTrue{
    "class_always_true", QT_TRANSLATE_NOOP("Tr", "no other class: every record here is labeled with this one")};
inline constexpr MessageKind raterWithoutScores{"rater_without_scores",
                                                QT_TRANSLATE_NOOP("Tr", "no scores: it gives none for these records")};
inline constexpr MessageKind scoresIncomplete{
    "scores_incomplete", QT_TRANSLATE_NOOP("Tr", "too few scores: this takes a score for every class of a record")};
inline constexpr MessageKind oneClassAtATime{
    "one_class_at_a_time", QT_TRANSLATE_NOOP("Tr", "by class only: a record can have several classes, so choose one")};
inline constexpr MessageKind raterIsTruth{"rater_is_truth",
                                          QT_TRANSLATE_NOOP("Tr", "“%1” cannot be evaluated against itself.")};

} // namespace tiebreak::msg
