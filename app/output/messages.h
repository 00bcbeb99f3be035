#pragma once

#include "app/base/message.h"

/// The messages about exports and joins.

namespace tiebreak::msg {

inline constexpr MessageKind noSuchColumn{"no_such_column", QT_TRANSLATE_NOOP("Tr", "There is no column “%1”.")};
inline constexpr MessageKind blindPackHasRecordsOnly{
    "blind_pack_has_records_only",
    QT_TRANSLATE_NOOP("Tr", "A blind pack holds records alone: no label file, split or data card.")};
inline constexpr MessageKind packAlreadyLabeled{
    "pack_already_labeled",
    QT_TRANSLATE_NOOP("Tr", "Someone has labeled %1 already. Choose another name for the pack.")};
inline constexpr MessageKind exportOverSource{
    "export_over_source",
    QT_TRANSLATE_NOOP("Tr", "%1 is the source itself, which an export never overwrites. Choose another name.")};
inline constexpr MessageKind exportOverReview{
    "export_over_review",
    QT_TRANSLATE_NOOP("Tr", "%1 is the name of a review file or a codebook. Choose another name.")};
inline constexpr MessageKind exportIntoSource{
    "export_into_source",
    QT_TRANSLATE_NOOP("Tr", "A file in %1 would be read as more records of the source. Choose another folder.")};
inline constexpr MessageKind exportOverFolder{"export_over_folder",
                                              QT_TRANSLATE_NOOP("Tr", "%1 is a folder. Give the export a file name.")};
inline constexpr MessageKind joinNeedsJsonLines{
    "join_needs_json_lines",
    QT_TRANSLATE_NOOP("Tr",
                      "A join writes JSON Lines, so name the file .jsonl. It can then be exported in any format.")};
inline constexpr MessageKind raterHasNoLabels{
    "rater_has_no_labels",
    QT_TRANSLATE_NOOP("Tr", "A label file holds direct labels, and the answers of %1 are none.")};

} // namespace tiebreak::msg
