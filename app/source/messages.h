#pragma once

#include "app/source/formats/messages.h"

/// The messages about finding, converting and indexing a source.

namespace tiebreak::msg {

/// These two put a file, or a file and a line, before a cause. Tools read that form, so it is never translated.
inline constexpr MessageKind inFile{"in_file", "%2: %1"};
inline constexpr MessageKind atLine{"at_line", "%2:%3: %1"};

inline constexpr MessageKind noSuchFile{"no_such_file", QT_TRANSLATE_NOOP("Tr", "There is no file or folder at %1.")};
inline constexpr MessageKind notFileOrFolder{
    "not_file_or_folder",
    QT_TRANSLATE_NOOP("Tr", "%1 is not an ordinary file or folder. Save the records to a file first.")};
inline constexpr MessageKind noPermissionToRead{"no_permission_to_read",
                                                QT_TRANSLATE_NOOP("Tr", "You do not have permission to read %1.")};
inline constexpr MessageKind sourceChanged{
    "source_changed", QT_TRANSLATE_NOOP("Tr", "%1 was changed, moved or deleted by another program.")};
inline constexpr MessageKind noTemporaryCopy{"no_temporary_copy",
                                             QT_TRANSLATE_NOOP("Tr", "Cannot make a temporary copy of %1: %2.")};
inline constexpr MessageKind noConvertedCopy{"no_converted_copy",
                                             QT_TRANSLATE_NOOP("Tr", "There is no place for a converted copy: %1.")};
inline constexpr MessageKind damagedConvertedCopy{
    "damaged_converted_copy",
    QT_TRANSLATE_NOOP(
        "Tr",
        "The cache’s copy of %1 was damaged, and has been removed. Open the source again. No label is kept there.")};
inline constexpr MessageKind noRecords{"no_records", QT_TRANSLATE_NOOP("Tr", "No record could be read from %1.")};
inline constexpr MessageKind noFilesInFolder{
    "no_files_in_folder",
    QT_TRANSLATE_NOOP("Tr", "The folder has no files directly in it; folders within it are not searched.")};
inline constexpr MessageKind damagedCache{
    "damaged_cache",
    QT_TRANSLATE_NOOP("Tr", "The cache was damaged, so the source was read anew. No label is kept there.")};
inline constexpr MessageKind unclosedList{
    "unclosed_list", QT_TRANSLATE_NOOP("Tr", "The list of records is never closed, so the file may be cut short.")};
inline constexpr MessageKind skippedItem{
    "skipped_item", QT_TRANSLATE_NOOP("Tr", "Skipped an item that is not a record: a record is a JSON object.")};
inline constexpr MessageKind skippedRecord{"skipped_record", QT_TRANSLATE_NOOP("Tr", "Skipped a record: %1.")};
inline constexpr MessageKind skippedLines{"skipped_lines", QT_TRANSLATE_NOOP("Tr", "Skipped as far as line %1: %2.")};
inline constexpr MessageKind skippedRestOfList{"skipped_rest_of_list",
                                               QT_TRANSLATE_NOOP("Tr", "Skipped the rest of the list: %1.")};
inline constexpr MessageKind notAnObject{"not_an_object", QT_TRANSLATE_NOOP("Tr", "it is not a JSON object")};
inline constexpr MessageKind recordTooLarge{"record_too_large",
                                            QT_TRANSLATE_NOOP("Tr", "it is larger than the limit of %1 MiB")};
inline constexpr MessageKind recordWithoutKeys{"record_without_keys", QT_TRANSLATE_NOOP("Tr", "it is empty")};
inline constexpr MessageKind tooManyKeys{"too_many_keys",
                                         QT_TRANSLATE_NOOP("Tr", "it has more than the limit of %1 keys")};
inline constexpr MessageKind halfCharacter{
    "half_character", QT_TRANSLATE_NOOP("Tr", "A text is cut in the middle of a character, shown as “\uFFFD”.")};
inline constexpr MessageKind notUtf8{"not_utf8",
                                     QT_TRANSLATE_NOOP("Tr", "The record is not UTF-8, and was read as Windows-1252.")};
inline constexpr MessageKind noIdField{
    "no_id_field", QT_TRANSLATE_NOOP("Tr", "There is no field “%1”, so each record gets an id from its content. If "
                                           "they have ids, name that field in the codebook before you label.")};
inline constexpr MessageKind missingId{"missing_id",
                                       QT_TRANSLATE_NOOP("Tr", "The record has no id, so it is called %1.")};
inline constexpr MessageKind repeatedId{"repeated_id",
                                        QT_TRANSLATE_NOOP("Tr", "The id %1 is repeated, so this record is called %2.")};
inline constexpr MessageKind tooManyFields{
    "too_many_fields",
    QT_TRANSLATE_NOOP("Tr", "Fields past the limit of %1 are kept, but cannot be searched or sorted.")};
inline constexpr MessageKind tooManyRareFields{
    "too_many_rare_fields",
    QT_TRANSLATE_NOOP("Tr", "More than %1 fields occur in only a few records. Those past that limit are kept, but "
                            "cannot be searched, sorted or exported as columns.")};
inline constexpr MessageKind notJsonText{
    "not_json_text", QT_TRANSLATE_NOOP("Tr", "“%1” does not hold a JSON object, so its content is not shown.")};
inline constexpr MessageKind labelsNotList{
    "labels_not_list",
    QT_TRANSLATE_NOOP("Tr", "“direct_labels” is not a list, so labels cannot be written into this record.")};
inline constexpr MessageKind wrongScoreCount{
    "wrong_score_count", QT_TRANSLATE_NOOP("Tr", "“%1” has %2 scores for %3 classes, so they are not shown.")};
inline constexpr MessageKind scoresNotList{
    "scores_not_list", QT_TRANSLATE_NOOP("Tr", "“%1” is not a list of scores, so it is not shown.")};
inline constexpr MessageKind scoreOutOfRange{
    "score_out_of_range",
    QT_TRANSLATE_NOOP("Tr", "“%1” holds a score that is not a number from 0 to 1; it is not shown.")};
inline constexpr MessageKind unknownAnswer{
    "unknown_answer", QT_TRANSLATE_NOOP("Tr", "“%1” is “%2”, which is not a class in the codebook.")};
inline constexpr MessageKind unconfirmedGuess{
    "unconfirmed_guess",
    QT_TRANSLATE_NOOP("Tr",
                      "%1 has no codebook, and its records leave the guess open:\n%2\nOpen it in the window to settle "
                      "that, or correct the output of “tiebreak-cli codebook --draft” and give it as --codebook.")};
inline constexpr MessageKind ambiguousId{"ambiguous_id", QT_TRANSLATE_NOOP("Tr", "Any of %1 could be the id.")};
inline constexpr MessageKind scoresOfOtherTeachers{
    "scores_of_other_teachers",
    QT_TRANSLATE_NOOP("Tr", "“%1” seems to hold the scores of other teachers, and is left out.")};
inline constexpr MessageKind maybeNotScores{
    "maybe_not_scores",
    QT_TRANSLATE_NOOP("Tr", "“%1” holds numbers from 0 to 1, but nothing says that they are predictions.")};
inline constexpr MessageKind teachersOrQuestions{
    "teachers_or_questions", QT_TRANSLATE_NOOP("Tr", "The teachers may be %1, or those may be the questions.")};
inline constexpr MessageKind scoresLeftOut{
    "scores_left_out", QT_TRANSLATE_NOOP("Tr", "“%1” is left out, as its values are not all from 0 to 1.")};
inline constexpr MessageKind minusOneUnclear{
    "minus_one_unclear",
    QT_TRANSLATE_NOOP("Tr",
                      "“%1” holds only 1 and -1, and -1 is read as no decision. If it means “no”, write 0 for it.")};
inline constexpr MessageKind scoreMeaningUnclear{
    "score_meaning_unclear",
    QT_TRANSLATE_NOOP(
        "Tr", "“%1” could be the probability of “yes”, or the model’s confidence in whichever answer “%2” holds.")};
inline constexpr MessageKind lowConfidence{
    "low_confidence", QT_TRANSLATE_NOOP("Tr", "“%1” is below 0.5, which is odd for the confidence in one of two "
                                              "answers. It may be the probability of “yes”.")};
inline constexpr MessageKind unnamedClasses{
    "unnamed_classes",
    QT_TRANSLATE_NOOP("Tr", "“%1” holds %2 scores, and nothing names their classes. Give the names, in that order.")};
inline constexpr MessageKind recordMissing{"record_missing", QT_TRANSLATE_NOOP("Tr", "no record has this id")};
inline constexpr MessageKind recordAmbiguous{
    "record_ambiguous", QT_TRANSLATE_NOOP("Tr", "it is not clear which of several like records was meant")};
inline constexpr MessageKind recordIsAnotherWork{
    "record_is_another_work", QT_TRANSLATE_NOOP("Tr", "the record with this id is now another work")};

} // namespace tiebreak::msg
