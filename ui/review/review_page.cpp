#include "ui/review/review_page.h"

#include "app/query/summary.h"
#include "app/review/bulk.h"
#include "app/session/views/score_sheet.h"
#include "ui/common/preferences.h"
#include "ui/common/question_box.h"
#include "ui/dialogs/hunt_dialog.h"
#include "ui/review/coders_pane.h"
#include "ui/review/detail_pane.h"
#include "ui/review/full_text_bar.h"
#include "ui/review/guide_pane.h"
#include "ui/review/hunt_bar.h"
#include "ui/review/label_actions.h"
#include "ui/review/label_panel.h"
#include "ui/review/mistake_bar.h"
#include "ui/review/prompt_pane.h"
#include "ui/review/queue_bar.h"
#include "ui/review/record_table.h"
#include "ui/review/score_pane.h"
#include "widgets/action_button.h"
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
    if (!isAdjudicating)
        scores_ = new ScorePane(session, menus);
    panel_ = new LabelPanel(session, menus, [this] { return table_->hasSeveralSelected(); });
    tableAndText_ = split(Qt::Horizontal, table_, new DetailPane(session, menus));
    guide_ = new GuidePane(session, menus, this);
    QSplitter* left = split(Qt::Vertical, holding(column({queue_, Grow{tableAndText_}}, 0)),
                            scores_ ? static_cast<QWidget*>(scores_) : new CodersPane(session));
    QBoxLayout* besideForm = row({Grow{left}, guide_}, 4);
    if (!panel_->labelActions().choices.empty())
        besideForm->addWidget(new PromptPane(session, panel_->labelActions()));
    QSplitter* whole = split(Qt::Horizontal, holding(besideForm), panel_);
    whole->setStretchFactor(0, 1);
    if (isAdjudicating)
        preferences::keepSizes(left, "coders", {6000, 4000});
    else if (scores_->isShort())
        preferences::keepSizes(left, "short_charts", {7500, 2500});
    else
        preferences::keepSizes(left, "charts", {5000, 5000});
    preferences::keepSizes(whole, "panel", {1000, panel_->minimumWidth()});
    addLayoutActions(menus);
    QBoxLayout* page =
        column({new HuntBar(session), new MistakeBar(session.navigator, panel_->labelActions()), Grow{whole}}, 0);
    if (session.codebook().screening) {
        fullText_ = new FullTextBar(session, menus, this);
        page->insertWidget(0, fullText_);
    }
    setLayout(page);
    setFocusProxy(table_);
    connect(&session.labeler, &Labeler::formChanged, this, [this] {
        if (isVisible())
            session_.labeler.noteShown();
    });
    connect(panel_, &LabelPanel::questionOpened, guide_, &GuidePane::showQuestion);
    connect(guide_, &GuidePane::toggled, this, &ReviewPage::arrange);
    connect(panel_, &LabelPanel::left, table_, qOverload<>(&QWidget::setFocus));
    connect(queue_->chooser(), &QComboBox::activated, table_, qOverload<>(&QWidget::setFocus));
    QAction* bulk = tiebreak::addAction(menus.label, this,
                                        {"label.bulk", tr("&Give These Answers to the Selection…"), tr("Ctrl+Return")},
                                        [this] { labelSelection(); });
    bulk->setEnabled(session.review.isWritable() && !isAdjudicating);
    tiebreak::addAction(menus.viewOfTable, this, {"view.queue", tr("&Queue"), Qt::Key_Q}, [this] {
        queue_->chooser()->showPopup();
    })->setEnabled(!isAdjudicating);
    tiebreak::addAction(menus.viewOfTable, this, {"view.hunt", tr("Most Likely Ne&xt…"), tr("Ctrl+M")}, [this] {
        offerHunt();
    })->setEnabled(!isAdjudicating && !session.isPreview());
    connect(queue_, &QueueBar::huntRequested, this, &ReviewPage::offerHunt);
}

void ReviewPage::addLayoutActions(const Menus& menus)
{
    const bool isKeyTaken =
        std::ranges::count(panel_->labelActions().questions, QKeySequence(Qt::Key_W), &QAction::shortcut) > 0;
    const bool hasScores = hasCharts() && !lacksPredictions(session_.predictions());
    reading_ = tiebreak::addAction(menus.viewOfRecord, this,
                                   {"view.reading", tr("Readi&ng Layout"), isKeyTaken ? Qt::Key_F3 : Qt::Key_W},
                                   [this, hasScores] {
                                       preferences::setUsesReadingLayout(hasScores, reading_->isChecked());
                                       arrange();
                                   });
    reading_->setCheckable(true);
    reading_->setChecked(preferences::usesReadingLayout(hasScores));
    layoutButtons_ =
        holding(row({new ActionButton(tr("Read"), reading_), new ActionButton(tr("Guide"), guide_->toggle())}, 4));
    arrange();
}

bool ReviewPage::hasCharts() const
{
    return scores_ && scores_->hasCharts();
}

void ReviewPage::arrange()
{
    const bool isReading = reading_->isChecked();
    makeRoomForGuide();
    if (scores_)
        scores_->setHidden(isReading || !hasCharts());
    table_->setMayDropAnyColumn(isReading);
    if (isReading)
        preferences::keepSizes(tableAndText_, "table_beside_reading", {2700, 7300});
    else if (!hasCharts() || scores_->isShort())
        preferences::keepSizes(tableAndText_, "table_beside_text", {5400, 4600});
    else
        preferences::keepSizes(tableAndText_, "table", {6500, 3500});
}

/// On a small screen there is no room for the table beside the text, the guidelines, the choices and the form. It
/// shrinks to nothing instead of being hidden, so that it keeps the keyboard.
void ReviewPage::makeRoomForGuide()
{
    const bool isCrowded = reading_->isChecked() && !guide_->isHidden() && !panel_->labelActions().choices.empty() &&
                           width() < 112 * fontMetrics().height();
    table_->setMaximumWidth(isCrowded ? 0 : QWIDGETSIZE_MAX);
}

void ReviewPage::resizeEvent(QResizeEvent* /*event*/)
{
    const int before = table_->maximumWidth();
    makeRoomForGuide();
    if (table_->maximumWidth() != before)
        arrange();
}

void ReviewPage::showEvent(QShowEvent* /*event*/)
{
    session_.labeler.noteShown();
}

void ReviewPage::offerHunt()
{
    if (sampleIn(*session_.snapshot(), session_.navigator.spec())) {
        tell(this, tr("A sample keeps its random order"),
             tr("Reading its likeliest records first would bias its estimates. Clear the search to use this queue on "
                "the other records."));
    } else {
        (new HuntDialog(session_, this))->open();
    }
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
