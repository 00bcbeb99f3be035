#pragma once

#include "app/base/message.h"

/// The messages about queries and field names.

namespace tiebreak::msg {

inline constexpr MessageKind invalidQuery{"invalid_query",
                                          QT_TRANSLATE_NOOP("Tr", "In the query, at character %1: %2")};
inline constexpr MessageKind unopenedParenthesis{"unopened_parenthesis",
                                                 QT_TRANSLATE_NOOP("Tr", "This “)” closes nothing.")};
inline constexpr MessageKind unclosedParenthesis{"unclosed_parenthesis",
                                                 QT_TRANSLATE_NOOP("Tr", "This “(” is never closed.")};
inline constexpr MessageKind emptyParentheses{"empty_parentheses",
                                              QT_TRANSLATE_NOOP("Tr", "There is nothing between these parentheses.")};
inline constexpr MessageKind orNeedsTerms{"or_needs_terms", QT_TRANSLATE_NOOP("Tr", "OR needs a term on each side.")};
inline constexpr MessageKind queryTooDeep{"query_too_deep",
                                          QT_TRANSLATE_NOOP("Tr", "Groups can be nested at most %1 deep.")};
inline constexpr MessageKind valueNeeded{"value_needed", QT_TRANSLATE_NOOP("Tr", "“%1” needs a value after it.")};
inline constexpr MessageKind oneValueOnly{
    "one_value_only", QT_TRANSLATE_NOOP("Tr", "A comparison takes one value. Write decimals with a point.")};
inline constexpr MessageKind unclosedQuote{"unclosed_quote",
                                           QT_TRANSLATE_NOOP("Tr", "This quotation mark is never closed.")};
inline constexpr MessageKind noSuchField{"no_such_field", QT_TRANSLATE_NOOP("Tr", "There is no field “%1”.")};
inline constexpr MessageKind noSuchBlindField{
    "no_such_blind_field", QT_TRANSLATE_NOOP("Tr", "There is no field “%1” that a blind coder may see.")};
inline constexpr MessageKind quoteToSearch{"quote_to_search",
                                           QT_TRANSLATE_NOOP("Tr", "To search for it as text, put it in quotes.")};
inline constexpr MessageKind oneRaterOnly{"one_rater_only",
                                          QT_TRANSLATE_NOOP("Tr", "A field names one rater, as in “%1@final”.")};
inline constexpr MessageKind fieldNeedsRater{"field_needs_rater",
                                             QT_TRANSLATE_NOOP("Tr", "“%1” needs to say whose answer, as in “%1@%2”.")};
inline constexpr MessageKind noSuchStatus{"no_such_status", QT_TRANSLATE_NOOP("Tr", "There is no status “%1”.")};
inline constexpr MessageKind yesOrNoOnly{"yes_or_no_only", QT_TRANSLATE_NOOP("Tr", "“%1” is either yes or no.")};
inline constexpr MessageKind fieldNotOrdered{"field_not_ordered",
                                             QT_TRANSLATE_NOOP("Tr", "“%1” is not a number, so it takes “:”.")};
inline constexpr MessageKind notADay{
    "not_a_day", QT_TRANSLATE_NOOP("Tr", "“%1” is not a day. Write 2026-01-31, today, yesterday or a weekday.")};
inline constexpr MessageKind noSuchConfidence{
    "no_such_confidence", QT_TRANSLATE_NOOP("Tr", "A confidence is low, medium or high, and not “%1”.")};
inline constexpr MessageKind fieldNeedsCurator{
    "field_needs_curator",
    QT_TRANSLATE_NOOP("Tr", "“%1” belongs to a label, so it needs a curator after the @, and not “%2”.")};
inline constexpr MessageKind fieldNeedsTeacher{
    "field_needs_teacher", QT_TRANSLATE_NOOP("Tr", "“%1” comes from scores, so it needs a teacher after the @.")};
inline constexpr MessageKind gapNeedsTeachers{"gap_needs_teachers",
                                              QT_TRANSLATE_NOOP("Tr", "Only two teachers’ scores have a gap.")};
inline constexpr MessageKind notANumber{"not_a_number", QT_TRANSLATE_NOOP("Tr", "“%1” is not a number.")};

} // namespace tiebreak::msg
