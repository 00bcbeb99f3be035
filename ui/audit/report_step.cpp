#include "ui/audit/report_step.h"

#include "app/output/export/export.h"
#include "app/output/export/sample_export.h"
#include "app/output/report/methods.h"
#include "ui/audit/estimate_step.h"
#include "ui/common/file_chooser.h"
#include "ui/reports/report_file.h"
#include "widgets/layouts.h"
#include "widgets/push_button.h"
#include "widgets/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>
#include <QTextBrowser>

namespace tiebreak {

ReportStep::ReportStep(Session& session, const EstimateStep& estimates)
    : Step(session), estimates_(estimates), preview_(new QTextBrowser)
{
    preview_->setObjectName("audit.report");
    preview_->setAccessibleName(tr("Report"));
    preview_->setFrameShape(QFrame::NoFrame);
    preview_->setOpenLinks(false);
    preview_->setPlaceholderText(tr("Estimating…"));
    // The preview keeps the colors of paper, even with the dark appearance.
    preview_->setPalette(theme::paper());
    const auto saver = [this](const QString& text, const QString& ending) {
        return makeButton(text, this, [=, this] {
            chooseNewFile(this, tr("Save As"), suggestPath(ending), [this](const QString& path) { saveAs(path); });
        });
    };
    QPushButton* html = saver(tr("Save as HT&ML…"), ".html");
    QPushButton* copy = makeButton(tr("&Copy the Methods"), this, [this] {
        QGuiApplication::clipboard()->setText(
            methodsOf(*study(), studyProgress(), estimates_.subject().value_or(mainSubject(*study()))));
        Q_EMIT succeeded(tr("The methods paragraph is copied."));
    });
    arrange(tr("The report opens with the findings. The methods, the design, agreement and every estimate follow. It "
               "leads with the class and the interval that are chosen in step 5."),
            row({html, saver(tr("Save as &PDF…"), ".pdf"), saver(tr("Export the Sample with &Weights…"), ".csv"), copy,
                 Stretch{}}),
            preview_);
    setFocusProxy(html);
}

StepStatus ReportStep::status() const
{
    const bool isSaved = savedSnapshot_.lock() == study()->snapshot() && savedSample_ == study()->sample().name;
    return {isSaved ? tr("Saved") : tr("HTML, PDF and CSV"), isSaved};
}

ReportRequest ReportStep::request() const
{
    return {study()->sample().name, estimates_.subject(), estimates_.groupField(), study()->leadingInterval()};
}

void ReportStep::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ReportStep::refresh()
{
    if (!study())
        return;
    task().start([snapshot = study()->snapshot(), wanted = request()](
                     const Progress& progress) { return illustrate(makeReport(snapshot, wanted, progress)); },
                 [this](const IllustratedText& text) {
                     const int scrolled = preview_->verticalScrollBar()->value();
                     text.fill(*preview_->document());
                     preview_->document()->setDocumentMargin(16);
                     preview_->verticalScrollBar()->setValue(scrolled);
                 },
                 onError());
}

void ReportStep::saveAs(const QString& path)
{
    const bool isSample = path.endsWith(".csv", Qt::CaseInsensitive);
    saving_.start(
        [path, isSample, shown = study(), wanted = request()](const Progress& progress) {
            checkExportPath(*shown->snapshot()->index, path);
            if (isSample)
                exportSample(*shown, path, progress);
            else
                saveReport(makeReport(shown->snapshot(), wanted, progress), path);
            return tr("Wrote %1.").arg(path);
        },
        [this, isSample, shown = study()](const QString& message) {
            if (!isSample) {
                savedSnapshot_ = shown->snapshot();
                savedSample_ = shown->sample().name;
            }
            Q_EMIT succeeded(message);
        },
        onError());
}

} // namespace tiebreak
