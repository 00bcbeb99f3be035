#include "ui/dialogs/codebook_dialog.h"

#include "app/base/atomic_file.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "app/review/codebook_choice.h"
#include "app/session/views/codebook_preview.h"
#include "ui/common/file_chooser.h"
#include "ui/dialogs/reading_fields.h"
#include "ui/reports/report_view.h"
#include "widgets/banner.h"
#include "widgets/layouts.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

#include <nlohmann/json.hpp>

namespace tiebreak {

CodebookDialog::CodebookDialog(QString source, const Guess& start, SnapshotPtr inUse, QWidget* parent)
    : FormDialog(tr("Codebook"), inUse ? tr("Apply") : tr("Open"), parent),
      source_(std::move(source)),
      inUse_(std::move(inUse)),
      reading_(new ReadingFields(inUse_ ? inUse_->index->reading() : Reading())),
      meaning_(new QComboBox),
      teachers_(new QLineEdit),
      questions_(new QTableWidget(0, EarlierColumn + 1)),
      preview_(new ReportView),
      verdict_(TextLabel::paragraph())
{
    const QString name = QFileInfo(source_).fileName();
    QString explanation = tr("Change how the records are read, and which questions you are asked.");
    if (!inUse_) {
        explanation =
            start.hasScores
                ? tr("This is a guess from the first records. Correct it if need be; you can also change it later.")
                : tr("No predictions were found, so you are asked to include or exclude each record. You can change "
                     "that here, also later.");
    }
    auto* doubts = new Banner(theme::Tone::Warning, this);
    doubts->setObjectName("codebook.doubts");
    verdict_->setObjectName("codebook.verdict");
    verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    preview_->setObjectName("codebook.preview");
    preview_->setAccessibleName(tr("The first records"));
    preview_->setMinimumSize(QSize(60, 10) * fontMetrics().height());
    setContent(column({TextLabel::heading(tr("How to read %1").arg(name), 1.15), TextLabel::paragraph(explanation),
                       doubts, makeFields(), makeQuestions(), makeMeaning(),
                       row({TextLabel::heading(tr("The first records, read that way")), Stretch{}, reading_}), preview_,
                       verdict_}));
    doubts->setMessage(asLines(start.doubts).text());

    // Another reading could give the records other ids than their labels have.
    reading_->setEnabled(!inUse_ || inUse_->labels.raterIds().empty());
    connect(reading_, &ReadingFields::changed, this, &CodebookDialog::readAgain);
    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &CodebookDialog::check);
    connect(addButton(tr("&Load…")), &QPushButton::clicked, this, [this] {
        chooseExistingFile(this, tr("Load a Codebook"), QFileInfo(source_).path(),
                           [this](const QString& path) { load(path); });
    });
    connect(addButton(tr("&Save As…")), &QPushButton::clicked, this, [this] {
        chooseNewFile(this, tr("Save the Codebook"), source_ + ".codebook.json",
                      [this](const QString& path) { save(path); });
    });
    showCodebook(start.codebook);
    listFields();
}

QLayout* CodebookDialog::makeFields()
{
    QBoxLayout* layout = row({});
    const QStringList labels{tr("&Id:"), tr("&Title:"), tr("Te&xt:")};
    for (std::size_t at = 0; at < fields_.size(); ++at) {
        fields_[at] = new QComboBox;
        fields_[at]->setEditable(true);
        fields_[at]->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        fields_[at]->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        fields_[at]->lineEdit()->setPlaceholderText(tr("none"));
        connect(fields_[at], &QComboBox::currentTextChanged, &pause_, qOverload<>(&QTimer::start));
        layout->addLayout(labeled(labels[static_cast<qsizetype>(at)], fields_[at]), 2);
    }
    teachers_->setPlaceholderText(tr("the models’ names, between commas"));
    connect(teachers_, &QLineEdit::textEdited, &pause_, qOverload<>(&QTimer::start));
    layout->addLayout(labeled(tr("T&eachers:"), teachers_), 3);
    return layout;
}

QLayout* CodebookDialog::makeQuestions()
{
    const std::vector<std::pair<QString, QString>> headings{
        {tr("Question"), tr("Its name in labels and searches.")},
        {tr("Kind"), tr("How it is answered.")},
        {tr("Classes"), tr("Between commas, in the order of the scores.")},
        {tr("Scores in"), tr("The field with the scores. {teacher} and {class} stand for their names.")},
        {tr("Answer in"), tr("The field with a teacher’s answer. Without it, the answer follows from the scores.")},
        {tr("Threshold"), tr("A score from this up means yes.")},
        {tr("Earlier decision in"),
         tr("A field with decisions that were made before. They become the rater “earlier”.")}};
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
    questions_->setMinimumHeight(8 * fontMetrics().height());
    connect(questions_, &QTableWidget::itemChanged, &pause_, qOverload<>(&QTimer::start));

    auto* add = new QPushButton(tr("&Add a Question"));
    auto* remove = new QPushButton(tr("&Remove"));
    auto* reset = new QPushButton(tr("&Undo My Changes"));
    for (QPushButton* button : {add, remove, reset})
        button->setAutoDefault(false);
    connect(add, &QPushButton::clicked, this, [this] {
        addQuestion({.kind = "flag"});
        questions_->setCurrentCell(questions_->rowCount() - 1, KeyColumn);
        questions_->editItem(questions_->currentItem());
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        questions_->removeRow(questions_->currentRow());
        check();
    });
    connect(reset, &QPushButton::clicked, this, [this] { showCodebook(std::string(base_)); });
    return column(
        {questions_,
         row({add, remove, reset,
              new TextLabel(tr("Double-click a cell, or type in it, to change it."), theme::Tone::Muted), Stretch{}})});
}

QWidget* CodebookDialog::makeMeaning()
{
    meaning_->setObjectName("codebook.meaning");
    meaning_->addItem(tr("how sure the model is of its answer, be that yes or no"), true);
    meaning_->addItem(tr("the probability that the answer is yes"), false);
    connect(meaning_, &QComboBox::activated, this, &CodebookDialog::check);
    return holding(row({labeled(tr("The s&core beside an answer is"), meaning_), Stretch{}}));
}

const Reading& CodebookDialog::reading() const
{
    return reading_->reading();
}

/// Another sheet or delimiter gives other columns, so the codebook of a source that is not open yet is guessed anew.
void CodebookDialog::readAgain()
{
    listFields();
    if (inUse_) {
        check();
        return;
    }
    checking_.cancel();
    acceptButton()->setEnabled(false);
    guessing_.start(
        [source = source_, options = reading()](const Progress&) {
            return guessCodebook(sampleRecords(source, options), QFileInfo(source).baseName());
        },
        [this](const Guess& guess) {
            findChild<Banner*>("codebook.doubts")->setMessage(asLines(guess.doubts).text());
            showCodebook(guess.codebook);
        },
        [this](const Error& error) { showFailure(error); });
}

void CodebookDialog::listFields()
{
    listing_.start(
        [source = source_, options = reading()](const Progress&) {
            QStringList paths;
            for (const SurveyedField& field : surveyFields(sampleRecords(source, options)))
                paths << toQString(field.path);
            return paths;
        },
        [this](const QStringList& paths) {
            for (QComboBox* field : fields_) {
                const QSignalBlocker blocker(field);
                const QString chosen = field->currentText();
                field->clear();
                field->addItems(paths);
                field->setCurrentText(chosen);
            }
        },
        [this](const Error& error) { showFailure(error); });
}

void CodebookDialog::showCodebook(const std::string& text)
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
    check();
}

void CodebookDialog::addQuestion(const Outline::Question& question)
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
    connect(kind, &QComboBox::activated, this, &CodebookDialog::check);
    questions_->setCellWidget(at, KindColumn, kind);
}

std::string CodebookDialog::codebook() const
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

void CodebookDialog::check()
{
    pause_.stop();
    acceptButton()->setEnabled(false);
    checking_.start(
        [source = source_, inUse = inUse_, options = reading(), text = codebook()](const Progress&) {
            const CodebookPtr next = parseCodebook(text, tr("Not yet usable"));
            if (const Message objection = inUse ? orphanedBy(*inUse, *next) : Message(); !objection.isEmpty())
                throw Error(objection);
            return previewCodebook(source, options, text, inUse ? inUse->index->layers() : std::vector<Layer>());
        },
        [this](CodebookPreview preview) {
            preview_->setTable(std::move(preview.table), 1);
            reading_->showFacts(preview.facts);
            verdict_->show(preview.firstProblem, theme::Tone::Warning);
            acceptButton()->setEnabled(true);
        },
        [this](const Error& error) { showFailure(error); });
}

void CodebookDialog::accept()
{
    // Check the latest edit first, because it may remove a question or class that labels use.
    if (pause_.isActive())
        check();
    else
        FormDialog::accept();
}

void CodebookDialog::load(const QString& path)
{
    filing_.start([path](const Progress&) { return readCodebook(path)->text; },
                  [this](const std::string& text) { showCodebook(text); },
                  [this](const Error& error) { showFailure(error); });
}

void CodebookDialog::save(const QString& path)
{
    filing_.start(
        [path, source = source_, text = codebook()](const Progress&) {
            if (platform::isSameFile(path, source) || path.endsWith(".tiebreak"))
                throw Error(tr("That file holds your records or labels. Choose another name."));
            writeWholeFile(path, indented(parseCodebook(text, path)->text) + '\n');
            return true;
        },
        [this, path](bool) { verdict_->show(tr("Saved to %1.").arg(path), theme::Tone::Good); },
        [this](const Error& error) { showFailure(error); });
}

void CodebookDialog::showFailure(const Error& error)
{
    verdict_->show(error.text(), theme::Tone::Danger);
}

} // namespace tiebreak
