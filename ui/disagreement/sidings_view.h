#pragma once

#include "ui/disagreement/pair_view.h"

namespace tiebreak {

class Card;
class ReportView;

/// Whom the curators sided with, where the two differ.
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
