#include "ui/review/question_editor.h"

#include "app/base/text.h"
#include "app/labels/taking.h"
#include "app/session/views/captions.h"
#include "app/session/views/record_sheet.h"
#include "ui/review/label_actions.h"
#include "widgets/key_cap.h"
#include "widgets/layouts.h"
#include "widgets/picker_button.h"
#include "widgets/plain_text.h"
#include "widgets/segments.h"
#include "widgets/series.h"
#include "widgets/text_label.h"

#include <QToolButton>

namespace tiebreak {
namespace {

bool holds(const Answer& answer, std::optional<ClassIndex> option)
{
    return option ? answer.has(*option) : answer.isAnswered() && answer.chosen().empty();
}

} // namespace

QuestionEditor::QuestionEditor(Session& session, QuestionIndex index, const LabelActions& actions, QWidget* parent)
    : QWidget(parent),
      session_(session),
      index_(index),
      actions_(actions),
      via_(new TextLabel({}, theme::Tone::Muted)),
      inFile_(TextLabel::paragraph({}, theme::Tone::Muted))
{
    setObjectName("question." + toQString(question().key));
    TextLabel* title = TextLabel::paragraph(question().label);
    title->setToolTip(plainToolTip(question().help));
    QBoxLayout* layout = column({}, 1);
    QBoxLayout* offers = layout;
    const QAction* action = actions.questions[index];
    if (question().kind == QuestionKind::Flag) {
        flag_ = new Segments({question().classes[flagYes].label, question().classes[flagNo].label});
        flag_->setAccessibleName(question().label);
        connect(flag_, &Segments::clicked, this, [this](std::size_t chosen) {
            session_.labeler.answer(index_, {answer().has(chosen) ? Answer() : Answer::only(2, chosen)});
        });
        offers = row({}, 0);
        QBoxLayout* choice = row({flag_}, 4);
        const std::optional<StageQuestions>& ofStages = session.codebook().screening;
        if (!actions.verdicts.empty() &&
            (index == session.codebook().displayOrder.front() || (ofStages && index == ofStages->fullText))) {
            choice->insertWidget(0, new KeyCap(actions.verdicts[flagYes]));
            choice->addWidget(new KeyCap(actions.verdicts[flagNo]));
        }
        layout->addLayout(row({new KeyCap(action), Grow{title}, choice}));
        layout->addLayout(row({16, offers, Stretch{}, via_}, 0));
    } else {
        picker_ = new PickerButton(tr("Not answered"));
        picker_->setAccessibleName(question().label);
        picker_->setFocusPolicy(Qt::TabFocus);
        connect(picker_, &QPushButton::clicked, this, [this] { openChoices(); });
        layout->addLayout(row({new KeyCap(action), Grow{title}, via_}, 6, {0, 0, 0, 2}));
        layout->addWidget(picker_);
    }
    for (TeacherIndex teacher = 0; teacher < session.codebook().teachers.size(); ++teacher) {
        auto* offer = new QToolButton;
        offer->setAutoRaise(true);
        offer->setFocusPolicy(Qt::NoFocus);
        offer->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        offer->setIconSize(theme::seriesIconSize(1));
        offer->setFixedHeight(fontMetrics().height() + 2);
        offer->setMinimumWidth(1);
        connect(offer, &QToolButton::clicked, this, [this, teacher] { take(teacher); });
        offers->addWidget(offer);
        offers_.push_back(offer);
    }
    inFile_->setObjectName("in_file." + toQString(question().key));
    inFile_->setIndent(flag_ ? 22 : 6);
    layout->addWidget(inFile_);
    setLayout(layout);
}

Answer QuestionEditor::offerOf(TeacherIndex teacher) const
{
    const std::optional<Row> row = session_.navigator.current();
    return row ? takeableAnswer(*session_.snapshot()->index, *row, index_, teacher) : Answer();
}

bool QuestionEditor::abstains(TeacherIndex teacher) const
{
    const std::optional<Row> row = session_.navigator.current();
    return row && session_.snapshot()->index->answer(*row, index_, teacher).abstains();
}

void QuestionEditor::refresh()
{
    const Codebook& codebook = session_.codebook();
    const Form& form = session_.labeler.form();
    setHidden(!session_.snapshot()->asked[index_] || !applies(codebook, form, index_) ||
              actions_.isOnStagePanel(index_));

    const std::string& via = form.responses[index_].via;
    const auto from = codebook.findTeacher(via);
    const LabelPtr saved = session_.labeler.saved();
    const bool mustRecheck = saved && std::ranges::count(saved->toRecheck, index_) > 0;
    via_->setTone(mustRecheck ? theme::Tone::Warning : theme::Tone::Muted);
    if (mustRecheck)
        via_->setText(tr("check again"));
    else if (from)
        via_->setText(tr("from %1").arg(codebook.teachers[*from].label));
    else
        via_->setText(via == viaConsensus ? tr("agreed") : toQString(via));
    const std::vector<ClassIndex> chosen = answer().chosen();
    if (flag_) {
        flag_->setCurrent(chosen.empty() ? std::nullopt : std::optional(chosen.front()));
    } else {
        picker_->setValue(question().describe(answer()));
        picker_->setToolTip(plainToolTip(chosen.size() == 1 ? session_.snapshot()->definitionOf(index_, chosen.front())
                                                            : question().help));
    }
    const std::optional<Row> row = session_.navigator.current();
    inFile_->setText(row ? answersInFile(*session_.snapshot(), *row, index_) : QString());
    inFile_->setHidden(inFile_->text().isEmpty());
    for (TeacherIndex teacher = 0; teacher < offers_.size(); ++teacher) {
        const QString text = question().describe(offerOf(teacher));
        const QString& name = codebook.teachers[teacher].label;
        offers_[teacher]->setIcon(theme::seriesIcon({teacher}, *this));
        if (abstains(teacher)) {
            offers_[teacher]->setText(
                withoutMnemonics(describeTeachersAnswer(*session_.snapshot()->index, row.value(), index_, teacher)));
            offers_[teacher]->setToolTip(plainToolTip(
                tr("%1 ruled out some classes and did not decide the others. Taking that gives: %2").arg(name, text)));
            offers_[teacher]->setEnabled(true);
            continue;
        }
        const Answer given = row ? session_.snapshot()->index->answer(*row, index_, teacher) : Answer();
        const bool isRetired = std::ranges::any_of(
            given.chosen(), [this](ClassIndex at) { return question().classes[at].past.isRetired; });
        if (isRetired)
            offers_[teacher]->setText(withoutMnemonics(tr("%1 (retired)").arg(question().describe(given))));
        else
            offers_[teacher]->setText(text.isEmpty() ? tr("no answer") : withoutMnemonics(text));
        offers_[teacher]->setToolTip(
            plainToolTip(text.isEmpty() ? name : tr("Take the answer of %1: %2").arg(name, text)));
        offers_[teacher]->setEnabled(!text.isEmpty());
    }
}

void QuestionEditor::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && parentWidget())
        refresh();
}

void QuestionEditor::activate()
{
    if (flag_)
        session_.labeler.pickClass(index_, answer().has(flagYes) ? flagNo : flagYes);
    else
        openChoices();
}

std::vector<ChoicePopup::Choice> QuestionEditor::choices() const
{
    std::vector<ChoicePopup::Choice> all;
    for (const std::optional<ClassIndex> option : optionsOf(question())) {
        ChoicePopup::Choice choice{question().noneLabel, tr("You judged it, and none of these applies."),
                                   holds(answer(), option)};
        if (option) {
            choice.label = question().classes[*option].label;
            choice.help = session_.snapshot()->definitionOf(index_, *option);
            if (choice.help.isEmpty() && flag_)
                choice.help = question().help;
        }
        for (TeacherIndex teacher = 0; teacher < offers_.size(); ++teacher) {
            if (holds(offerOf(teacher), option) && !abstains(teacher))
                choice.marks.push_back(teacher);
        }
        all.push_back(choice);
    }
    const Prompt prompt = actions_.choices.empty() ? Prompt() : promptFor(*session_.snapshot(), index_);
    for (std::size_t at = 0; at < prompt.choices.size(); ++at)
        all[at].key = keyOf(*actions_.choices[prompt.choices[at].key]);
    return all;
}

QString QuestionEditor::keysHint() const
{
    QStringList hints;
    for (TeacherIndex teacher = 0; teacher < offers_.size(); ++teacher) {
        if (offerOf(teacher).isAnswered())
            hints << tr("%1 takes %2").arg(QString::number(teacher + 1), session_.codebook().teachers[teacher].label);
    }
    hints << (question().kind == QuestionKind::Multi ? tr("Enter picks · a comma ticks several") : tr("Enter picks"))
          << (answer().isAnswered() ? tr("Del clears") : tr("Esc leaves it open"));
    return hints.join(" · ");
}

void QuestionEditor::openChoices(Opening opening)
{
    if (!session_.labeler.canEdit())
        return;
    // The question may have only just appeared. Lay it out now, so that the list opens at the right place.
    parentWidget()->layout()->activate();
    QWidget* anchor = picker_ ? static_cast<QWidget*>(picker_) : this;
    auto* popup =
        new ChoicePopup(question().label, question().help, keysHint(), question().kind == QuestionKind::Multi, anchor);
    popup->setChoices(choices());
    connect(popup, &ChoicePopup::picked, this,
            [this, popup, hasTicked = false](std::size_t choice, bool isLast) mutable {
                const std::optional<ClassIndex> option = optionsOf(question())[choice];
                // Enter replaces the answer, unless classes have been ticked in this list. Then it can only add a
                // class.
                if (option && isLast && !hasTicked)
                    session_.labeler.answer(index_, {Answer::only(question().classes.size(), *option)});
                else if (!isLast || !holds(answer(), option))
                    pick(option);
                hasTicked = true;
                if (!option)
                    popup->close();
                popup->setChoices(choices());
            });
    connect(popup, &ChoicePopup::seriesPicked, this, [this, popup](TeacherIndex teacher) {
        if (teacher < offers_.size() && take(teacher)) {
            popup->close();
            Q_EMIT answered();
        }
    });
    connect(popup, &ChoicePopup::confirmed, this, [this, opening] {
        if (answer().isAnswered())
            Q_EMIT answered();
        else if (opening == Opening::LedTo)
            session_.labeler.saveAndGoOn();
    });
    connect(popup, &ChoicePopup::cleared, this, [this] { session_.labeler.answer(index_, {}); });
    // Reloading a changed source also emits currentChanged. If the record is the same, the list must stay open, or the
    // rest of the typing would run one-key actions.
    const auto shownId = [this] {
        const std::optional<Row> row = session_.navigator.current();
        return row ? session_.snapshot()->index->id(*row) : std::string();
    };
    connect(&session_.navigator, &Navigator::currentChanged, popup, [popup, shownId, id = shownId()] {
        if (shownId() != id)
            popup->close();
    });
    Q_EMIT opened();
    popup->popUp();
}

void QuestionEditor::pick(std::optional<ClassIndex> option)
{
    if (option)
        session_.labeler.pickClass(index_, *option);
    else
        session_.labeler.answer(index_, {Answer(question().classes.size(), Verdict::No)});
}

bool QuestionEditor::take(TeacherIndex teacher)
{
    const Answer offer = offerOf(teacher);
    if (offer.isAnswered())
        session_.labeler.answer(index_, {offer, session_.codebook().teachers[teacher].key});
    return offer.isAnswered();
}

} // namespace tiebreak
