#include "ui/reports/chart_or_table.h"

#include "ui/common/preferences.h"
#include "ui/reports/report_view.h"

namespace tiebreak {

ChartOrTable::ChartOrTable(QWidget* chart, std::function<ReportTable()> numbers, QWidget* parent)
    : QStackedWidget(parent), numbers_(std::move(numbers)), table_(new ReportView)
{
    addWidget(chart);
    addWidget(table_);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setCurrentIndex(preferences::showsTables() ? 1 : 0);
    connect(table_, &ReportView::queryChosen, this, &ChartOrTable::queryChosen);
}

void ChartOrTable::setShowsTable(bool showsTable)
{
    setCurrentIndex(showsTable ? 1 : 0);
    if (!title_.isEmpty())
        refresh(title_);
}

void ChartOrTable::showWithChart(QWidget* companion) const
{
    const auto follow = [this, companion] { companion->setHidden(currentWidget() == table_); };
    connect(this, &QStackedWidget::currentChanged, companion, follow);
    follow();
}

void ChartOrTable::refresh(const QString& title)
{
    title_ = title;
    chart()->setAccessibleName(title);
    table_->setAccessibleName(title);
    if (currentWidget() == table_)
        table_->setTable(numbers_());
}

} // namespace tiebreak
