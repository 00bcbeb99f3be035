#pragma once

#include "app/query/field.h"
#include "app/session/live_review.h"

#include <QTimer>

namespace tiebreak {

/// Whether a column of this field gives away what a machine said.
bool showsPredictions(const Codebook& codebook, const Field& field);

/// Remembers whose predictions the curator has been shown, so that a later blind label does not claim otherwise.
/// Looking never makes a review file, so until there is one this is kept only in memory.
class Exposure : public QObject {
    Q_OBJECT

public:
    explicit Exposure(LiveReview& review, QObject* parent = nullptr);

    void setCurator(const QString& name);
    /// The record was open with its predictions.
    void noteOpened(const Snapshot& snapshot, Row row);
    /// Its predictions were in a row of the table. Millions may scroll by, so this counts only in a sample.
    void noteListed(const Snapshot& snapshot, Row row);
    /// Starts storing what is waiting for a pause.
    void flush(bool mayMakeFile = false);

private:
    LiveReview& review_;
    std::string curator_;
    std::map<std::string, RecordIdentity> unstored_;
    QTimer pause_;
};

} // namespace tiebreak
