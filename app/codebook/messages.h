#pragma once

#include "app/base/message.h"

/// The messages about codebooks and the names in them.

namespace tiebreak::msg {

/// Joins the path of a key to what is wrong with it, such as mustBeList.
inline constexpr MessageKind atCodebookKey{"at_codebook_key", "“%1” %2"};

inline constexpr MessageKind unreadableCodebook{
    "unreadable_codebook", QT_TRANSLATE_NOOP("Tr", "%1, line %2: the codebook cannot be read: %3.")};
inline constexpr MessageKind invalidCodebook{"invalid_codebook", QT_TRANSLATE_NOOP("Tr", "%1: in the codebook, %2.")};
inline constexpr MessageKind theBlindCodebook{"the_blind_codebook", QT_TRANSLATE_NOOP("Tr", "The blind codebook")};
inline constexpr MessageKind theReviewFile{"the_review_file", QT_TRANSLATE_NOOP("Tr", "The review file")};
inline constexpr MessageKind mustBeList{"must_be_list", QT_TRANSLATE_NOOP("Tr", "must be a list")};
inline constexpr MessageKind tooManyEntries{"too_many_entries",
                                            QT_TRANSLATE_NOOP("Tr", "has more than the limit of %1 entries")};
inline constexpr MessageKind mustBeText{"must_be_text", QT_TRANSLATE_NOOP("Tr", "must be text")};
inline constexpr MessageKind keyMissing{"key_missing", QT_TRANSLATE_NOOP("Tr", "is missing")};
inline constexpr MessageKind keyTaken{"key_taken",
                                      QT_TRANSLATE_NOOP("Tr", "cannot be “%1”: that name is reserved or already used")};
inline constexpr MessageKind mustBeShare{"must_be_share", QT_TRANSLATE_NOOP("Tr", "must be a number from 0 to 1")};
inline constexpr MessageKind mustListClass{"must_list_class", QT_TRANSLATE_NOOP("Tr", "must list at least one class")};
inline constexpr MessageKind mustNameClass{"must_name_class", QT_TRANSLATE_NOOP("Tr", "must name a class of “%1”")};
inline constexpr MessageKind mustBeKind{"must_be_kind", QT_TRANSLATE_NOOP("Tr", "must be single, multi or flag")};
inline constexpr MessageKind confidenceNeedsAnswer{
    "confidence_needs_answer",
    QT_TRANSLATE_NOOP("Tr",
                      "must be “probabilities”, or “confidence” on a flag or single question that has an “answer”")};
inline constexpr MessageKind mustNameTeacher{"must_name_teacher", QT_TRANSLATE_NOOP("Tr", "must name a teacher")};
inline constexpr MessageKind mustNameEarlierQuestion{"must_name_earlier_question",
                                                     QT_TRANSLATE_NOOP("Tr", "must name an earlier question")};
inline constexpr MessageKind mustNameQuestion{"must_name_question", QT_TRANSLATE_NOOP("Tr", "must name a question")};
inline constexpr MessageKind mustBeColor{"must_be_color",
                                         QT_TRANSLATE_NOOP("Tr", "must be green, red, blue or purple")};
inline constexpr MessageKind mustBePattern{"must_be_pattern", QT_TRANSLATE_NOOP("Tr", "must be a regular expression")};
inline constexpr MessageKind revealsAnswers{
    "reveals_answers", QT_TRANSLATE_NOOP("Tr", "holds answers or scores, which a blind coder may not see")};
inline constexpr MessageKind newerCodebookFormat{
    "newer_codebook_format", QT_TRANSLATE_NOOP("Tr", "names a newer format than this Tiebreak reads; update Tiebreak")};
inline constexpr MessageKind mustBeVersion{"must_be_version", QT_TRANSLATE_NOOP("Tr", "must be %1")};
inline constexpr MessageKind mustListQuestion{"must_list_question",
                                              QT_TRANSLATE_NOOP("Tr", "must list at least one question")};
inline constexpr MessageKind noSuchQuestion{"no_such_question", QT_TRANSLATE_NOOP("Tr", "There is no question “%1”.")};
inline constexpr MessageKind noSuchClass{"no_such_class", QT_TRANSLATE_NOOP("Tr", "“%1” has no class “%2”.")};
inline constexpr MessageKind classNeeded{"class_needed", QT_TRANSLATE_NOOP("Tr", "“%1” needs a class, as in “%2”.")};
inline constexpr MessageKind noSuchPolicy{
    "no_such_policy",
    QT_TRANSLATE_NOOP("Tr", "The codebook names the policy “%1”, which this Tiebreak does not have.")};
inline constexpr MessageKind questionInUse{
    "question_in_use",
    QT_TRANSLATE_NOOP(
        "Tr",
        "The question “%1” has answers already. Rename or retire it under Questions, and its labels will follow.")};
inline constexpr MessageKind classInUse{
    "class_in_use",
    QT_TRANSLATE_NOOP(
        "Tr", "Labels use the class “%1” of “%2”. Rename, merge or retire it under Questions, and they will follow.")};
inline constexpr MessageKind idFieldInUse{
    "id_field_in_use", QT_TRANSLATE_NOOP("Tr", "Labels name their records by “%1”, so it must stay the id.")};
inline constexpr MessageKind answerNoLongerAsked{
    "answer_no_longer_asked", QT_TRANSLATE_NOOP("Tr", "Labels answer “%1” where it would no longer be asked.")};
inline constexpr MessageKind mustListFirstClasses{
    "must_list_first_classes",
    QT_TRANSLATE_NOOP("Tr",
                      "must name the first of the question’s classes, and leave those that only people use for last")};
inline constexpr MessageKind nameMissing{"name_missing", QT_TRANSLATE_NOOP("Tr", "A name is needed.")};
inline constexpr MessageKind nameInUse{"name_in_use", QT_TRANSLATE_NOOP("Tr", "The name “%1” is taken by “%2”.")};
inline constexpr MessageKind nameWasInUse{
    "name_was_in_use",
    QT_TRANSLATE_NOOP("Tr",
                      "“%1” is an earlier name of “%2”, and older labels still mean that by it. Choose another name.")};
inline constexpr MessageKind flagHasFixedClasses{
    "flag_has_fixed_classes", QT_TRANSLATE_NOOP("Tr", "“%1” is answered with yes or no, and that cannot change.")};
inline constexpr MessageKind ruleNeedsClass{
    "rule_needs_class", QT_TRANSLATE_NOOP("Tr", "“%1” is part of a rule between questions, so it must stay.")};
inline constexpr MessageKind lastMustStay{
    "last_must_stay", QT_TRANSLATE_NOOP("Tr", "“%1” is the last one that is offered, so it must stay.")};
inline constexpr MessageKind mergeNeedsAnother{"merge_needs_another",
                                               QT_TRANSLATE_NOOP("Tr", "“%1” cannot be merged into itself.")};
inline constexpr MessageKind mergeNeedsLikeQuestion{
    "merge_needs_like_question",
    QT_TRANSLATE_NOOP("Tr", "“%1” and “%2” must be of the same kind, and be asked under the same condition.")};
inline constexpr MessageKind mergeWouldDropPredictions{
    "merge_would_drop_predictions",
    QT_TRANSLATE_NOOP(
        "Tr", "The records hold answers to “%1”, so it must stay. Merge the other question into it, or retire it.")};
inline constexpr MessageKind splitNeedsTwo{"split_needs_two",
                                           QT_TRANSLATE_NOOP("Tr", "A split needs at least two different names.")};
inline constexpr MessageKind shortcutIsOneLetter{
    "shortcut_is_one_letter",
    QT_TRANSLATE_NOOP("Tr", "A question’s key is one letter from A to Z. Commands have these already: %1.")};
inline constexpr MessageKind unknownAmendment{"unknown_amendment",
                                              QT_TRANSLATE_NOOP("Tr", "This change was made by a newer Tiebreak.")};
inline constexpr MessageKind theAmendedCodebook{"the_amended_codebook",
                                                QT_TRANSLATE_NOOP("Tr", "That change is not possible")};
inline constexpr MessageKind renameNeedsName{
    "rename_needs_name", QT_TRANSLATE_NOOP("Tr", "“%1” lacks the new name, as in genre.methods=protocol.")};
inline constexpr MessageKind theClass{"the_class", QT_TRANSLATE_NOOP("Tr", "“%1” in “%2”")};
inline constexpr MessageKind theQuestion{"the_question", QT_TRANSLATE_NOOP("Tr", "the question “%1”")};
inline constexpr MessageKind addsQuestion{"adds_question", QT_TRANSLATE_NOOP("Tr", "Add the question “%1”")};
inline constexpr MessageKind addsClass{"adds_class", QT_TRANSLATE_NOOP("Tr", "Add “%1” to “%2”")};
inline constexpr MessageKind renames{"renames", QT_TRANSLATE_NOOP("Tr", "Rename %1 to “%2”")};
inline constexpr MessageKind merges{"merges", QT_TRANSLATE_NOOP("Tr", "Merge %1 into “%2”")};
inline constexpr MessageKind splits{"splits", QT_TRANSLATE_NOOP("Tr", "Split %1 into: %2")};
inline constexpr MessageKind retires{"retires", QT_TRANSLATE_NOOP("Tr", "Retire %1")};
inline constexpr MessageKind defines{"defines", QT_TRANSLATE_NOOP("Tr", "Change the definition of %1")};
inline constexpr MessageKind setsShortcut{"sets_shortcut", QT_TRANSLATE_NOOP("Tr", "Give %1 the key %2")};
inline constexpr MessageKind amendmentsClash{
    "amendments_clash",
    QT_TRANSLATE_NOOP("Tr", "Two changes to the codebook were made without knowing of each other. First: %1. Then: %2. "
                            "Both count, so undo one if that is not what you want.")};
inline constexpr MessageKind mustNameStageQuestion{
    "must_name_stage_question",
    QT_TRANSLATE_NOOP("Tr", "must name a question of the kind that this part of the screening needs")};

} // namespace tiebreak::msg
