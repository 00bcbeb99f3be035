#pragma once

#include "app/base/message.h"

/// The messages about exports and joins.

namespace tiebreak::msg {

inline constexpr MessageKind noSuchColumn{"no_such_column", QT_TRANSLATE_NOOP("Tr", "There is no column “%1”.")};
inline constexpr MessageKind trainingNeedsTable{
    "training_needs_table", QT_TRANSLATE_NOOP("Tr", "A training set is written as CSV, Excel, Parquet or JSON.")};
inline constexpr MessageKind printingFailed{
    "printing_failed", QT_TRANSLATE_NOOP("Tr", "A PDF is made by the program %1, which failed: %2")};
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
inline constexpr MessageKind joinLeavesReview{
    "join_leaves_review",
    QT_TRANSLATE_NOOP(
        "Tr", "The joined file has the labels, but samples, assignments, saved views, drafts and marks for later stay "
              "with %1. To go on with them, add the file to that source instead.")};
inline constexpr MessageKind exportOverAdded{
    "export_over_added",
    QT_TRANSLATE_NOOP("Tr", "%1 has been added to this review, and an export never changes it. Choose another name.")};
inline constexpr MessageKind tooLargeForSheet{
    "too_large_for_sheet",
    QT_TRANSLATE_NOOP("Tr",
                      "An Excel sheet holds %L1 records and %L2 columns. Export fewer, or choose CSV or Parquet.")};
inline constexpr MessageKind tooLongForCell{
    "too_long_for_cell",
    QT_TRANSLATE_NOOP("Tr", "In record %2, “%1” is longer than the 32,767 characters that an Excel cell holds. Leave "
                            "that column out, or choose CSV or Parquet.")};
inline constexpr MessageKind raterHasNoLabels{
    "rater_has_no_labels",
    QT_TRANSLATE_NOOP("Tr", "A label file holds direct labels, and the answers of %1 are none.")};
inline constexpr MessageKind needsExtension{"needs_extension",
                                            QT_TRANSLATE_NOOP("Tr", "The name %1 must end in one of these: %2")};

} // namespace tiebreak::msg
