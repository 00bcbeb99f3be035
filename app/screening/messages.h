#pragma once

#include "app/base/message.h"

/// The messages of a screening review.
namespace tiebreak::msg {

inline constexpr MessageKind notAScreeningReview{
    "not_a_screening_review", QT_TRANSLATE_NOOP("Tr", "%1 is not a screening review with two stages.")};
inline constexpr MessageKind searchesMissing{
    "searches_missing", QT_TRANSLATE_NOOP("Tr", "Add at least one file that a database has exported.")};
inline constexpr MessageKind searchIsFolder{"search_is_folder",
                                            QT_TRANSLATE_NOOP("Tr", "%1 is a folder. Add the files in it.")};
inline constexpr MessageKind searchWithoutTitles{
    "search_without_titles",
    QT_TRANSLATE_NOOP("Tr", "No record of %1 has a title, so it does not look like the export of a search.")};
inline constexpr MessageKind searchAddedTwice{
    "search_added_twice", QT_TRANSLATE_NOOP("Tr", "%1 is in this review already, as %2. It was not added again.")};
inline constexpr MessageKind searchListedTwice{
    "search_listed_twice", QT_TRANSLATE_NOOP("Tr", "%1 has the same content as %2, so it was not added.")};
inline constexpr MessageKind searchAdded{"search_added",
                                         QT_TRANSLATE_NOOP("Tr", "%1: %L2 new, %L3 already in the review.")};
inline constexpr MessageKind noSuchSearch{"no_such_search", QT_TRANSLATE_NOOP("Tr", "This review has no search %1.")};
inline constexpr MessageKind searchHasDecisions{
    "search_has_decisions", QT_TRANSLATE_N_NOOP("Tr", "%1 cannot be removed, because it has %Ln screened record(s).")};
inline constexpr MessageKind lastSearch{"last_search",
                                        QT_TRANSLATE_NOOP("Tr", "%1 is the only search, so it cannot be removed.")};
inline constexpr MessageKind databaseNameMissing{"database_name_missing",
                                                 QT_TRANSLATE_NOOP("Tr", "Give the database of %1 a name.")};
inline constexpr MessageKind folderNotEmpty{
    "folder_not_empty", QT_TRANSLATE_NOOP("Tr", "%1 exists already, and is not an empty folder. Nothing was changed.")};
inline constexpr MessageKind tooFewScreeners{
    "too_few_screeners", QT_TRANSLATE_NOOP("Tr", "Two screeners for each record need at least two names.")};
inline constexpr MessageKind notAPdf{"not_a_pdf",
                                     QT_TRANSLATE_NOOP("Tr", "%1 is not a PDF file. Nothing was attached.")};
inline constexpr MessageKind pdfMissing{
    "pdf_missing",
    QT_TRANSLATE_NOOP("Tr", "The PDF of this record is missing: %1. Attach it again. Its decisions are unchanged.")};
inline constexpr MessageKind pdfInUse{
    "pdf_in_use", QT_TRANSLATE_NOOP("Tr", "%1 is the PDF of another record already: “%2”. Nothing was attached.")};
inline constexpr MessageKind noPdfAttached{
    "no_pdf_attached", QT_TRANSLATE_NOOP("Tr", "This record has no PDF yet. Drop one on the window, or attach it.")};
inline constexpr MessageKind retrievedAfterAll{
    "retrieved_after_all",
    QT_TRANSLATE_NOOP("Tr", "A screener has assessed this full text, so it cannot count as not retrieved.")};
inline constexpr MessageKind pdfIsAttached{
    "pdf_is_attached",
    QT_TRANSLATE_NOOP("Tr", "This record has a PDF, so it cannot count as not retrieved. Take the PDF off first.")};
inline constexpr MessageKind noPdfsInFolder{"no_pdfs_in_folder",
                                            QT_TRANSLATE_NOOP("Tr", "There is no PDF file in %1.")};
inline constexpr MessageKind pdfTextUnavailable{
    "pdf_text_unavailable",
    QT_TRANSLATE_NOOP(
        "Tr", "Only the files’ names were compared. To match PDFs by their first page, install poppler-utils.")};
inline constexpr MessageKind screenersMissing{"screeners_missing",
                                              QT_TRANSLATE_NOOP("Tr", "Name at least one screener.")};
inline constexpr MessageKind decisionsNotTaken{
    "decisions_not_taken", QT_TRANSLATE_NOOP("Tr", "%1 holds earlier decisions. They will not count in this review.")};

} // namespace tiebreak::msg
