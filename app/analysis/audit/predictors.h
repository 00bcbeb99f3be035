#pragma once

#include "app/query/catalog.h"

/// Every Subject here names one class.
namespace tiebreak {

/// A machine's decision on one class, as the queries for its yes and for its no. Elsewhere it abstains.
struct Predictor {
    std::string name;
    QString label;
    QString help;
    QString yes;
    QString no;
};

std::vector<Predictor> teachersOf(const SnapshotPtr& snapshot, Subject subject);
/// "candidate" and "consensus", where there are several teachers.
std::vector<Predictor> combinationsOf(const SnapshotPtr& snapshot, Subject subject);
/// The teachers' thresholds, and what the combinations mean, in words.
QString explainDecisions(const SnapshotPtr& snapshot, Subject subject);
/// The teacher, if it said yes from this score up.
Predictor atThreshold(const SnapshotPtr& snapshot, Subject subject, const Rater& teacher, double threshold);
std::vector<Rater> scoringTeachers(const Snapshot& snapshot, Subject subject);

} // namespace tiebreak
