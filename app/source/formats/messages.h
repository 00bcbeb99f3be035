#pragma once

#include "app/base/error.h"

/// The messages about recognizing a file and turning it into records.
namespace tiebreak::msg {

inline constexpr MessageKind emptyFile{"empty_file", QT_TRANSLATE_NOOP("Tr", "The file is empty.")};
inline constexpr MessageKind pdfFile{"pdf_file", QT_TRANSLATE_NOOP("Tr", "This is a PDF document.")};
inline constexpr MessageKind databaseFile{
    "database_file",
    QT_TRANSLATE_NOOP("Tr", "This is a database. If it is a review file, open the records beside it instead.")};
inline constexpr MessageKind binaryFile{"binary_file", QT_TRANSLATE_NOOP("Tr", "This is not a text file.")};
inline constexpr MessageKind markupFile{"markup_file",
                                        QT_TRANSLATE_NOOP("Tr", "This seems to be a web page or an XML file.")};
inline constexpr MessageKind plainTextFile{"plain_text_file", QT_TRANSLATE_NOOP("Tr", "This seems to be plain text.")};
inline constexpr MessageKind unsupportedDelimiter{
    "unsupported_delimiter",
    QT_TRANSLATE_NOOP("Tr",
                      "The table names a delimiter that is not supported. Save it with commas, semicolons or tabs.")};
inline constexpr MessageKind tooManyColumns{
    "too_many_columns", QT_TRANSLATE_NOOP("Tr", "The table has more than the limit of %1 columns.")};
inline constexpr MessageKind truncatedDownload{
    "truncated_download",
    QT_TRANSLATE_NOOP("Tr", "The download was truncated: the query matched more records than these.")};
inline constexpr MessageKind strayQuote{
    "stray_quote",
    QT_TRANSLATE_NOOP("Tr", "A quotation mark is out of place, and was read as text. Check this record.")};
inline constexpr MessageKind wrongCellCount{
    "wrong_cell_count", QT_TRANSLATE_NOOP("Tr", "The row has %1 cells under %2 headings. Check this record.")};
inline constexpr MessageKind tableWithoutRows{"table_without_rows",
                                              QT_TRANSLATE_NOOP("Tr", "The table has headings, but no rows.")};
inline constexpr MessageKind lineTooLong{"line_too_long",
                                         QT_TRANSLATE_NOOP("Tr", "Line %1 is longer than the limit of %2 MiB.")};
inline constexpr MessageKind damagedCompression{
    "damaged_compression",
    QT_TRANSLATE_NOOP("Tr", "The compressed data is damaged or cut short, so the rest of the file is missing.")};
inline constexpr MessageKind unpacksTooLarge{
    "unpacks_too_large", QT_TRANSLATE_NOOP("Tr", "It unpacks to more than %1 times its size, which is past the limit. "
                                                 "If it is sound, unpack it yourself first.")};
inline constexpr MessageKind supportedFormats{
    "supported_formats", QT_TRANSLATE_NOOP("Tr", "Tiebreak reads JSON, CSV, Excel, Parquet, RIS, BibTeX, and the "
                                                 "exports of PubMed, Web of Science and EndNote.")};
inline constexpr MessageKind oldOrLockedWorkbook{
    "old_or_locked_workbook", QT_TRANSLATE_NOOP("Tr", "This is an old Office file, or one with a password. Save it in "
                                                      "Excel as a workbook (.xlsx) without a password.")};
inline constexpr MessageKind otherZipFile{
    "other_zip_file", QT_TRANSLATE_NOOP("Tr", "This is a ZIP archive or an office document, but no Excel workbook. "
                                              "Unpack it, or save its table as .xlsx or CSV.")};
inline constexpr MessageKind damagedWorkbook{"damaged_workbook",
                                             QT_TRANSLATE_NOOP("Tr", "The workbook is damaged or cut short.")};
inline constexpr MessageKind workbookWithoutTable{
    "workbook_without_table", QT_TRANSLATE_NOOP("Tr", "No table with a header and rows was found in the workbook.")};
inline constexpr MessageKind noSuchSheet{"no_such_sheet", QT_TRANSLATE_NOOP("Tr", "The workbook has no sheet “%1”.")};
inline constexpr MessageKind otherSheetsUnread{
    "other_sheets_unread", QT_TRANSLATE_NOOP("Tr", "Only the sheet “%1” is read, though “%2” has a table too. Choose "
                                                   "another under File > Codebook, or with --sheet.")};
inline constexpr MessageKind unknownEncoding{
    "unknown_encoding",
    QT_TRANSLATE_NOOP("Tr", "“%1” is no known encoding. Examples are UTF-8, windows-1252 and UTF-16LE.")};
inline constexpr MessageKind unusableDelimiter{
    "unusable_delimiter", QT_TRANSLATE_NOOP("Tr", "“%1” cannot be the delimiter. Give one plain character, or “tab”.")};
inline constexpr MessageKind guessedEncoding{
    "guessed_encoding", QT_TRANSLATE_NOOP("Tr", "The file is not UTF-8, and was read as %1. If its letters look wrong, "
                                                "choose its encoding under File > Codebook, or with --encoding.")};
inline constexpr MessageKind notInEncoding{
    "not_in_encoding", QT_TRANSLATE_NOOP("Tr", "Some bytes are not valid in %1, and are shown as “\uFFFD”.")};
inline constexpr MessageKind windowTooLarge{
    "window_too_large", QT_TRANSLATE_NOOP("Tr", "It was packed with “zstd --long”, and its window needs more memory "
                                                "than the limit of 128 MiB. Unpack it yourself first.")};
inline constexpr MessageKind recordAtLineTooLarge{
    "ris_record_too_large", QT_TRANSLATE_NOOP("Tr", "The record at line %1 is larger than the limit of %2 MiB.")};
inline constexpr MessageKind tooManyTags{
    "too_many_tags", QT_TRANSLATE_NOOP("Tr", "The record at line %1 has more than the limit of %2 different fields.")};
inline constexpr MessageKind lastRecordUnfinished{
    "last_record_unfinished",
    QT_TRANSLATE_NOOP("Tr", "The last record has no end mark, so the file may be cut short.")};
inline constexpr MessageKind brokenBibtexEntry{
    "broken_bibtex_entry",
    QT_TRANSLATE_NOOP(
        "Tr",
        "Skipped a BibTeX entry: a brace, a quotation mark or an equals sign is missing, or a @string is too long.")};
inline constexpr MessageKind brokenXml{
    "broken_xml", QT_TRANSLATE_NOOP("Tr", "The XML is broken here, so the rest of the file is missing: %1")};
inline constexpr MessageKind xmlDeclaresEntities{
    "xml_declares_entities",
    QT_TRANSLATE_NOOP("Tr", "The XML declares entities of its own, which Tiebreak never expands or fetches.")};
inline constexpr MessageKind xmlTooDeep{
    "xml_too_deep", QT_TRANSLATE_NOOP("Tr", "At line %1 the XML is nested deeper than the limit of %2 levels.")};
inline constexpr MessageKind parquetRowsMissing{
    "parquet_rows_missing",
    QT_TRANSLATE_NOOP("Tr", "The Parquet file is damaged: only %L1 of its %L2 rows could be read.")};

} // namespace tiebreak::msg
