#pragma once

#include "ui/disagreement/pair_view.h"

class QComboBox;

namespace tiebreak {

class Card;
class HeatMap;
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
    QComboBox* groupField_;
    ReportView* rates_;
    Card* ratesCard_;
};

} // namespace tiebreak
