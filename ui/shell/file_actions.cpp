#include "ui/shell/file_actions.h"

#include "app/output/report/report.h"
#include "app/review/amend_commands.h"
#include "ui/codebook/codebook_dialog.h"
#include "ui/common/file_chooser.h"
#include "ui/common/preferences.h"
#include "ui/common/question_box.h"
#include "ui/dialogs/backups_dialog.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/problems_dialog.h"
#include "ui/reports/report_file.h"
#include "ui/shell/added_file_actions.h"

#include <QDir>
#include <QPointer>

#include <numeric>

namespace tiebreak {

FileActions::FileActions(Session& session, const Menus& menus, const std::function<Rows()>& selectedRows,
                         QWidget* parent)
    : QObject(parent), session_(session), parent_(parent)
{
    const auto add = [&](const ActionSpec& spec, bool isEnabled, const std::function<void()>& run) {
        addAction(menus.source, this, spec, run)->setEnabled(isEnabled);
    };
    // These actions would reveal what the other modes hide, and they need the whole source.
    const bool isWhole = !session.isPreview() && session.mode() == Mode::Open;
    add({"file.save", tr("Write Labels into the &Source"), QKeySequence::Save}, session.review.isWritable(),
        [this] { save(); });
    add({"file.export", tr("&Export…"), tr("Ctrl+E")}, isWhole, [=, this] { exportRecords(selectedRows()); });
    add({"file.report", tr("Save a Repor&t…")}, isWhole, [this] { saveReportOn({}); });
    auto* addedFiles = new AddedFileActions(session, adding_, parent, this);
    addedFiles->addTo(menus.source, isWhole && session.review.isWritable());
    connect(addedFiles, &AddedFileActions::failed, this, &FileActions::failed);
    connect(addedFiles, &AddedFileActions::openRequested, this, &FileActions::openRequested);
    add({"file.codebook", tr("Code&book…")}, isWhole && session.review.isWritable(), [this] { editCodebook(); });

    add({"file.backups", tr("Bac&kups…")}, isWhole && session.review.isWritable(), [this] {
        auto* dialog = new BackupsDialog(session_.review, parent_);
        connect(dialog, &BackupsDialog::restored, this, &FileActions::succeeded);
        dialog->open();
    });
    add({"file.problems", tr("&Problems…")}, session.mode() == Mode::Open, [this] { showProblems(session_, parent_); });
}

void FileActions::save()
{
    if (session_.writeBack.state() != WriteBackScheduler::State::KeptApart) {
        session_.writeBack.save();
        return;
    }
    const QString reviewFile = QFileInfo(session_.review.state().notes->reviewPath).fileName();
    // A copy would hold the predictions and labels that this mode hides.
    if (session_.mode() != Mode::Open) {
        tell(parent_, tr("There is nothing to save"),
             tr("Your labels are safe in %1. A copy of the records can be saved only when everything is shown.")
                 .arg(reviewFile));
        return;
    }
    const auto saveCopy = [this](const QString& path) {
        auto rows = std::make_shared<Rows>(session_.snapshot()->index->rowCount());
        std::iota(rows->begin(), rows->end(), 0);
        startExport(session_.snapshot(), rows, {path});
    };
    ask(parent_, tr("Save a copy with the labels?"),
        tr("A file of this kind is never changed. Your labels are safe in %1, and you need not save.\n\nA copy as JSON "
           "Lines can hold "
           "them too, as “direct_labels”. For CSV or RIS, use Export.")
            .arg(reviewFile),
        {{tr("&Save a Copy…"),
          [=, this] { chooseNewFile(parent_, tr("Save a Copy"), session_.besideSource("-labeled.jsonl"), saveCopy); }},
         {tr("Cancel"), [] {}}});
}

void FileActions::exportRecords(Rows selected)
{
    auto* dialog = new ExportDialog(session_, std::move(selected), parent_);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { startExport(dialog->snapshot(), dialog->rows(), dialog->request()); });
    dialog->open();
}

void FileActions::startExport(const SnapshotPtr& shown, std::shared_ptr<const Rows> rows, const ExportRequest& request)
{
    writing_.start(
        [=, review = session_.review.review(), rows = std::move(rows)](const Progress& progress) {
            return exportFromReview(*review, *shown, *rows, request, progress);
        },
        [this](const ExportCounts& counts) { Q_EMIT succeeded(describe(counts)); },
        [this](const Error& error) { Q_EMIT failed(tr("The export failed. %1").arg(error.text())); });
}

void FileActions::saveReportOn(std::optional<Subject> evaluated)
{
    chooseNewFile(parent_, tr("Save a Report as PDF or HTML"), session_.besideSource("-report.pdf"),
                  [this, evaluated](const QString& path) {
                      const ReportRequest request{.interval = preferences::leadingInterval(), .evaluated = evaluated};
                      writing_.start(
                          [path, request, snapshot = session_.snapshot()](const Progress& progress) {
                              checkExportPath(*snapshot->index, path);
                              saveReport(makeReport(snapshot, request, progress), path);
                              return tr("Wrote %1.").arg(path);
                          },
                          [this](const QString& message) { Q_EMIT succeeded(message); },
                          [this](const Error& error) { Q_EMIT failed(error.text()); });
                  });
}

void FileActions::editCodebook()
{
    auto* dialog = new CodebookDialog(session_.source(), session_.review.state(), parent_);
    connect(&session_.review, &LiveReview::stateChanged, dialog,
            [this, dialog] { dialog->followLabels(session_.review.snapshot()); });
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const CodebookRequest request{.text = dialog->codebook(), .reading = dialog->reading()};
        const bool needsReading = request.text != session_.review.state().unamended->text ||
                                  request.reading != session_.snapshot()->index->reading();
        parent_->setFocus();
        session_.review.submit(AmendCodebook{dialog->amendments(), session_.labeler.curator()},
                               [=, self = QPointer(this)](bool isStored) {
                                   if (self && isStored && needsReading)
                                       Q_EMIT self->openRequested(self->session_.source(), request, {});
                               });
    });
    dialog->open();
}

} // namespace tiebreak
