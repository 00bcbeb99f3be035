#pragma once

#include "app/query/field.h"
#include "app/session/live_review.h"

#include <QTimer>

namespace tiebreak {

/// Whether a column of this field gives away what a machine said.
bool showsPredictions(const Codebook& codebook, const Field& field);

/// Remembers which records' predictions the curator has seen, so that a later label does not claim to be blind.
/// Looking at records never creates a review file, so the notes stay in memory until there is one.
class Exposure : public QObject {
    Q_OBJECT

public:
    explicit Exposure(LiveReview& review, QObject* parent = nullptr);

    void setCurator(const QString& name);
    /// Notes that the record was open with its predictions.
    void noteOpened(const Snapshot& snapshot, Row row);
    /// Notes that the table showed the record's predictions. Millions may scroll by, so only samples are noted.
    void noteListed(const Snapshot& snapshot, Row row);
    /// Starts storing the notes now, instead of after the usual pause.
    void flush(bool mayMakeFile = false);

private:
    LiveReview& review_;
    std::string curator_;
    std::map<std::string, RecordIdentity> unstored_;
    QTimer pause_;
};

} // namespace tiebreak
