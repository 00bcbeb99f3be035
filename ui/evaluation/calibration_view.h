#pragma once

#include "ui/evaluation/metric_view.h"

namespace tiebreak {

class CalibrationPlot;
class Card;
class ReportView;

/// Shows whether a rater is right as often as its scores promise.
class CalibrationView : public MetricView {
    Q_OBJECT

public:
    explicit CalibrationView(const QString& source);

private:
    void refresh() override;
    QString describeBins(QRect bins) const;

    CalibrationPlot* plot_;
    ReportView* table_;
    Card* plotCard_;
    Card* tableCard_;
};

} // namespace tiebreak
