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
        "Tr", "The question “%1” has answers already, so it cannot be removed, renamed or given another kind.")};
inline constexpr MessageKind classInUse{"class_in_use",
                                        QT_TRANSLATE_NOOP("Tr", "Labels use the class “%1” of “%2”, so it must stay.")};
inline constexpr MessageKind idFieldInUse{
    "id_field_in_use", QT_TRANSLATE_NOOP("Tr", "Labels name their records by “%1”, so it must stay the id.")};
inline constexpr MessageKind answerNoLongerAsked{
    "answer_no_longer_asked", QT_TRANSLATE_NOOP("Tr", "Labels answer “%1” where it would no longer be asked.")};

} // namespace tiebreak::msg
