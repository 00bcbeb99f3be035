#pragma once

#include "app/analysis/audit/predictors.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QSlider;

namespace tiebreak {

/// Tries another cut-off on one teacher's scores. Hidden for a class that none scores.
class ThresholdBar : public QWidget {
    Q_OBJECT

public:
    explicit ThresholdBar(QWidget* parent = nullptr);

    /// For another class, it starts again from the teacher's own threshold.
    void setSubject(const SnapshotPtr& snapshot, Subject subject);
    /// Nothing until the curator has moved the cut-off.
    std::optional<Predictor> predictor() const;

Q_SIGNALS:
    void changed();

private:
    void showOwnThreshold();
    void placeSlider();

    SnapshotPtr snapshot_;
    std::optional<Subject> subject_;
    std::vector<Rater> teachers_;
    double ownThreshold_ = 0;
    QComboBox* teacher_;
    QSlider* slider_;
    QDoubleSpinBox* threshold_;
};

} // namespace tiebreak
