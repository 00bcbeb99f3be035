#pragma once

#include "app/base/report_table.h"
#include "app/labels/snapshot.h"

#include <QWidget>

class QComboBox;

namespace tiebreak {

class Card;
class IntervalPlot;

/// Shows in which groups of records two raters differ most: the first groups as a figure, or all as a table.
class RatesPane : public QWidget {
    Q_OBJECT

public:
    explicit RatesPane(const SnapshotPtr& snapshot, QWidget* parent = nullptr);

    QString field() const;
    /// `rates` is a table of splitRates().
    void setRates(ReportTable rates, const QString& caption);

Q_SIGNALS:
    void fieldChanged();
    void queryChosen(const QString& term);

private:
    QString describeLine(int line) const;

    QComboBox* field_;
    IntervalPlot* plot_;
    Card* card_;
    ReportTable rates_;
};

} // namespace tiebreak
