#pragma once

#include "app/base/message.h"

/// The messages about review files and their backups.

namespace tiebreak::msg {

inline constexpr MessageKind reviewFileEmpty{"review_file_empty",
                                             QT_TRANSLATE_NOOP("Tr", "The review file %1 is damaged: it is empty.")};
inline constexpr MessageKind reviewFileCutShort{
    "review_file_cut_short", QT_TRANSLATE_NOOP("Tr", "The review file %1 is damaged: it is cut short.")};
inline constexpr MessageKind reviewFileAltered{
    "review_file_altered", QT_TRANSLATE_NOOP("Tr", "The review file %1 is damaged: it is not as it was written.")};
inline constexpr MessageKind notAReviewFile{"not_a_review_file", QT_TRANSLATE_NOOP("Tr", "%1 is not a review file.")};
inline constexpr MessageKind reviewFileTooNew{
    "review_file_too_new",
    QT_TRANSLATE_NOOP("Tr", "The review file %1 was made by a newer Tiebreak. Update Tiebreak to open it.")};
inline constexpr MessageKind reviewFileUnusable{
    "review_file_unusable", QT_TRANSLATE_NOOP("Tr", "Cannot use the review file %1: %2. Check that its disk has room "
                                                    "and that you may write there, then try again.")};
inline constexpr MessageKind reviewFileReplaced{
    "review_file_replaced",
    QT_TRANSLATE_NOOP(
        "Tr", "Another program keeps changing the review file %1. Wait until it has finished, then try again.")};
inline constexpr MessageKind reviewFileNotShared{
    "review_file_not_shared",
    QT_TRANSLATE_NOOP("Tr", "You may not change the review file %1, which belongs to %2. Ask them to give you write "
                            "permission for it, so that you both work on one review.")};
inline constexpr MessageKind folderNotMade{"folder_not_made", QT_TRANSLATE_NOOP("Tr", "its folder cannot be made")};
inline constexpr MessageKind lockNotTaken{"lock_not_taken", QT_TRANSLATE_NOOP("Tr", "the lock cannot be taken")};
inline constexpr MessageKind openElsewhere{
    "open_elsewhere", QT_TRANSLATE_NOOP("Tr", "These records are already open elsewhere. Close them there to label "
                                              "here. (%1, process %2, on the computer %3)")};
inline constexpr MessageKind deleteStaleLock{"delete_stale_lock",
                                             QT_TRANSLATE_NOOP("Tr", "If they are no longer open there, delete %1.")};
inline constexpr MessageKind deleteCopiedLock{
    "delete_copied_lock",
    QT_TRANSLATE_NOOP("Tr", "If this is a copy of a folder that was open, delete %1 in the copy.")};
inline constexpr MessageKind readFromBackup{
    "read_from_backup",
    QT_TRANSLATE_NOOP("Tr", "Labels were read from the source and the backup instead. The damaged file is kept.")};
inline constexpr MessageKind workTakenFromBackup{
    "work_taken_from_backup",
    QT_TRANSLATE_NOOP("Tr",
                      "The review file lacks work that your backup holds, so another copy has probably replaced it. "
                      "That work is part of the review again.")};
inline constexpr MessageKind workTakenIn{
    "work_taken_in",
    QT_TRANSLATE_NOOP("Tr", "%1 held work that the review file lacked. It is now part of this review.")};
inline constexpr MessageKind otherFileUnreadable{
    "other_file_unreadable", QT_TRANSLATE_NOOP("Tr", "%1 may hold work on this source, but cannot be read.")};
inline constexpr MessageKind keptInDataFolder{
    "kept_in_data_folder", QT_TRANSLATE_NOOP("Tr", "The source’s folder is read-only, so labels are kept in %1.")};
inline constexpr MessageKind onNetworkShare{
    "on_network_share",
    QT_TRANSLATE_NOOP("Tr", "The review file is on a network share. Only one person at a time can label here, and a "
                            "dropped connection can damage the file. Your own computer keeps a backup.")};

} // namespace tiebreak::msg
