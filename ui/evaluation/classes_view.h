#pragma once

#include "ui/evaluation/metric_view.h"

namespace tiebreak {

class Card;
class HeatMap;
class ReportView;

/// Shows precision, recall and F1 by class, beside the confusion matrix.
class ClassesView : public MetricView {
    Q_OBJECT

public:
    explicit ClassesView(const QString& source);

private:
    void refresh() override;
    const ReportCell& cellAt(QRect cell) const { return confusion_.rows[cell.y()][cell.x() + 1]; }

    ReportTable confusion_;
    ReportView* table_;
    Card* tableCard_;
    HeatMap* heatMap_;
    Card* heatCard_;
};

} // namespace tiebreak
