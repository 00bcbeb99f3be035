#include "ui/codebook/form_preview.h"

#include "app/codebook/shortcuts.h"
#include "app/labels/prompt.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QCheckBox>
#include <QRadioButton>

namespace tiebreak {

FormPreview::FormPreview()
{
    setObjectName("codebook.form");
    setWidgetResizable(true);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(19 * fontMetrics().height());
}

void FormPreview::showQuestion(const Codebook& codebook, const Guide& guide, QuestionIndex index)
{
    const Question& question = codebook.questions[index];
    const QString key = shortcutsOf(codebook).value(static_cast<qsizetype>(index));
    TextLabel* title =
        TextLabel::heading(key.isEmpty() ? question.label : QString("%1  [%2]").arg(question.label, key), 1.15);
    title->setWordWrap(true);
    QBoxLayout* layout =
        column({new TextLabel(question.past.isRetired ? tr("Coders are no longer asked:") : tr("Coders are asked:"),
                              theme::Tone::Muted),
                title},
               2, {10, 6, 10, 6});
    if (!question.help.isEmpty())
        layout->addWidget(TextLabel::paragraph(question.help, theme::Tone::Muted));
    layout->addSpacing(4);
    for (const std::optional<ClassIndex> option : optionsOf(question)) {
        auto* button =
            question.kind == QuestionKind::Multi ? static_cast<QAbstractButton*>(new QCheckBox) : new QRadioButton;
        button->setText(withoutMnemonics(option ? question.classes[*option].label : question.noneLabel));
        button->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(button);
        if (const QString definition = option ? definitionOf(codebook, guide, index, *option) : QString();
            !definition.isEmpty()) {
            TextLabel* text = TextLabel::paragraph(definition, theme::Tone::Muted);
            text->setIndent(22);
            layout->addWidget(text);
        }
    }
    layout->addStretch();
    setWidget(holding(layout));
    useBaseBackground(widget());
}

} // namespace tiebreak
