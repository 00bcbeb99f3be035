#pragma once

#include "app/analysis/audit/estimate_tables.h"

#include <QWidget>

namespace tiebreak {

class Card;
class IntervalPlot;
class ReportView;

/// Estimates as a table, with their interval plot beside it.
class EstimatePane : public QWidget {
    Q_OBJECT

public:
    EstimatePane(const QString& source, QWidget* parent = nullptr);

    /// `basis` names the sample and its coders, for a saved figure.
    void setEstimates(const QString& title, const QString& note, const QString& basis, EstimateTable estimates);
    ReportView* table() const { return table_; }

private:
    ReportView* table_;
    IntervalPlot* plot_;
    Card* tableCard_;
    Card* plotCard_;
};

} // namespace tiebreak
