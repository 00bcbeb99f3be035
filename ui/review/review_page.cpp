#include "ui/review/review_page.h"

#include "app/query/summary.h"
#include "app/review/bulk.h"
#include "ui/common/preferences.h"
#include "ui/common/question_box.h"
#include "ui/review/coders_pane.h"
#include "ui/review/detail_pane.h"
#include "ui/review/label_panel.h"
#include "ui/review/queue_bar.h"
#include "ui/review/record_table.h"
#include "ui/review/score_pane.h"
#include "widgets/layouts.h"

#include <QComboBox>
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
    : QWidget(parent),
      session_(session),
      table_(new RecordTable(session, menus)),
      queue_(new QueueBar(session.navigator, this))
{
    const bool isAdjudicating = session.mode() == Mode::Adjudicating;
    auto* scores = isAdjudicating ? nullptr : new ScorePane(session, menus);
    auto* panel = new LabelPanel(session, menus);
    QSplitter* top = split(Qt::Horizontal, table_, new DetailPane(session, menus));
    QSplitter* left = split(Qt::Vertical, holding(column({queue_, Grow{top}}, 0)),
                            scores ? static_cast<QWidget*>(scores) : new CodersPane(session));
    QSplitter* whole = split(Qt::Horizontal, left, panel);
    whole->setStretchFactor(0, 1);
    if (isAdjudicating || session.mode() == Mode::Blind) {
        preferences::keepSizes(top, "table_beside_blind_text", {4200, 5800});
        preferences::keepSizes(left, "coders", {6000, 4000});
    } else if (scores->isShort()) {
        preferences::keepSizes(top, "table_beside_text", {5400, 4600});
        preferences::keepSizes(left, "short_charts", {7500, 2500});
    } else {
        preferences::keepSizes(top, "table", {6400, 3600});
        preferences::keepSizes(left, "charts", {5000, 5000});
    }
    preferences::keepSizes(whole, "panel", {1000, panel->minimumWidth()});
    if (scores)
        scores->setVisible(scores->hasCharts());
    setLayout(column({whole}));
    setFocusProxy(table_);
    connect(&session.labeler, &Labeler::formChanged, this, [this] {
        if (isVisible())
            session_.labeler.noteShown();
    });
    connect(panel, &LabelPanel::left, table_, qOverload<>(&QWidget::setFocus));
    connect(queue_->chooser(), &QComboBox::activated, table_, qOverload<>(&QWidget::setFocus));
    QAction* bulk = tiebreak::addAction(menus.label, this,
                                        {"label.bulk", tr("&Give These Answers to the Selection…"), tr("Ctrl+Return")},
                                        [this] { labelSelection(); });
    bulk->setEnabled(session.review.isWritable() && !isAdjudicating);
    tiebreak::addAction(menus.viewOfTable, this, {"view.queue", tr("&Queue"), Qt::Key_Q}, [this] {
        queue_->chooser()->showPopup();
    })->setEnabled(session.mode() == Mode::Open);
}

void ReviewPage::showEvent(QShowEvent* /*event*/)
{
    session_.labeler.noteShown();
}

void ReviewPage::labelSelection()
{
    Labeler& labeler = session_.labeler;
    const Rows rows = selectedRows();
    if (rows.size() < 2 || rows.size() > largestBulk) {
        tell(this, tr("Select from 2 to %L1 records").arg(largestBulk),
             tr("%Ln record(s) selected. Use Shift or Ctrl in the table, or Ctrl+A for the whole view.", nullptr,
                static_cast<int>(rows.size())));
    } else if (labeler.isReadyToSave([this] { labelSelection(); })) {
        ask(this, tr("Label %Ln record(s) at once?", nullptr, static_cast<int>(rows.size())),
            tr("%1\n\nThese answers replace yours to the same questions, and are marked as given in bulk. Your other "
               "answers stay. "
               "One undo takes it all back.")
                .arg(summarize(session_.codebook(), labeler.form())),
            {{tr("&Label %Ln Record(s)", nullptr, static_cast<int>(rows.size())),
              [&labeler, rows, view = session_.navigator.view(), this] {
                  if (view == session_.navigator.view())
                      labeler.labelInBulk(rows);
              }},
             {tr("Cancel"), [] {}}});
    }
}

QWidget* ReviewPage::queueChooser() const
{
    return queue_->chooser();
}

Rows ReviewPage::selectedRows() const
{
    return table_->selectedRecords();
}

} // namespace tiebreak
