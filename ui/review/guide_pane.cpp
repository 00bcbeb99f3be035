#include "ui/review/guide_pane.h"

#include "app/session/views/guide_sheet.h"
#include "ui/common/preferences.h"
#include "ui/dialogs/guidelines_dialog.h"
#include "ui/review/sheet_view.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QToolButton>

namespace tiebreak {

GuidePane::GuidePane(Session& session, const Menus& menus, QWidget* page)
    : QWidget(page), session_(session), sheet_(new SheetView)
{
    const bool isScreening = session.codebook().screening.has_value();
    sheet_->setObjectName("guidelines");
    sheet_->setAccessibleName(tr("Guidelines"));
    toggle_ = tiebreak::addAction(menus.viewOfRecord, page, {"view.guidelines", tr("&Guidelines"), Qt::Key_F2}, [this] {
        preferences::setShowsGuidelines(session_.codebook().screening.has_value(), isHidden());
        setVisible(isHidden());
        Q_EMIT toggled();
    });
    toggle_->setCheckable(true);
    toggle_->setChecked(preferences::showsGuidelines(isScreening));
    QAction* edit = tiebreak::addAction(menus.edit, page, {"edit.guidelines", tr("Guide&lines…")}, [this, page] {
        (new GuidelinesDialog(session_.review, session_.labeler.curator(), page))->open();
    });
    edit->setEnabled(session.review.isWritable());
    auto* editButton = new QToolButton;
    editButton->setText(tr("Edit"));
    editButton->setAutoRaise(true);
    editButton->setEnabled(edit->isEnabled());
    setLayout(
        column({row({TextLabel::heading(isScreening ? tr("Criteria") : tr("Guidelines"), 1.15), Stretch{}, editButton},
                    6, {8, 2, 2, 0}),
                Grow{sheet_}},
               2));
    setFixedWidth((isScreening ? 15 : 20) * fontMetrics().height());
    setHidden(!toggle_->isChecked());

    connect(editButton, &QToolButton::clicked, edit, &QAction::trigger);
    connect(&session.navigator, &Navigator::reviewChanged, this, [this](const Change& change) {
        if (change.touches(Change::Aspect::Guide | Change::Aspect::Questions))
            load();
    });
    connect(&session.labeler, &Labeler::formChanged, this, [this] {
        const Form& form = session_.labeler.form();
        const auto open = firstOpenQuestion(session_.codebook(), form, session_.snapshot()->asked);
        // The pane scrolls only when the open question changes, so that it does not undo the curator's own scrolling.
        if (open && open != followed_ && (followed_ || form.hasAnswers()))
            showQuestion(*open);
    });
    load();
}

void GuidePane::load()
{
    sheet_->setHighlights(session_.snapshot()->guide().highlights);
    sheet_->setSheet(makeGuideSheet(*session_.snapshot()), true);
}

void GuidePane::showQuestion(QuestionIndex question)
{
    if (isHidden() || session_.codebook().screening)
        return;
    followed_ = question;
    const std::vector<QuestionIndex>& order = session_.codebook().displayOrder;
    sheet_->scrollToSection(
        std::count_if(order.begin(), std::ranges::find(order, question),
                      [this](QuestionIndex earlier) { return session_.snapshot()->asked[earlier]; }));
}

} // namespace tiebreak
