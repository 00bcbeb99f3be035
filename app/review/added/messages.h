#pragma once

#include "app/base/message.h"

/// The messages about files that are added to a review.

namespace tiebreak::msg {

inline constexpr MessageKind noIdsInCommon{
    "no_ids_in_common", QT_TRANSLATE_NOOP("Tr", "No id of %1 is in %2. They begin with %3 and with %4.")};
inline constexpr MessageKind addedFileLacksIds{
    "added_file_lacks_ids",
    QT_TRANSLATE_NOOP("Tr", "%1 has no ids by which to match its records. Give it a column “%2”, as the source has.")};
inline constexpr MessageKind addingSource{
    "adding_source", QT_TRANSLATE_NOOP("Tr", "%1 is the source, or a part of it. Choose another file.")};
inline constexpr MessageKind notAdded{"not_added", QT_TRANSLATE_NOOP("Tr", "%1 has not been added to this review.")};
inline constexpr MessageKind unusableAddedName{
    "unusable_added_name",
    QT_TRANSLATE_NOOP("Tr", "A name may have letters, digits, “_” and “-”, as “v2” has. “%1” will not do.")};
inline constexpr MessageKind addedNameTaken{"added_name_taken",
                                            QT_TRANSLATE_NOOP("Tr", "The name “%1” is taken. Choose another.")};
inline constexpr MessageKind predictionsClash{
    "predictions_clash",
    QT_TRANSLATE_NOOP("Tr", "%1 has other predictions than the review has already, in “%2”. With a name of their "
                            "own, they become further teachers.")};
inline constexpr MessageKind teacherNameClashes{
    "teacher_name_clashes",
    QT_TRANSLATE_NOOP("Tr", "%1 has predictions by “%2”, and the review has a rater of that name already. With a "
                            "name of their own, they become further teachers.")};
inline constexpr MessageKind valuesKept{
    "values_kept", QT_TRANSLATE_N_NOOP("Tr", "%Ln record(s) had another value of “%1” already, and kept it.")};
inline constexpr MessageKind repeatsLeftOut{
    "repeats_left_out",
    QT_TRANSLATE_N_NOOP("Tr", "%1 repeats an id in %Ln record(s). The first record with each id is used.")};
inline constexpr MessageKind labelsNotAdded{
    "labels_not_added", QT_TRANSLATE_NOOP("Tr", "The labels in %1 were not added. Merge them instead.")};
inline constexpr MessageKind addedAsPlainFields{
    "added_as_plain_fields",
    QT_TRANSLATE_NOOP("Tr", "The fields of %1 are not taken for predictions, because their meaning is in doubt.")};
inline constexpr MessageKind addedFileMissing{
    "added_file_missing",
    QT_TRANSLATE_NOOP("Tr", "The added file %1 has been moved or deleted, so its fields are missing. Add it again "
                            "from its new place, or take it off.")};
inline constexpr MessageKind addedFileUnreadable{
    "added_file_unreadable", QT_TRANSLATE_NOOP("Tr", "The fields of the added file %1 are missing. %2")};
inline constexpr MessageKind addedFileChanged{
    "added_file_changed",
    QT_TRANSLATE_NOOP("Tr", "The added file %1 has changed, and its new values are shown. Add it again to accept "
                            "them, or take it off.")};
inline constexpr MessageKind addedPredictionsHidden{
    "added_predictions_hidden",
    QT_TRANSLATE_NOOP("Tr", "An added file has other predictions than the source in “%1”, and those of the source are "
                            "shown. To see both, add the file again under a name.")};

} // namespace tiebreak::msg
