#pragma once

#include "app/analysis/disagreement/rater_pair.h"
#include "app/base/report_table.h"
#include "ui/reports/lazy_view.h"

class QPushButton;

namespace tiebreak {

class TextLabel;

/// Says in one sentence where two raters differ most, and leads to those records.
class SliceLine : public LazyView {
    Q_OBJECT

public:
    SliceLine();

    /// `heading` goes before the sentence.
    void setTopic(const RaterPair& pair, Subject subject, const QString& heading);

Q_SIGNALS:
    /// Emitted with a table of sliceRates(), or with nothing as a search starts.
    void slicesChanged(const std::optional<tiebreak::ReportTable>& rates);

private:
    void refresh() override;

    RaterPair pair_;
    Subject subject_;
    QString term_;
    TextLabel* heading_;
    TextLabel* sentence_;
    QPushButton* show_;
};

} // namespace tiebreak
