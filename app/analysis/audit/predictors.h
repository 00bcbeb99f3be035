#pragma once

#include "app/query/catalog.h"

/// Each Subject that these functions take must name one class, and not a whole question.
namespace tiebreak {

/// A machine's decision on one class, as the queries for its yes and for its no. Elsewhere it abstains.
struct Predictor {
    std::string name;
    QString label;
    QString help;
    QString yes;
    QString no;
    /// If the decision follows from the teachers' answers alone, this gives it without a search of the records.
    std::function<Verdict(std::span<const Answer> byTeacher)> verdictOn;
};

std::vector<Predictor> teachersOf(const SnapshotPtr& snapshot, Subject subject);
/// Returns the predictors "candidate" and "consensus", or none if there is only one teacher.
std::vector<Predictor> combinationsOf(const SnapshotPtr& snapshot, Subject subject);
/// Lists the teachers, and then their combinations.
std::vector<Predictor> allPredictors(const SnapshotPtr& snapshot, Subject subject);
/// Says from which score each teacher says yes.
QStringList thresholdSentences(const SnapshotPtr& snapshot, Subject subject);
/// Describes the teachers' thresholds, and what their combinations mean.
QString explainDecisions(const SnapshotPtr& snapshot, Subject subject);
/// Returns a predictor that says yes wherever the teacher's score reaches the threshold.
Predictor atThreshold(const SnapshotPtr& snapshot, Subject subject, const Rater& teacher, double threshold);
std::vector<Rater> scoringTeachers(const Snapshot& snapshot, Subject subject);

} // namespace tiebreak
