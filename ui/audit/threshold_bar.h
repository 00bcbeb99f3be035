#pragma once

#include "app/analysis/audit/predictors.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QSlider;

namespace tiebreak {

/// Lets the curator try another threshold on a teacher's scores. It is hidden if no teacher scores the class.
class ThresholdBar : public QWidget {
    Q_OBJECT

public:
    explicit ThresholdBar(QWidget* parent = nullptr);

    /// If the class changes, the slider returns to the teacher's own threshold.
    void setSubject(const SnapshotPtr& snapshot, Subject subject);
    /// Empty until the curator has moved the threshold.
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
