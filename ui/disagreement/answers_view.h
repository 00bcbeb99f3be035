#pragma once

#include "ui/disagreement/pair_view.h"

namespace tiebreak {

class Card;
class HeatMap;
class RatesPane;
class ReportView;
class Segments;

/// Shows which classes two raters confuse, and in which kinds of record they disagree.
class AnswersView : public PairView {
    Q_OBJECT

public:
    explicit AnswersView(const SnapshotPtr& snapshot);

protected:
    void refresh() override;

private:
    void showConfusion();
    QString describeCell(QRect cell) const;

    HeatMap* heatMap_;
    Segments* measure_;
    Card* heatCard_;
    ReportView* byClass_;
    Card* classCard_;
    RatesPane* rates_;
};

} // namespace tiebreak
