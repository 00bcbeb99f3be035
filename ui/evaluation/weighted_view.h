#pragma once

#include "ui/evaluation/metric_view.h"

namespace tiebreak {

class EstimatePane;
class TextLabel;

/// Shows the raters' estimates from a drawn sample, which hold for all the records that it was drawn from.
class WeightedView : public MetricView {
    Q_OBJECT

public:
    explicit WeightedView(const QString& source);

Q_SIGNALS:
    void auditRequested();

private:
    void refresh() override;

    QString source_;
    TextLabel* note_;
    EstimatePane* pane_;
};

} // namespace tiebreak
