#pragma once

#include "app/base/report_table.h"

#include <QWidget>

class QBoxLayout;

namespace tiebreak {

class ChartOrTable;
class ReportView;
class ShareButton;
class TextLabel;

/// A titled chart or table, with its controls and a way to share it.
class Card : public QWidget {
    Q_OBJECT

public:
    Card(ReportView* table, const QString& source);
    Card(QWidget* chart, const std::function<ReportTable()>& numbers, const QString& source);

    /// Call this whenever the content changes, even if the title stays the same.
    void setTitle(const QString& title, const QString& note = {});
    /// Says whose answers and which records the chart shows, for when it is saved.
    void setCaption(const QString& caption);
    void addControl(QWidget* control);

Q_SIGNALS:
    /// Emitted when a count is chosen in the table that replaces a chart.
    void queryChosen(const QString& query);

private:
    Card(QWidget* body, ChartOrTable* figure, const std::function<ReportTable()>& numbers, const QString& source);

    QWidget* body_;
    /// Null if the card holds a table instead of a chart.
    ChartOrTable* figure_;
    TextLabel* title_;
    TextLabel* note_;
    QBoxLayout* controls_;
    ShareButton* share_;
};

} // namespace tiebreak
