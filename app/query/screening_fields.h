#pragma once

#include "app/labels/standing.h"
#include "app/query/field.h"

namespace tiebreak {

/// The id of the first record of the same work. It is missing if the record has no duplicate.
Field duplicateField(const SnapshotPtr& snapshot);
Field laterCopyField(const SnapshotPtr& snapshot);
/// Finds "prisma" or one of the fields below it. A blind screener has none of them.
std::optional<Field> findScreeningField(const SnapshotPtr& snapshot, const QString& name);
/// The names of those fields, for a review with two stages.
QStringList screeningFieldNames();

/// Makes the queries for the records behind the numbers of a flow.
class FlowQueries {
public:
    explicit FlowQueries(const Standings& standings);

    QString of(const std::vector<Standing>& standings) const;
    /// Matches every copy of the works that have this standing.
    QString ofWorks(Standing standing) const;
    QString ofDatabase(const std::string& name) const;
    QString ofReason(const Question& question, const Answer& reason) const;
    QString ofStudies() const;

private:
    /// It names the flag, if that is not the usual one.
    QString suffix_;
};

} // namespace tiebreak
