#include "ui/review/prompt_pane.h"

#include "ui/review/label_actions.h"
#include "widgets/action_button.h"
#include "widgets/key_cap.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

namespace tiebreak {

PromptPane::PromptPane(Session& session, const LabelActions& actions, QWidget* parent)
    : QWidget(parent),
      session_(session),
      actions_(actions),
      title_(TextLabel::heading({}, 1.15)),
      note_(TextLabel::paragraph({}, theme::Tone::Muted))
{
    setObjectName("prompt");
    title_->setObjectName("prompt.title");
    title_->setWordWrap(true);
    QBoxLayout* list = column({}, 0);
    for (QAction* action : actions.choices) {
        buttons_.push_back(new ActionButton({}, action));
        buttons_.back()->setListed();
        list->addWidget(buttons_.back());
    }
    QBoxLayout* verdicts = column(
        {TextLabel::heading(session.codebook().questions[session.codebook().displayOrder.front()].label, 1.15), 6}, 0,
        {0, 0, 0, 8});
    for (ClassIndex verdict = 0; verdict < actions.verdicts.size(); ++verdict) {
        auto* button = new ActionButton(verdict == flagYes ? tr("Yes") : tr("No"), actions.verdicts[verdict]);
        button->setListed();
        verdicts->addWidget(button);
    }
    verdicts_ = holding(verdicts);
    setLayout(column({verdicts_, title_, list, note_, Stretch{}}, 6, {8, 4, 4, 4}));
    setFixedWidth(14 * fontMetrics().height() + 8);
    connect(&session.labeler, &Labeler::formChanged, this, &PromptPane::refresh);
    refresh();
}

QString PromptPane::noteOn(const Prompt& prompt) const
{
    const Question& question = session_.codebook().questions[prompt.question];
    const QString key = keyOf(*actions_.questions[prompt.question]);
    QStringList lines{prompt.note};
    if (optionsOf(question).size() > Prompt::keyCount)
        lines << tr("%1 lists all the classes.").arg(key);
    else if (question.kind == QuestionKind::Multi)
        lines << tr("For several classes, press %1.").arg(key);
    return lines.join(' ').trimmed();
}

void PromptPane::refresh()
{
    const bool hasRecord = session_.navigator.current().has_value();
    const std::optional<Prompt> prompt =
        hasRecord ? nextPrompt(*session_.snapshot(), session_.labeler.form()) : std::nullopt;
    const std::vector<Prompt::Choice> choices = prompt.value_or(Prompt()).choices;
    for (std::size_t key = 0; key < buttons_.size(); ++key) {
        const auto choice = std::ranges::find(choices, key, &Prompt::Choice::key);
        buttons_[key]->setVisible(choice != choices.end());
        if (choice == choices.end())
            continue;
        buttons_[key]->setText(withoutMnemonics(choice->label));
        buttons_[key]->setToolTip(plainToolTip((choice->label + '\n' + choice->help).trimmed()));
    }
    verdicts_->setVisible(prompt && reasonQuestion(session_.codebook(), session_.snapshot()->asked));
    if (prompt) {
        title_->setText(prompt->title);
        note_->setText(noteOn(*prompt));
    } else {
        title_->setText(hasRecord ? tr("All answered") : QString());
        note_->setText(
            hasRecord
                ? tr("%1 saves and goes on. To change an answer, press its letter, or undo.").arg(keyOf(*actions_.save))
                : QString());
    }
}

} // namespace tiebreak
