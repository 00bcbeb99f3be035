#include "ui/dialogs/guidelines_dialog.h"

#include "app/review/guide_commands.h"
#include "ui/common/question_box.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPlainTextEdit>

namespace tiebreak {

GuidelinesDialog::GuidelinesDialog(LiveReview& review, QString curator, QWidget* parent)
    : StoringDialog(review, tr("Guidelines"), parent),
      curator_(std::move(curator)),
      snapshot_(review.snapshot()),
      guide_(snapshot_->guide()),
      instructions_(makeTextBox(snapshot_->codebook().translated(guide_.instructions), 10)),
      class_(new QComboBox),
      definition_(makeTextBox({}, 3)),
      examples_(makeTextBox({}, 4))
{
    const Codebook& codebook = snapshot_->codebook();
    for (const QuestionIndex index : codebook.displayOrder) {
        const Question& question = codebook.questions[index];
        for (ClassIndex at = 0; at < question.classes.size(); ++at) {
            classes_.emplace_back(index, at);
            class_->addItem(tr("%1: %2").arg(question.label, question.classes[at].label));
        }
    }
    class_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    instructions_->setMinimumWidth(34 * fontMetrics().height());
    examples_->setPlaceholderText(tr("One on each line"));
    auto* grid = new QGridLayout;
    const auto addRow = [grid](const QString& text, QWidget* field, int stretch) {
        const int row = grid->count() / 2;
        auto* label = new QLabel(text);
        label->setBuddy(field);
        grid->addWidget(label, row, 0, Qt::AlignTop);
        grid->addWidget(field, row, 1);
        grid->setRowStretch(row, stretch);
    };
    addRow(tr("&Instructions:"), instructions_, 3);
    addRow(tr("C&lass:"), class_, 0);
    addRow(tr("&Definition:"), definition_, 1);
    addRow(tr("&Examples:"), examples_, 1);
    setContent(column({Grow{holding(grid)}, new TextLabel(tr("The guidelines go into blind packs with the codebook."),
                                                          theme::Tone::Muted)}));
    grid->setContentsMargins({});
    connect(class_, &QComboBox::currentIndexChanged, this, &GuidelinesDialog::showClass);
    showClass(0);
    instructions_->setFocus();
}

void GuidelinesDialog::showClass(int position)
{
    takeEdits();
    const Codebook& codebook = snapshot_->codebook();
    const auto [index, at] = classes_[position];
    const AnswerClass& item = codebook.questions[index].classes[at];
    shownClass_ = {codebook.questions[index].key, item.key};
    ClassGuide entry = guide_.classes[shownClass_];
    for (QString& example : entry.examples)
        example = codebook.translated(example);
    shownPosition_ = position;
    definition_->setPlainText(definitions_.contains(position) ? definitions_.at(position).text
                                                              : snapshot_->definitionOf(index, at));
    examples_->setPlainText(entry.examples.join('\n'));
}

void GuidelinesDialog::takeEdits()
{
    if (instructions_->document()->isModified())
        guide_.instructions = instructions_->toPlainText().trimmed();
    if (definition_->document()->isModified())
        definitions_[shownPosition_] = {.kind = Amendment::Kind::Define,
                                        .question = shownClass_.first,
                                        .answerClass = shownClass_.second,
                                        .text = definition_->toPlainText().trimmed()};
    if (examples_->document()->isModified())
        guide_.classes[shownClass_].examples = examples_->toPlainText().trimmed().split('\n', Qt::SkipEmptyParts);
}

void GuidelinesDialog::accept()
{
    takeEdits();
    counting_.start(
        [snapshot = snapshot_, definitions = definitions_](const Progress& progress) {
            Count touched = 0;
            for (const auto& [position, amendment] : definitions)
                touched +=
                    impactOf(snapshot->labels, snapshot->codebook(), snapshot->codebook(), amendment, progress).touched;
            return touched;
        },
        [this](Count touched) {
            if (touched == 0)
                return store(true);
            ask(this, tr("Does the meaning change?"),
                tr("The changed definitions touch %Ln label(s). If their meaning is another now, those should be "
                   "checked again.",
                   nullptr, static_cast<int>(touched)),
                {{tr("&Check Them Again"), [this] { store(true); }},
                 {tr("Only the &Wording Changes"), [this] { store(false); }},
                 {tr("Cancel"), [] {}}});
        },
        [this](const Error& error) { tell(this, tr("It was not saved"), error.text()); });
}

void GuidelinesDialog::store(bool rechecks)
{
    AmendCodebook amending{.author = curator_};
    for (const auto& [position, amendment] : definitions_)
        amending.amendments.emplace_back(amendment).rechecks = rechecks;
    storeAndClose(SetGuidelines{{guide_}, amending});
}

} // namespace tiebreak
