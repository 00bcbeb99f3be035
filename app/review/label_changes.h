#pragma once

#include "app/review/review.h"

/// Turns what a curator does into events and marks, and those into labels. Nothing here touches the disk.
namespace tiebreak {

/// Adds the edit to `change`, and returns the edit that takes it back; nothing when the label stays as it is.
std::optional<LabelEdit> addEdit(const Snapshot& snapshot, const LabelEdit& edit, std::string_view cause,
                                 ReviewContents& change);
void addDraft(const Snapshot& snapshot, const RecordIdentity& record, const std::string& curator,
              const std::optional<Form>& draft, ReviewContents& change);
void addWrittenMarks(const Snapshot& snapshot, Row row, ReviewContents& change);
ReviewContents versionChoice(const Snapshot& snapshot, const RecordIdentity& record, const std::string& raterId,
                             bool takeSources);
ReviewContents entriesAboutToBeReplaced(const Snapshot& snapshot);

void applyChange(const Index& index, const ReviewContents& change, LabelBook& labels);
std::vector<LabelEvent> historyOf(const Snapshot& snapshot, const RecordIdentity& record,
                                  std::vector<LabelEvent> candidates);

} // namespace tiebreak
