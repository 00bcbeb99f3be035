#pragma once

#include "app/analysis/disagreement/scores.h"
#include "ui/disagreement/pair_view.h"

class QComboBox;

namespace tiebreak {

class Card;
class CellPlot;
class DensityPlot;
class Histogram;

/// One teacher's score against the other's, and the distributions of the gap and the stored scores.
class ScoresView : public PairView {
    Q_OBJECT

public:
    explicit ScoresView(const SnapshotPtr& snapshot);

protected:
    void refresh() override;

private:
    Card* makeCard(CellPlot* plot, const std::function<const Spread*()>& spread, const QString& source);
    void showSpreads(ScoreSpreads spreads);

    ScoreSpreads spreads_;
    std::optional<QuestionIndex> listedQuestion_;
    QComboBox* class_;
    DensityPlot* density_;
    Card* densityCard_;
    std::vector<std::pair<Histogram*, Card*>> histograms_;
};

} // namespace tiebreak
