#include "ui/review/stage_panel.h"

#include "ui/review/label_actions.h"
#include "widgets/choice_button.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QBoxLayout>
#include <QMenu>

namespace tiebreak {

StagePanel::StagePanel(Session& session, const Menus& menus, LabelActions& actions, QWidget* parent)
    : QWidget(parent),
      session_(session),
      actions_(actions),
      questions_(session.codebook().screening.value()),
      menu_(new QMenu(tr("De&cision"), this))
{
    setObjectName("stage");
    setLayout(column({}, 3));
    menus.label->addMenu(menu_);
    const Answer yes = Answer::only(2, flagYes);
    const Answer no = Answer::only(2, flagNo);
    addChoice(Stage::Abstract, {"stage.include", tr("&Include"), Qt::Key_Y}, tr("Include"),
              {{questions_.abstract, yes}, {questions_.maybe, {}}});
    if (session.mode() != Mode::Adjudicating)
        addChoice(Stage::Abstract, {"stage.maybe", tr("&Maybe"), Qt::Key_M}, tr("Maybe"),
                  {{questions_.abstract, yes}, {questions_.maybe, yes}});
    addChoice(Stage::Abstract, {"stage.exclude", tr("E&xclude"), Qt::Key_X}, tr("Exclude"),
              {{questions_.abstract, no}});

    addChoice(Stage::FullText, {"stage.include_report", tr("I&nclude"), Qt::Key_Y}, tr("Include"),
              {{questions_.fullText, yes}});
    exclude_ =
        tiebreak::addAction(menu_, this, {"stage.exclude_report", tr("&Exclude…"), Qt::Key_X}, [this] { exclude(); });
    notRetrieved_ = tiebreak::addAction(menu_, this, {"stage.not_retrieved", tr("Not &Retrieved"), Qt::Key_U},
                                        [this] { session_.labeler.toggleNotRetrieved(); });
    notRetrievedButton_ = new ChoiceButton(tr("Not retrieved"), notRetrieved_);
    reasonsHeading_ = new TextLabel(tr("Exclude, for this main reason:"), theme::Tone::Muted);
    layout()->addWidget(notRetrievedButton_);
    layout()->addWidget(reasonsHeading_);
    for (const Prompt::Choice& reason : promptFor(*session.snapshot(), questions_.reason).choices) {
        const ActionSpec spec{QString("label.choice.%1").arg(reason.key + 1), withoutMnemonics(reason.label),
                              QString(QLatin1Char(Prompt::keys[reason.key]))};
        addChoice(Stage::FullText, spec, reason.label, {{questions_.fullText, no}, reason.answers.front()});
    }
    connect(&session.labeler, &Labeler::formChanged, this, &StagePanel::refresh);
    connect(&session.labeler, &Labeler::busyChanged, this, &StagePanel::refresh);
    refresh();
}

void StagePanel::addChoice(Stage stage, const ActionSpec& spec, const QString& text, const Answers& answers)
{
    QAction* action = tiebreak::addAction(menu_, this, spec, [this, answers] { actions_.answerByKey(answers); });
    choices_.push_back({stage, answers, action, new ChoiceButton(text, action)});
    layout()->addWidget(choices_.back().button);
}

void StagePanel::exclude()
{
    if (!actions_.isOnStagePanel(questions_.reason)) {
        session_.labeler.give({{questions_.fullText, Answer::only(2, flagNo)}});
        Q_EMIT actions_.questionRequested(questions_.reason);
    } else {
        Q_EMIT session_.labeler.notice(tr("To exclude it, press the number of the main reason."));
    }
}

void StagePanel::refresh()
{
    const Labeler& labeler = session_.labeler;
    const auto offer = [&](QAction* action, bool isShown) {
        action->setVisible(isShown);
        action->setEnabled(isShown && labeler.canEdit());
    };
    for (const Choice& choice : choices_) {
        offer(choice.action, choice.stage == stage());
        choice.button->setVisible(choice.stage == stage());
        choice.button->setChosen(std::ranges::all_of(
            choice.answers, [&](const auto& given) { return labeler.form().answer(given.first) == given.second; }));
    }
    offer(exclude_, stage() == Stage::FullText);
    // A report on which the screeners differ has been retrieved.
    offer(notRetrieved_, exclude_->isVisible() && session_.mode() != Mode::Adjudicating);
    reasonsHeading_->setVisible(exclude_->isVisible());
    notRetrievedButton_->setVisible(notRetrieved_->isVisible());
    const std::optional<Row> row = session_.navigator.current();
    notRetrievedButton_->setChosen(row && session_.snapshot()->labels.at(*row).isNotRetrieved);
}

} // namespace tiebreak
