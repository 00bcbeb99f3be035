#include "ui/codebook/paths_page.h"

#include "widgets/layouts.h"
#include "widgets/push_button.h"
#include "widgets/text_label.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace tiebreak {

PathsPage::PathsPage()
    : meaning_(new QComboBox), teachers_(new QLineEdit), questions_(new QTableWidget(0, EarlierColumn + 1))
{
    setLayout(column({makeFields(), makeQuestions(), makeMeaning()}, 6, {8, 8, 8, 8}));
}

void PathsPage::offerFields(const QStringList& paths)
{
    for (QComboBox* field : fields_) {
        const QSignalBlocker blocker(field);
        const QString chosen = field->currentText();
        field->clear();
        field->addItems(paths);
        field->setCurrentText(chosen);
    }
}

QLayout* PathsPage::makeFields()
{
    QBoxLayout* layout = row({});
    const QStringList labels{tr("&Id:"), tr("&Title:"), tr("Te&xt:")};
    for (std::size_t at = 0; at < fields_.size(); ++at) {
        fields_[at] = new QComboBox;
        fields_[at]->setEditable(true);
        fields_[at]->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        fields_[at]->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        fields_[at]->lineEdit()->setPlaceholderText(tr("none"));
        connect(fields_[at], &QComboBox::currentTextChanged, this, &PathsPage::edited);
        layout->addLayout(labeled(labels[static_cast<qsizetype>(at)], fields_[at]), 2);
    }
    teachers_->setPlaceholderText(tr("the models’ names, between commas"));
    connect(teachers_, &QLineEdit::textEdited, this, &PathsPage::edited);
    layout->addLayout(labeled(tr("T&eachers:"), teachers_), 3);
    return layout;
}

QLayout* PathsPage::makeQuestions()
{
    const std::vector<std::pair<QString, QString>> headings{
        {tr("Question"), tr("Its name in labels and searches.")},
        {tr("Kind"), tr("How it is answered.")},
        {tr("Classes"), tr("As the records name them, between commas, in the order of the scores.")},
        {tr("Scores in"), tr("The field with the scores. {teacher} and {class} stand for their names.")},
        {tr("Answer in"), tr("The field with a teacher’s answer. Without it, the answer follows from the scores.")},
        {tr("Threshold"), tr("A score from this up means yes.")},
        {tr("File’s label in"), tr("A field with decisions that were made before. They become the rater “earlier”.")}};
    for (int at = 0; at < std::ssize(headings); ++at) {
        questions_->setHorizontalHeaderItem(at, new QTableWidgetItem(headings[at].first));
        questions_->horizontalHeaderItem(at)->setToolTip(headings[at].second);
        questions_->setColumnWidth(at, std::max(fontMetrics().height() * std::array{8, 8, 8, 10, 9, 5, 8}[at],
                                                questions_->horizontalHeader()->sectionSizeHint(at)));
    }
    questions_->setObjectName("codebook.questions");
    questions_->setAccessibleName(tr("Questions"));
    questions_->verticalHeader()->hide();
    questions_->horizontalHeader()->setSectionResizeMode(ClassesColumn, QHeaderView::Stretch);
    questions_->setTabKeyNavigation(false);
    questions_->setWordWrap(false);
    questions_->setMinimumHeight(6 * fontMetrics().height());
    connect(questions_, &QTableWidget::itemChanged, this, &PathsPage::edited);

    QPushButton* add = makeButton(tr("&Add a Question"), this, [this] {
        addQuestion({.key = QString("question_%1").arg(questions_->rowCount() + 1), .kind = "flag"});
        questions_->setCurrentCell(questions_->rowCount() - 1, KeyColumn);
        questions_->editItem(questions_->currentItem());
    });
    QPushButton* remove = makeButton(tr("&Remove"), this, [this] {
        questions_->removeRow(questions_->currentRow());
        Q_EMIT edited();
    });
    QPushButton* reset = makeButton(tr("&Undo My Changes"), this, [this] { showCodebook(std::string(base_)); });
    return column(
        {questions_,
         row({add, remove, reset,
              new TextLabel(tr("Double-click a cell, or type in it, to change it."), theme::Tone::Muted), Stretch{}})});
}

QWidget* PathsPage::makeMeaning()
{
    meaning_->setObjectName("codebook.meaning");
    meaning_->addItem(tr("how sure the model is of its answer, be that yes or no"), true);
    meaning_->addItem(tr("the probability that the answer is yes"), false);
    connect(meaning_, &QComboBox::activated, this, &PathsPage::edited);
    return holding(row({labeled(tr("The s&core beside an answer is"), meaning_), Stretch{}}));
}

void PathsPage::showCodebook(const std::string& text)
{
    base_ = text;
    const Outline outline = outlineOf(text);
    fields_[0]->setCurrentText(outline.id);
    fields_[1]->setCurrentText(outline.title);
    fields_[2]->setCurrentText(outline.text);
    teachers_->setText(outline.teachers);
    meaning_->setCurrentIndex(outline.scoresAreConfidence ? meaning_->findData(*outline.scoresAreConfidence) : -1);
    meaning_->parentWidget()->setVisible(outline.scoresAreConfidence.has_value());
    questions_->setRowCount(0);
    for (const Outline::Question& question : outline.questions)
        addQuestion(question);
    Q_EMIT edited();
}

void PathsPage::addQuestion(const Outline::Question& question)
{
    const int at = questions_->rowCount();
    questions_->insertRow(at);
    const QStringList cells{question.key,    {}, question.classes, question.scores, question.answer, question.threshold,
                            question.earlier};
    for (int column = 0; column < cells.size(); ++column)
        questions_->setItem(at, column, new QTableWidgetItem(cells[column]));
    questions_->item(at, KeyColumn)->setData(Qt::UserRole, question.formerKey);
    auto* kind = new QComboBox;
    kind->addItem(tr("Yes or no"), QString("flag"));
    kind->addItem(tr("One class"), QString("single"));
    kind->addItem(tr("Any classes"), QString("multi"));
    kind->setCurrentIndex(kind->findData(question.kind));
    connect(kind, &QComboBox::activated, this, &PathsPage::edited);
    questions_->setCellWidget(at, KindColumn, kind);
}

std::string PathsPage::codebook() const
{
    Outline outline{fields_[0]->currentText(), fields_[1]->currentText(), fields_[2]->currentText(), teachers_->text()};
    for (int at = 0; at < questions_->rowCount(); ++at) {
        const auto cell = [&](int column) { return questions_->item(at, column)->text(); };
        outline.questions.push_back(
            {questions_->item(at, KeyColumn)->data(Qt::UserRole).toString(), cell(KeyColumn),
             static_cast<QComboBox*>(questions_->cellWidget(at, KindColumn))->currentData().toString(),
             cell(ClassesColumn), cell(ScoresColumn), cell(AnswerColumn), cell(ThresholdColumn), cell(EarlierColumn)});
    }
    if (meaning_->currentIndex() >= 0)
        outline.scoresAreConfidence = meaning_->currentData().toBool();
    return withOutline(base_, outline);
}

} // namespace tiebreak
