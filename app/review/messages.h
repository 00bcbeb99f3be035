#pragma once

#include "app/base/message.h"

/// The messages about a review, its labels in the source, and merging.

namespace tiebreak::msg {

inline constexpr MessageKind onlyFirstRecords{
    "only_first_records",
    QT_TRANSLATE_NOOP("Tr", "These are the first records. You can label once the rest has finished loading.")};
inline constexpr MessageKind openedForReading{"opened_for_reading",
                                              QT_TRANSLATE_NOOP("Tr", "The records were opened for reading.")};
inline constexpr MessageKind sourceMoved{
    "source_moved", QT_TRANSLATE_NOOP("Tr", "%1 was moved or deleted. Put it back, or open it where it is now.")};
inline constexpr MessageKind abstractTooLong{"abstract_too_long",
                                             QT_TRANSLATE_NOOP("Tr", "An abstract may have at most %L1 characters.")};
inline constexpr MessageKind recordGone{"record_gone",
                                        QT_TRANSLATE_NOOP("Tr", "The record %1 is no longer in the source.")};
inline constexpr MessageKind labelNotApplied{
    "label_not_applied", QT_TRANSLATE_NOOP("Tr", "The label of %1 on %2 (“%3”) is kept but not applied: %4.")};
inline constexpr MessageKind entryWithoutModel{
    "entry_without_model",
    QT_TRANSLATE_NOOP("Tr", "An entry of “direct_labels” names no “model”. It is kept, but not shown.")};
inline constexpr MessageKind labelOfAnotherCodebook{
    "label_of_another_codebook",
    QT_TRANSLATE_NOOP("Tr", "The label of %1 answers no question of this codebook. It is kept, but not shown. Load the "
                            "codebook that it was made with.")};
inline constexpr MessageKind answerNotShown{
    "answer_not_shown",
    QT_TRANSLATE_NOOP("Tr", "The answer of %1 to “%2” is not in the codebook. It is kept, but not shown.")};
inline constexpr MessageKind labelVanished{
    "label_vanished",
    QT_TRANSLATE_NOOP("Tr", "The label of %1 has vanished from the source. It is kept, and will be written again.")};
inline constexpr MessageKind sourceLocked{"source_locked",
                                          QT_TRANSLATE_NOOP("Tr", "Cannot write %1: another program has locked it.")};
inline constexpr MessageKind recordWouldPassLimit{
    "record_would_pass_limit", QT_TRANSLATE_NOOP("Tr", "With its labels, %1 would be too large or too deeply "
                                                       "nested to be read again. They stay in the review file.")};
inline constexpr MessageKind hardLinkSplit{
    "hard_link_split",
    QT_TRANSLATE_NOOP("Tr", "%1 had other names (hard links). They keep the old content, without the new labels.")};
inline constexpr MessageKind ownerNotKept{
    "owner_not_kept", QT_TRANSLATE_NOOP("Tr", "%1 now belongs to you, because its owner or group could not be kept.")};
inline constexpr MessageKind attributesNotKept{
    "attributes_not_kept", QT_TRANSLATE_NOOP("Tr", "Some permissions or attributes of %1 could not be kept.")};
inline constexpr MessageKind answerNotInCodebook{"answer_not_in_codebook",
                                                 QT_TRANSLATE_NOOP("Tr", "The answer to “%1” is not in the codebook.")};
inline constexpr MessageKind answersNoQuestion{
    "answers_no_question", QT_TRANSLATE_NOOP("Tr", "It answers none of this codebook’s questions.")};
inline constexpr MessageKind holdsNoLabels{
    "holds_no_labels",
    QT_TRANSLATE_NOOP("Tr", "%1 holds no labels. Records carry them in “direct_labels” or in the review file beside "
                            "them; a table needs an id and a column named after a question, such as “%2”.")};
inline constexpr MessageKind raterNotInFile{
    "rater_not_in_file", QT_TRANSLATE_NOOP("Tr", "%1 names its raters, and “%2” is not among them.")};
inline constexpr MessageKind columnsMissing{"columns_missing",
                                            QT_TRANSLATE_NOOP("Tr", "The table has no column for these questions: %1")};
inline constexpr MessageKind raterNamedLikeTeacher{
    "rater_named_like_teacher",
    QT_TRANSLATE_NOOP("Tr", "A teacher is named “%1”, so these labels are those of the rater “direct-%1”.")};
inline constexpr MessageKind labelWithoutId{"label_without_id", QT_TRANSLATE_NOOP("Tr", "It has no id.")};
inline constexpr MessageKind idOfAnotherWork{"id_of_another_work",
                                             QT_TRANSLATE_NOOP("Tr", "The record with this id is another work here.")};
inline constexpr MessageKind labelDiffers{
    "label_differs", QT_TRANSLATE_NOOP("Tr", "It differs from the label here, and neither is known to be later.")};
inline constexpr MessageKind labelRepeated{
    "label_repeated", QT_TRANSLATE_NOOP("Tr", "The file has another label of this rater for this record, further up.")};
inline constexpr MessageKind aboutLabel{"about_label", QT_TRANSLATE_NOOP("Tr", "%1, by %2: %3")};
inline constexpr MessageKind twoVersionsMerged{
    "two_versions_merged",
    QT_TRANSLATE_N_NOOP("Tr",
                        "Both copies changed %Ln label(s). Both versions are kept, and the one with more changes, "
                        "or else the later one, is in use until you choose in the window or label the record again.")};
inline constexpr MessageKind decisionsClash{
    "decisions_clash",
    QT_TRANSLATE_N_NOOP("Tr", "Adjudicators decided differently without knowing of each other, which "
                              "puts %Ln record(s) back in the queue of conflicts.")};
inline constexpr MessageKind decisionsOnOtherAnswers{
    "decisions_on_other_answers",
    QT_TRANSLATE_N_NOOP("Tr", "The coders’ answers here are not those that the adjudicator saw, so %Ln adjudication(s) "
                              "will not count.")};
inline constexpr MessageKind sampleRenamed{
    "sample_renamed", QT_TRANSLATE_NOOP("Tr", "Both copies have a sample “%1”. The file’s is called “%2” here.")};
inline constexpr MessageKind becameCoder{"became_coder",
                                         QT_TRANSLATE_NOOP("Tr", "%1 now counts as a coder of the sample “%2”.")};
inline constexpr MessageKind notACoder{
    "not_a_coder",
    QT_TRANSLATE_NOOP("Tr", "%1 is not a coder of the sample “%2”, so this label does not count there.")};
inline constexpr MessageKind oldSamplesNotMerged{
    "old_samples_not_merged",
    QT_TRANSLATE_NOOP("Tr",
                      "The file is from an earlier Tiebreak, so only its labels are merged, and not its sample “%1”. "
                      "To bring that too, first save a label in that review with this version.")};
inline constexpr MessageKind otherWorkMerged{
    "other_work_merged",
    QT_TRANSLATE_NOOP("Tr", "The file’s history, drafts, marks, samples and views are merged too.")};
inline constexpr MessageKind noMergeToUndo{"no_merge_to_undo", QT_TRANSLATE_NOOP("Tr", "There is no merge to undo.")};
inline constexpr MessageKind amendmentsMerged{
    "amendments_merged",
    QT_TRANSLATE_NOOP(
        "Tr", "The file also changes the codebook. Merge it once more to take the labels that need that change.")};
inline constexpr MessageKind advancedEditsClash{
    "advanced_edits_clash",
    QT_TRANSLATE_NOOP("Tr", "The advanced part of the codebook was changed on two computers, neither knowing of the "
                            "other. Only the later change is in force, so check it.")};
inline constexpr MessageKind guideEditsClash{
    "guide_edits_clash",
    QT_TRANSLATE_NOOP("Tr", "The guidelines or highlights were changed on two computers, neither knowing of the other. "
                            "Only the later change is in force, so check it.")};
inline constexpr MessageKind pairOfOneRecord{"pair_of_one_record",
                                             QT_TRANSLATE_NOOP("Tr", "“%1” is named twice. A pair needs two records.")};
inline constexpr MessageKind pairNeedsRecords{"pair_needs_records",
                                              QT_TRANSLATE_NOOP("Tr", "Choose from 2 to %1 records.")};

} // namespace tiebreak::msg
