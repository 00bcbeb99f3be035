#include "ui/codebook/codebook_dialog.h"

#include "app/base/atomic_file.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "app/review/codebook_choice.h"
#include "app/session/views/amendment_history.h"
#include "app/session/views/codebook_preview.h"
#include "ui/codebook/paths_page.h"
#include "ui/codebook/questions_page.h"
#include "ui/codebook/reading_fields.h"
#include "ui/common/file_chooser.h"
#include "ui/reports/report_view.h"
#include "widgets/banner.h"
#include "widgets/layouts.h"

#include <QFileInfo>
#include <QPushButton>
#include <QTabWidget>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

constexpr int historyTab = 1;

} // namespace

CodebookDialog::CodebookDialog(QString source, const Guess& guess, QWidget* parent)
    : CodebookDialog(std::move(source), guess, nullptr, parent)
{
}

CodebookDialog::CodebookDialog(QString source, const ReviewState& review, QWidget* parent)
    : CodebookDialog(std::move(source), {review.unamended->text}, &review, parent)
{
}

CodebookDialog::CodebookDialog(QString source, const Guess& start, const ReviewState* review, QWidget* parent)
    : FormDialog(tr("Codebook"), review ? tr("Apply") : tr("Open"), parent),
      source_(std::move(source)),
      inUse_(review ? review->snapshot : nullptr),
      unamended_(review ? review->unamended : nullptr),
      stored_(review ? review->settings->amendments() : Amendments()),
      tabs_(new QTabWidget),
      questions_(new QuestionsPage),
      history_(new ReportView),
      undo_(new QPushButton(tr("&Undo…"))),
      paths_(new PathsPage),
      reading_(new ReadingFields(inUse_ ? inUse_->index->reading() : Reading())),
      preview_(new ReportView),
      verdict_(TextLabel::paragraph())
{
    QString explanation = tr("Each change says how many labels it touches, and can be undone on any later day. They "
                             "take effect when you apply them.");
    if (!inUse_) {
        explanation =
            start.hasScores
                ? tr("This is a guess from the first records. If a column is missing or misread in the table below, "
                     "correct it under Advanced.")
                : tr("No predictions were found, so you are asked to include or exclude each record. You can change "
                     "that here, also later.");
    }
    auto* doubts = new Banner(theme::Tone::Warning, this);
    doubts->setObjectName("codebook.doubts");
    verdict_->setObjectName("codebook.verdict");
    verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    preview_->setObjectName("codebook.preview");
    preview_->setAccessibleName(tr("The first records"));
    preview_->setMinimumSize(QSize(60, 7) * fontMetrics().height());
    tabs_->setObjectName("codebook.tabs");
    tabs_->setMinimumHeight(18 * fontMetrics().height());
    tabs_->addTab(questions_, tr("&Questions"));
    tabs_->addTab(makeHistory(), tr("Histor&y"));
    tabs_->setTabVisible(historyTab, inUse_ != nullptr);
    tabs_->addTab(paths_, tr("Ad&vanced"));
    if (!inUse_)
        questions_->hideChangesToOldLabels();
    if (!start.doubts.empty())
        tabs_->setCurrentWidget(paths_);
    QWidget* records = holding(
        column({row({TextLabel::heading(tr("The first records, read that way")), Stretch{}, reading_}), preview_}));
    const QString name = QFileInfo(source_).fileName();
    setContent(
        column({TextLabel::heading(inUse_ ? tr("The codebook of %1").arg(name) : tr("How to read %1").arg(name), 1.15),
                TextLabel::paragraph(explanation), doubts, Grow{tabs_, 3}, Grow{records}, verdict_}));
    if (inUse_) {
        // Once the source is open, only an advanced edit changes how it is read.
        resize(sizeHint());
        records->hide();
        connect(tabs_, &QTabWidget::currentChanged, this,
                [=, this] { records->setVisible(tabs_->currentWidget() == paths_); });
    }
    doubts->setMessage(asLines(start.doubts).text());
    // Another encoding, delimiter or sheet could change the ids to which existing labels are tied.
    reading_->setEnabled(!inUse_ || inUse_->labels.raterIds().empty());
    connect(reading_, &ReadingFields::changed, this, &CodebookDialog::readAgain);
    connect(questions_, &QuestionsPage::amendmentRequested, this, &CodebookDialog::amend);

    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &CodebookDialog::check);
    connect(paths_, &PathsPage::edited, &pause_, qOverload<>(&QTimer::start));
    addButton(tr("&Load…"), [this] {
        chooseExistingFile(this, tr("Load a Codebook"), QFileInfo(source_).path(),
                           [this](const QString& path) { load(path); });
    });
    addButton(tr("&Save As…"), [this] {
        chooseNewFile(this, tr("Save the Codebook"), source_ + ".codebook.json",
                      [this](const QString& path) { save(path); });
    });
    paths_->showCodebook(start.codebook);
    tabs_->currentWidget()->setFocus();
    check();
    listFields();
}

QWidget* CodebookDialog::makeHistory()
{
    history_->setObjectName("codebook.history");
    history_->setAccessibleName(tr("The changes to the codebook"));
    history_->setPlaceholder(tr("The codebook has not been changed."));
    undo_->setAutoDefault(false);
    undo_->setEnabled(false);
    const auto chosen = [this] { return &draft_->amended().steps.at(history_->currentIndex().row()); };
    connect(history_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [=, this](const QModelIndex& current) {
                undo_->setEnabled(current.isValid() && !chosen()->isBuiltIn);
                undo_->setText(current.isValid() && chosen()->amendment.isUndone ? tr("&Redo…") : tr("&Undo…"));
            });
    connect(undo_, &QPushButton::clicked, this, [=, this] {
        Amendment amendment = chosen()->amendment;
        amendment.isUndone = !amendment.isUndone;
        amend(amendment);
    });
    return holding(column({history_, row({undo_, Stretch{}})}, 6, {8, 8, 8, 8}));
}

void CodebookDialog::amend(const Amendment& start)
{
    if (!draft_)
        return;
    auto* dialog = new AmendmentDialog(draft_, inUse_, start, this);
    connect(dialog, &AmendmentDialog::amended, this, [this](const DraftPtr& draft) {
        showDraft(draft);
        check();
    });
    dialog->open();
}

void CodebookDialog::showDraft(DraftPtr draft)
{
    draft_ = std::move(draft);
    questions_->showCodebook(draft_->amended().codebook, inUse_ ? inUse_->editedGuide.get() : nullptr);
    undo_->setEnabled(false);
    tabs_->setTabVisible(historyTab, inUse_ || !draft_->amended().steps.empty());
    history_->setTable(historyOf(draft_->amended()), 1);
    history_->setCurrentIndex({});
    history_->setCurrentIndex(history_->model()->index(history_->model()->rowCount() - 1, 0));
}

std::string CodebookDialog::codebook() const
{
    return inUse_ || amendments().empty() ? paths_->codebook() : withoutEditions(draft_->amended().codebook->text);
}

Amendments CodebookDialog::amendments() const
{
    return draft_ ? draft_->changes() : Amendments();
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
            paths_->showCodebook(guess.codebook);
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
        [this](const QStringList& paths) { paths_->offerFields(paths); },
        [this](const Error& error) { showFailure(error); });
}

void CodebookDialog::check()
{
    pause_.stop();
    acceptButton()->setEnabled(false);
    checking_.start(
        [source = source_, inUse = inUse_, unamended = unamended_, stored = stored_, draft = draft_,
         options = reading(), text = paths_->codebook()](const Progress&) {
            const CodebookPtr next = parseCodebook(text, tr("Not yet usable"));
            if (inUse && next->text != unamended->text) {
                if (const Message objection = orphanedBy(*inUse, *AmendedCodebook(next, stored).codebook);
                    !objection.isEmpty())
                    throw Error(objection);
            }
            const auto amended =
                std::make_shared<const AmendmentDraft>(draft ? draft->on(next) : AmendmentDraft(next, stored));
            return std::pair(amended, previewCodebook(source, options, amended->amended().codebook->text,
                                                      inUse ? inUse->index->layers() : std::vector<Layer>()));
        },
        [this](std::pair<DraftPtr, CodebookPreview> checked) {
            auto& [draft, preview] = checked;
            showDraft(draft);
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
                  [this](const std::string& text) { paths_->showCodebook(text); },
                  [this](const Error& error) { showFailure(error); });
}

void CodebookDialog::save(const QString& path)
{
    filing_.start(
        [path, source = source_,
         text = draft_ && acceptButton()->isEnabled() ? draft_->amended().codebook->text
                                                      : paths_->codebook()](const Progress&) {
            if (platform::isSameFile(path, source) || path.endsWith(".tiebreak"))
                throw Error(tr("That file holds your records or labels. Choose another name."));
            writeWholeFile(path, indented(parseCodebook(text, path)->text) + '\n');
        },
        [this, path] { verdict_->show(tr("Saved to %1.").arg(path), theme::Tone::Good); },
        [this](const Error& error) { showFailure(error); });
}

void CodebookDialog::showFailure(const Error& error)
{
    verdict_->show(error.text(), theme::Tone::Danger);
}

} // namespace tiebreak
