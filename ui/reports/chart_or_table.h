#pragma once

#include "app/base/report_table.h"

#include <QStackedWidget>

namespace tiebreak {

class ReportView;

/// A chart, or its numbers as a table, which a screen reader can read.
class ChartOrTable : public QStackedWidget {
    Q_OBJECT

public:
    ChartOrTable(QWidget* chart, std::function<ReportTable()> numbers, QWidget* parent = nullptr);

    QWidget* chart() const { return widget(0); }
    void setShowsTable(bool showsTable);
    /// Shows `companion` only while the chart is shown instead of the table.
    void showWithChart(QWidget* companion) const;
    /// Call this after the chart has changed, to update its table.
    void refresh(const QString& title);

Q_SIGNALS:
    void queryChosen(const QString& query);

private:
    std::function<ReportTable()> numbers_;
    ReportView* table_;
    QString title_;
};

} // namespace tiebreak
