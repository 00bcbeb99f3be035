#pragma once

#include "app/analysis/disagreement/rater_pair.h"
#include "app/base/report_table.h"
#include "ui/reports/lazy_view.h"

class QComboBox;

namespace tiebreak {

class Card;
class IntervalPlot;

/// Shows in which groups of records two raters differ most: the first groups as a figure, or all as a table.
class RatesPane : public LazyView {
    Q_OBJECT

public:
    /// The names of its widgets begin with `name`.
    RatesPane(const SnapshotPtr& snapshot, const QString& name);

    /// `caption` names the raters and the records, for a saved figure.
    void setTopic(const RaterPair& pair, Subject subject, const QString& caption);
    /// Sets the groups that a SliceLine has found, which are shown until the curator chooses a field.
    void setSlices(const std::optional<ReportTable>& rates);

private:
    void refresh() override;
    QString field() const;
    void showRates(ReportTable rates, const QString& whenEmpty);
    QString describeLine(int line) const;

    RaterPair pair_;
    Subject subject_;
    QString caption_;
    std::optional<ReportTable> slices_;
    QComboBox* field_;
    IntervalPlot* plot_;
    Card* card_;
    ReportTable rates_;
};

} // namespace tiebreak
