#pragma once

#include "app/labels/record_labels.h"
#include "app/labels/snapshot.h"

/// What an adjudication rests on, and whether it still holds.
namespace tiebreak {

struct Decision {
    LabelPtr label;
    /// Two adjudications hold and differ, so `label` is null.
    bool isClash = false;
};

Decision standingDecision(const RecordLabels& labels, QuestionIndex question);
/// Whether no coder has changed any answer that the adjudication dealt with.
bool holdsAsAWhole(const RecordLabels& labels, const Label& adjudication);

/// A ruling on the coders' labels as they are now.
Ruling rulingOn(const Codebook& codebook, const RecordLabels& labels, bool isResolved);
/// The decisions of the other adjudicators, for Label::overrules.
std::map<std::string, Revision> otherDecisions(const RecordLabels& labels, std::string_view raterId);

/// Names the coders' labels behind a ruling that does not list their answers.
std::string basisKeyOf(const Ruling& ruling);
/// Fills in `rulingBases` for each such ruling whose coders still answer as they did.
void recoverRulingBases(const Codebook& codebook, RecordLabels& labels);

/// The name to offer to someone who starts adjudicating. A coder is not offered their own, unless they have
/// adjudicated before, so the result may be empty.
QString likelyAdjudicator(const Snapshot& snapshot, const QString& curator);

} // namespace tiebreak
