#pragma once

#include "ui/disagreement/pair_view.h"

namespace tiebreak {

class Card;
class ReportView;

/// Shows which of two raters the curators agreed with, on the records where those raters differ.
class SidingsView : public PairView {
    Q_OBJECT

public:
    explicit SidingsView(const SnapshotPtr& snapshot);

protected:
    void refresh() override;

private:
    ReportView* table_;
    Card* card_;
};

} // namespace tiebreak
