#pragma once

#include "app/analysis/evaluation/curve.h"
#include "ui/evaluation/metric_view.h"

class QComboBox;
class QDoubleSpinBox;

namespace tiebreak {

class Card;
class CurvePlot;
class ReportView;
class TextLabel;

/// Shows the ROC and precision-recall curves of one class, and what a threshold on them would find and miss.
class CurvesView : public MetricView {
    Q_OBJECT

public:
    explicit CurvesView(const QString& source);

private:
    void refresh() override;
    void listClasses();
    void showCurves(std::vector<Curve> curves);
    const Curve& curve() const { return curves_[rater()]; }
    /// Sets the threshold as the user last asked: by its value, or else by the recall to reach.
    void applyChoice();
    void moveTo(float threshold);

    std::vector<Curve> curves_;
    /// What the curves were computed from.
    std::pair<ScoreboardPtr, int> computed_;
    std::optional<float> chosenThreshold_;
    Cut cut_;
    QComboBox* class_;
    QWidget* classChooser_;
    QDoubleSpinBox* threshold_;
    QDoubleSpinBox* recall_;
    TextLabel* outcome_;
    ReportView* table_;
    Card* tableCard_;
    CurvePlot* roc_;
    Card* rocCard_;
    CurvePlot* precision_;
    Card* precisionCard_;
    QWidget* controls_;
    QWidget* figures_;
};

} // namespace tiebreak
