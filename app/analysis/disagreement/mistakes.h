#pragma once

#include "app/codebook/subject.h"
#include "app/labels/form.h"
#include "app/query/view.h"

namespace tiebreak {

/// The records on which a teacher differs from the reference, with its most confident mistakes first.
struct MistakeQueue {
    Subject subject;
    TeacherIndex teacher = 0;
    /// If this is set, the queue has only the records on which this teacher was right.
    std::optional<TeacherIndex> older;

    bool operator==(const MistakeQueue&) const = default;
};

/// Lists a queue for each teacher, and one for what each later version broke.
std::vector<MistakeQueue> mistakeQueuesFor(const Snapshot& snapshot, Subject subject);
/// The view is a queue if it is sorted by a teacher's margin, lowest first.
std::optional<MistakeQueue> mistakeQueueOf(const SnapshotPtr& snapshot, const ViewSpec& spec);

QString sortOf(const SnapshotPtr& snapshot, const MistakeQueue& queue);
QStringList termsOf(const SnapshotPtr& snapshot, const MistakeQueue& queue);
QString describe(const Codebook& codebook, const MistakeQueue& queue);
/// Says what the teacher and the reference answer on this record.
QString reasonFor(const SnapshotPtr& snapshot, Row row, const MistakeQueue& queue);

/// Gives the form a teacher's answer or, without one, the reference's, and returns whether there is such an answer. If
/// the subject is one class of a multi question, the other classes stay as the reference has them.
bool sideWith(const Snapshot& snapshot, Row row, Subject subject, std::optional<TeacherIndex> teacher, Form& form);
/// Whether a curator has already confirmed or corrected the label that the file came with.
bool isChecked(const Snapshot& snapshot, Row row, QuestionIndex question);

} // namespace tiebreak
