#include "ui/review/review_page.h"

#include "ui/review/detail_pane.h"
#include "ui/review/label_panel.h"
#include "ui/review/record_table.h"
#include "ui/review/score_pane.h"
#include "ui/shell/preferences.h"
#include "widgets/layouts.h"

#include <QSplitter>

namespace tiebreak {
namespace {

QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second)
{
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    return splitter;
}

} // namespace

ReviewPage::ReviewPage(Session& session, const Menus& menus, QWidget* parent)
    : QWidget(parent), table_(new RecordTable(session, menus))
{
    auto* scores = new ScorePane(session, menus);
    auto* panel = new LabelPanel(session, menus);
    QSplitter* top = split(Qt::Horizontal, table_, new DetailPane(session, menus));
    QSplitter* left = split(Qt::Vertical, top, scores);
    QSplitter* whole = split(Qt::Horizontal, left, panel);
    whole->setStretchFactor(0, 1);
    preferences::keepSizes(top, "table", {6300, 3700});
    preferences::keepSizes(left, "charts", {5000, 5000});
    preferences::keepSizes(whole, "panel", {1000, 16 * fontMetrics().height()});
    scores->setVisible(scores->hasCharts());
    setLayout(column({whole}));
    setFocusProxy(table_);
    connect(panel, &LabelPanel::left, table_, qOverload<>(&QWidget::setFocus));
}

Rows ReviewPage::selectedRows() const
{
    return table_->selectedRecords();
}

} // namespace tiebreak
