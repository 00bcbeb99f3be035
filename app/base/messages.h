#pragma once

#include "app/base/message.h"

/// The messages about files, JSON and names.

namespace tiebreak::msg {

/// Wraps a text that is already in words.
inline constexpr MessageKind verbatim{"text", "%1"};
/// Wraps a message that begins a new line.
inline constexpr MessageKind onNewLine{"new_line", "\n%1"};
inline constexpr MessageKind unexpectedFailure{"unexpected_failure", QT_TRANSLATE_NOOP("Tr", "Unexpected failure: %1")};
inline constexpr MessageKind cannotRead{"cannot_read", QT_TRANSLATE_NOOP("Tr", "Cannot read %1: %2.")};
inline constexpr MessageKind cannotWrite{
    "cannot_write",
    QT_TRANSLATE_NOOP(
        "Tr", "Cannot write %1: %2. Check that its disk has room and that you may write there, then try again.")};

inline constexpr MessageKind cannotWriteHere{"cannot_write_here", QT_TRANSLATE_NOOP("Tr", "Cannot write %1: %2.")};
inline constexpr MessageKind notOrdinaryFile{"not_ordinary_file",
                                             QT_TRANSLATE_NOOP("Tr", "it is not an ordinary file")};
inline constexpr MessageKind fileIsReadOnly{"file_is_read_only", QT_TRANSLATE_NOOP("Tr", "the file is read-only")};
inline constexpr MessageKind beingWrittenElsewhere{"being_written_elsewhere",
                                                   QT_TRANSLATE_NOOP("Tr", "another program is writing it")};
inline constexpr MessageKind fileTooLarge{"file_too_large",
                                          QT_TRANSLATE_NOOP("Tr", "%1 is larger than the limit of %2.")};
inline constexpr MessageKind copyExists{"copy_exists",
                                        QT_TRANSLATE_NOOP("Tr", "%1 already exists. Choose a new name for the copy.")};
inline constexpr MessageKind cannotMakeFolder{"cannot_make_folder",
                                              QT_TRANSLATE_NOOP("Tr", "Cannot make the folder %1.")};
inline constexpr MessageKind jsonTooDeep{"json_too_deep",
                                         QT_TRANSLATE_NOOP("Tr", "it is nested deeper than the limit of %1 levels")};
inline constexpr MessageKind jsonCutOff{"json_cut_off", QT_TRANSLATE_NOOP("Tr", "it is cut off before its end")};
inline constexpr MessageKind jsonInvalidNear{"json_invalid_near",
                                             QT_TRANSLATE_NOOP("Tr", "it is not valid JSON near “%1”")};
inline constexpr MessageKind jsonNumberTooLarge{"json_number_too_large",
                                                QT_TRANSLATE_NOOP("Tr", "it holds a number that is too large")};
inline constexpr MessageKind jsonInvalid{"json_invalid", QT_TRANSLATE_NOOP("Tr", "it is not valid JSON")};
inline constexpr MessageKind possibleNames{"possible_names", QT_TRANSLATE_NOOP("Tr", "It can be: %1.")};
inline constexpr MessageKind nearestName{"nearest_name", QT_TRANSLATE_NOOP("Tr", "Did you mean “%1”?")};
inline constexpr MessageKind duckdbMissing{
    "duckdb_missing",
    QT_TRANSLATE_NOOP(
        "Tr", "Parquet needs the program DuckDB, which was not found. Install it, as with “micromamba install -c "
              "conda-forge duckdb-cli” or from duckdb.org, and put it on the PATH or name it in TIEBREAK_DUCKDB.")};
inline constexpr MessageKind duckdbFailed{
    "duckdb_failed",
    QT_TRANSLATE_NOOP("Tr", "The Parquet file is damaged, encrypted or too large to handle. DuckDB says: %1")};

} // namespace tiebreak::msg
