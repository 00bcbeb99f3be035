#include "ui/review/label_panel.h"

#include "app/query/summary.h"
#include "ui/review/label_actions.h"
#include "ui/review/preset_list.h"
#include "ui/review/question_editor.h"
#include "ui/review/stage_panel.h"
#include "widgets/action_button.h"
#include "widgets/key_cap.h"
#include "widgets/keys.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/segments.h"
#include "widgets/text_label.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>

namespace tiebreak {

LabelPanel::LabelPanel(Session& session, const Menus& menus, std::function<bool()> isInBulk, QWidget* parent)
    : QWidget(parent),
      session_(session),
      actions_(new LabelActions(session, menus, std::move(isInBulk), this)),
      status_(new TextLabel),
      notice_(TextLabel::paragraph({}, theme::Tone::Warning)),
      previous_(TextLabel::paragraph({}, theme::Tone::Muted)),
      confidence_(new Segments({describe(Confidence::Low), describe(Confidence::Medium), describe(Confidence::High)})),
      note_(new QLineEdit)
{
    status_->setObjectName("label.status");
    notice_->setObjectName("label.notice");
    previous_->setObjectName("label.previous");
    auto* scroller = new QScrollArea;
    scroller->setWidget(makeForm(menus));
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const bool isAdjudicating = session.mode() == Mode::Adjudicating;
    auto* presets = new PresetList(session, menus, this);
    auto* save = new ActionButton(tr("Save and next"), actions_->save);
    save->setFont(theme::scaled(font(), 1, QFont::DemiBold));
    setLayout(
        column({row({TextLabel::heading(
                         isAdjudicating || actions_->hasStagePanel() ? tr("Your decision") : tr("Your label"), 1.15),
                     Stretch{}, status_}),
                makeTakeButtons(), presets, Grow{scroller}, previous_, notice_, save,
                row({new ActionButton(tr("Back"), actions_->back), new ActionButton(tr("Skip"), actions_->skip),
                     isAdjudicating ? new ActionButton(tr("Unresolved"), actions_->unresolved)
                                    : new ActionButton(tr("Later"), actions_->later)},
                    4)},
               5, {6, 2, 8, 2}));
    setMinimumWidth(std::max(16 * fontMetrics().height(), 35 * fontMetrics().horizontalAdvance('0')));

    Labeler* labeler = &session.labeler;
    connect(labeler, &Labeler::formChanged, this, &LabelPanel::refresh);
    connect(labeler, &Labeler::notice, this, [this](const QString& text) {
        notice_->setText(text);
        notice_->setHidden(text.isEmpty());
    });
    connect(labeler, &Labeler::answerNeeded, this,
            [this](QuestionIndex question) { editors_[question]->openChoices(); });
    connect(&session.navigator, &Navigator::currentChanged, notice_, &QWidget::hide);
    connect(labeler, &Labeler::aboutToReplay, notice_, &QWidget::hide);
    const QuestionIndex first = session.codebook().displayOrder.front();
    connect(actions_, &LabelActions::consensusTaken, this, [=, this] { leadOnFrom(first); });
    connect(presets, &PresetList::applied, this, [=, this] {
        if (actions_->choices.empty())
            leadOnFrom(first);
    });
    connect(actions_, &LabelActions::noteRequested, note_, qOverload<>(&QWidget::setFocus));
    connect(actions_, &LabelActions::questionRequested, this, &LabelPanel::activate);
    connect(confidence_, &Segments::clicked, labeler,
            [=](std::size_t level) { labeler->setConfidence(static_cast<Confidence>(level)); });
    connect(note_, &QLineEdit::textEdited, labeler, &Labeler::setNote);
    notice_->hide();
    refresh();
}

QLayout* LabelPanel::makeTakeButtons()
{
    constexpr int perRow = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    const auto add = [&](const QString& text, QAction* action) {
        grid->addWidget(new ActionButton(text.left(12), action), grid->count() / perRow, grid->count() % perRow);
    };
    for (TeacherIndex teacher = 0; teacher < actions_->teachers.size(); ++teacher)
        add(session_.codebook().teachers[teacher].label, actions_->teachers[teacher]);
    if (actions_->consensus->isVisible())
        add(tr("Agreed"), actions_->consensus);
    return grid;
}

QWidget* LabelPanel::makeForm(const Menus& menus)
{
    const Codebook& codebook = session_.codebook();
    QBoxLayout* layout = column({}, 7, {0, 3, 0, 0});
    if (actions_->hasStagePanel())
        layout->addWidget(new StagePanel(session_, menus, *actions_, this));
    editors_.resize(codebook.questions.size());
    for (const QuestionIndex question : codebook.displayOrder) {
        editors_[question] = new QuestionEditor(session_, question, *actions_);
        connect(editors_[question], &QuestionEditor::answered, this, [=, this] { leadOnFrom(question); });
        connect(editors_[question], &QuestionEditor::opened, this, [=, this] { Q_EMIT questionOpened(question); });
        layout->addWidget(editors_[question]);
    }
    auto* confidence = new TextLabel(tr("Confidence"));
    confidence->setToolTip(plainToolTip(codebook.confidenceHelp));
    confidence_->setObjectName("label.confidence");
    confidence_->setToolTip(confidence->toolTip());
    note_->setObjectName("label.note");
    note_->setPlaceholderText(tr("Note"));
    note_->setAccessibleName(tr("Note"));
    note_->setMaxLength(longestReason);
    note_->installEventFilter(this);
    QWidget* certainty = holding(row({new KeyCap(actions_->confidence), 6, Grow{confidence}, confidence_}, 0));
    layout->addWidget(certainty);
    // Screening needs no confidence, because a screener who is unsure answers Maybe.
    if (codebook.screening) {
        certainty->hide();
        actions_->confidence->setVisible(false);
    }
    layout->addLayout(row({new KeyCap(actions_->note), note_}));
    layout->addStretch();
    confidence->setMinimumWidth(1);
    form_ = holding(layout);
    form_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return form_;
}

bool LabelPanel::eventFilter(QObject* watched, QEvent* event)
{
    const Qt::Key key = pressedKey(*event);
    if (key != Qt::Key_Return && key != Qt::Key_Escape)
        return QWidget::eventFilter(watched, event);
    Q_EMIT left();
    if (key != Qt::Key_Escape)
        session_.labeler.saveAndGoOn();
    return true;
}

void LabelPanel::leadOnFrom(QuestionIndex current)
{
    const std::optional<QuestionIndex> question =
        nextOpenQuestion(session_.codebook(), session_.labeler.form(), session_.snapshot()->asked, current);
    // The numbered choices ask flags in pairs, with other digits than a flag's own list would have.
    if (question && (actions_->choices.empty() || session_.codebook().questions[*question].kind != QuestionKind::Flag))
        editors_[*question]->openChoices(QuestionEditor::Opening::LedTo);
}

void LabelPanel::activate(QuestionIndex question)
{
    if (session_.labeler.isReasonForPrevious(question))
        session_.navigator.goBack();
    editors_[question]->activate();
}

void LabelPanel::refresh()
{
    const Form& form = session_.labeler.form();
    form_->setEnabled(session_.labeler.canEdit());
    for (QuestionEditor* editor : editors_)
        editor->refresh();
    confidence_->setCurrent(static_cast<std::size_t>(form.confidence.value_or(Confidence::Medium)));
    if (note_->text() != form.reason)
        note_->setText(form.reason);
    showStatus();
    showPrevious();
}

/// One key can save an answer and move on at once, so the previous answer is shown for the curator to check.
void LabelPanel::showPrevious()
{
    const SnapshotPtr& snapshot = session_.snapshot();
    const std::optional<Row> row = session_.navigator.previous();
    const bool isShown = row && session_.labeler.needsOneAnswer();
    const LabelPtr label = isShown ? snapshot->labels.at(*row).labelOf(session_.labeler.raterId()) : nullptr;
    const QString answers = label ? answersInWords(snapshot->codebook(), snapshot->asked, label->form) : QString();
    previous_->setText(answers.isEmpty() ? QString() : tr("Previous record: %1").arg(answers));
    previous_->setHidden(answers.isEmpty());
}

void LabelPanel::showDecision(const RecordLabels& labels)
{
    const LabelPtr decision = labels.adjudication();
    if (!decision || labels.hasConflict())
        status_->show(tr("Not decided"), theme::Tone::Muted);
    else if (decision->ruling.resolved)
        status_->show(tr("✓ Decided"), theme::Tone::Good);
    else
        status_->show(tr("? Unresolved"), theme::Tone::Plain);
}

void LabelPanel::showStatus()
{
    const Labeler& labeler = session_.labeler;
    const std::optional<Row> row = session_.navigator.current();
    if (!row)
        status_->clear();
    else if (labeler.isDraft())
        status_->show(tr("✎ Draft, not saved"), theme::Tone::Warning);
    else if (session_.mode() == Mode::Adjudicating)
        showDecision(session_.snapshot()->labels.at(*row));
    else if (session_.snapshot()->isLater(session_.snapshot()->labels.at(*row)))
        status_->show(tr("⚑ Marked for later"), theme::Tone::Plain);
    else if (session_.snapshot()->labels.at(*row).isNotRetrieved)
        status_->show(tr("Not retrieved"), theme::Tone::Plain);
    else if (actions_->hasStagePanel() &&
             firstOpenQuestion(session_.codebook(), labeler.form(), session_.snapshot()->asked))
        status_->show(tr("Not decided"), theme::Tone::Muted);
    else if (!labeler.saved())
        status_->show(tr("Not labeled"), theme::Tone::Muted);
    else if (!labeler.saved()->toRecheck.empty())
        status_->show(tr("↻ To check again"), theme::Tone::Warning);
    else if (firstOpenQuestion(session_.codebook(), labeler.form(), session_.snapshot()->asked))
        status_->show(tr("◐ Saved, partial"), theme::Tone::Plain);
    else
        status_->show(tr("✓ Saved"), theme::Tone::Good);
}

} // namespace tiebreak
