#include "ui/dialogs/export_dialog.h"

#include "app/analysis/disagreement/queues.h"
#include "app/base/text.h"
#include "app/output/export/training_notes.h"
#include "ui/common/file_chooser.h"
#include "ui/dialogs/export_options.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/push_button.h"
#include "widgets/text_label.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>
#include <QRegularExpression>

namespace tiebreak {

ExportDialog::ExportDialog(const Session& session, Rows selected, QWidget* parent)
    : FormDialog(tr("Export"), tr("Export"), parent),
      snapshot_(session.snapshot()),
      view_(session.navigator.spec()),
      form_(new QFormLayout),
      scope_(new QButtonGroup(this)),
      contents_(new QComboBox),
      format_(new QComboBox),

      path_(new QLineEdit),
      help_(TextLabel::paragraph({}, theme::Tone::Muted)),
      outcome_(TextLabel::paragraph()),
      classes_(new ReportView)
{
    contents_->setObjectName("export.contents");
    contents_->addItems(
        {tr("The records, with their fields and labels"), tr("A training set: only the id, the text and the label")});
    classes_->setObjectName("export.classes");
    classes_->setAccessibleName(tr("Records by class"));
    classes_->setFixedHeight(8 * fontMetrics().height());
    const QFileInfo source(session.source());
    path_->setText(QDir::toNativeSeparators(source.dir().filePath(source.completeBaseName() + "-export.csv")));
    path_->setObjectName("export.path");
    path_->setAccessibleName(tr("File"));
    path_->setMinimumWidth(26 * fontMetrics().height());
    outcome_->setObjectName("export.outcome");
    for (TextLabel* label : {help_, outcome_}) {
        label->setAlignment(Qt::AlignTop);
        label->setMinimumHeight((label == help_ ? 2 : 3) * fontMetrics().lineSpacing());
    }
    QPushButton* browse = makeButton(tr("&Browse…"), this, [this] {
        chooseNewFile(this, tr("Export To"), request().path, [this](const QString& path) { path_->setText(path); });
    });
    form_->addRow(tr("Co&ntents:"), contents_);
    form_->addRow(tr("Records:"), makeScopes());
    form_->addRow(tr("&Format:"), format_);
    form_->addRow(QString(), help_);
    options_ = new ExportOptions(snapshot_, form_, this);
    form_->addRow(tr("File:"), row({path_, browse}));
    form_->addRow(QString(), outcome_);
    form_->addRow(QString(), classes_);
    setContent(form_);
    followContents();

    const ViewPtr view = session.navigator.view();
    setScope(CurrentView, view ? std::shared_ptr<const Rows>(view, &view->rows) : std::make_shared<const Rows>());
    setScope(Selected, std::make_shared<const Rows>(std::move(selected)));
    finding_.start(
        [snapshot = snapshot_](const Progress& progress) {
            return std::pair(Selection(snapshot, "is:labeled", progress).rows(),
                             Selection(snapshot, {}, progress).rows());
        },
        [this](std::pair<Rows, Rows> found) {
            setScope(Labeled, std::make_shared<const Rows>(std::move(found.first)));
            setScope(Everything, std::make_shared<const Rows>(std::move(found.second)));
        },
        [this](const Error& error) { outcome_->show(error.text(), theme::Tone::Danger); });

    connect(contents_, &QComboBox::currentIndexChanged, this, &ExportDialog::followContents);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
    connect(options_, &ExportOptions::changed, this, &ExportDialog::count);
    connect(scope_, &QButtonGroup::idToggled, this, &ExportDialog::count);
    connect(path_, &QLineEdit::textChanged, this, [this](const QString& path) {
        const auto implied = std::ranges::find(formats_, formatOfPath(path), &ExportFormatInfo::format);
        if (implied != formats_.end() && implied->extension != formats_[format_->currentIndex()].extension)
            format_->setCurrentIndex(static_cast<int>(implied - formats_.begin()));
        count();
    });
    scope_->checkedButton()->setFocus();
}

QLayout* ExportDialog::makeScopes()
{
    QBoxLayout* layout = column({}, 4);
    for (const QString& text :
         {tr("The current &view"), tr("The &selection"), tr("&All labeled records"), tr("&All records")}) {
        auto* button = new QRadioButton(text);
        scope_->addButton(button, layout->count());
        layout->addWidget(button);
    }
    scope_->button(CurrentView)->setChecked(true);
    return layout;
}

void ExportDialog::setScope(Scope scope, std::shared_ptr<const Rows> rows)
{
    QAbstractButton* button = scope_->button(scope);
    button->setText(tr("%1 (%L2)").arg(button->text()).arg(rows->size()));
    scopes_[scope] = std::move(rows);
    count();
}

std::shared_ptr<const Rows> ExportDialog::rows() const
{
    return scopes_[scope_->checkedId()];
}

ExportRequest ExportDialog::request() const
{
    QString path = QDir::fromNativeSeparators(path_->text().trimmed());
    if (path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    ExportRequest request{QFileInfo(snapshot_->index->source()).dir().absoluteFilePath(path),
                          formats_[format_->currentIndex()].format};
    const std::array<std::optional<ViewSpec>, ScopeCount> views{view_, std::nullopt, ViewSpec{"is:labeled"},
                                                                ViewSpec()};
    request.view = views[scope_->checkedId()];
    options_->applyTo(request);
    return request;
}

bool ExportDialog::isTraining() const
{
    return contents_->currentIndex() == 1;
}

void ExportDialog::followContents()
{
    const ExportFormat chosen = formats_.empty() ? ExportFormat::Csv : formats_[format_->currentIndex()].format;
    formats_ = exportFormats();
    std::erase_if(formats_,
                  [this](const ExportFormatInfo& info) { return isTraining() && !canHoldTrainingSet(info.format); });
    {
        const QSignalBlocker blocker(format_);
        format_->clear();
        for (const ExportFormatInfo& info : formats_) {
            format_->addItem(info.label);
            if (info.format == chosen)
                format_->setCurrentIndex(format_->count() - 1);
        }
    }
    // A training set leaves out the records without a label by itself, and the file's own labels count in it.
    scope_->button(Labeled)->setHidden(isTraining());
    scope_->button(Everything)->setHidden(!isTraining());
    const bool isInMistakes = scope_->checkedId() == CurrentView && mistakeQueueOf(snapshot_, view_);
    if (scope_->checkedButton()->isHidden() || (isTraining() && isInMistakes))
        scope_->button(isTraining() ? Everything : Labeled)->setChecked(true);
    form_->setRowVisible(help_, !isTraining());
    form_->setRowVisible(classes_, isTraining());
    followFormat();
    adjustSize();
}

void ExportDialog::followFormat()
{
    const ExportFormatInfo& info = formats_[format_->currentIndex()];
    help_->setText(info.help);
    options_->showFor(info.format, isTraining());
    if (const QString suffix = QFileInfo(path_->text()).suffix();
        formatOfPath(path_->text()) && formatOfPath(path_->text()) != formatOfPath('.' + info.extension))
        path_->setText(path_->text().chopped(suffix.size()) + info.extension);
    static const QRegularExpression ending(R"(-(export|labels|training)(?=\.\w+$))");
    const QString kind = info.format == ExportFormat::Labels ? QString("-labels") : QString("-export");
    if (!path_->isModified())
        path_->setText(path_->text().replace(ending, isTraining() ? QString("-training") : kind));
    count();
}

void ExportDialog::count()
{
    acceptButton()->setEnabled(false);
    if (!rows()) {
        counting_.cancel();
        return;
    }
    counting_.start(
        [snapshot = snapshot_, rows = rows(), request = request()](const Progress& progress) {
            checkExportPath(*snapshot->index, request.path);
            const ExportCounts counts = countExport(snapshot, *rows, request, progress);
            return std::pair(counts, std::ranges::any_of(counts.files, [](const ExportedFile& file) {
                                 return QFileInfo::exists(file.path);
                             }));
        },
        [this](const std::pair<ExportCounts, bool>& result) { showCounts(result.first, result.second); },
        [this](const Error& error) { outcome_->show(error.text(), theme::Tone::Danger); });
}

void ExportDialog::showCounts(const ExportCounts& counts, bool replaces)
{
    QStringList parts{tr("%Ln record(s) will be written.", nullptr, static_cast<int>(counts.exported))};
    for (const ExportedFile& file : counts.files.size() > 1 ? counts.files : std::vector<ExportedFile>())
        parts << tr("%1: %L2.").arg(QFileInfo(file.path).fileName()).arg(file.count);
    if (counts.incomplete > 0)
        parts << tr("%Ln label(s) will be left out, as this format needs an answer to every question of the "
                    "codebook, asked or not.",
                    nullptr, static_cast<int>(counts.incomplete));
    if (counts.training) {
        parts = parts.first(1) + trainingNotes(snapshot_->codebook(), request(), *counts.training);
        classes_->setTable(classCountTable(snapshot_->codebook(), counts), 1);
    }
    if (replaces)
        parts << tr("The file exists, and will be replaced.");
    outcome_->show(parts.join(' '), replaces ? theme::Tone::Warning : theme::Tone::Plain);
    acceptButton()->setText(replaces ? tr("Replace") : tr("Export"));
    acceptButton()->setEnabled(counts.exported > 0);
}

} // namespace tiebreak
