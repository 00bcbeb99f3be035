#include "ui/dialogs/hunt_dialog.h"

#include "app/base/atomic_file.h"
#include "app/output/export/export.h"
#include "app/output/report/html.h"
#include "app/output/report/report.h"
#include "app/query/compiler.h"
#include "app/review/setting_commands.h"
#include "ui/common/class_chooser.h"
#include "ui/common/file_chooser.h"
#include "ui/reports/card.h"
#include "widgets/gain_plot.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tiebreak {
namespace {

QSpinBox* makePercentBox()
{
    auto* box = new QSpinBox;
    box->setRange(50, 99);
    box->setSuffix(QLocale().percent());
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return box;
}

} // namespace

HuntDialog::HuntDialog(Session& session, QWidget* parent)
    : FormDialog(tr("Most Likely Next"), tr("&Go"), parent),
      session_(session),
      saving_(nullptr, session.review.pool()),
      class_(new ClassChooser),
      start_(new QLineEdit),
      recall_(makePercentBox()),
      confidence_(makePercentBox()),
      plot_(new GainPlot),
      card_(new Card(
          plot_, [this] { return progress_.asTable(); }, session.source())),
      advice_(TextLabel::paragraph())
{
    const Snapshot& snapshot = *session.snapshot();
    class_->list(snapshot);
    for (const Hunt& stored : snapshot.hunts) {
        if (const std::optional<Subject> subject = subjectOf(snapshot.codebook(), stored.subject);
            subject && stored.query == session.navigator.spec().query)
            class_->choose(*subject);
    }
    if (const auto& running = session.navigator.hunt())
        class_->choose(running->subject);
    start_->setPlaceholderText(tr("Optional: a search whose matches come first until you find a positive"));
    start_->setMinimumWidth(fontMetrics().horizontalAdvance(start_->placeholderText()) + fontMetrics().height());
    advice_->setObjectName("hunt.dialog.advice");
    advice_->setAlignment(Qt::AlignTop);
    auto* introduction =
        TextLabel::paragraph(tr("After each label, the unread records of this view are ranked again, by their "
                                "words and by any teachers’ scores. It never labels a record for you."));
    // A dialog's least height counts a wrapped label as one line, and a small screen gives it no more.
    for (TextLabel* wrapped : {introduction, advice_})
        wrapped->setMinimumHeight(2 * fontMetrics().lineSpacing());
    card_->setMinimumSize(QSize(40, 15) * fontMetrics().height());
    auto* form = new QFormLayout;
    form->addRow(tr("&Look for:"), class_);
    form->addRow(tr("&Start with:"), start_);
    form->addRow(tr("&Find at least:"), recall_);
    form->addRow(tr("With a &confidence of:"), confidence_);
    setContent(column({introduction, form, Grow{card_}, advice_}, 10));
    card_->setHidden(snapshot.hunts.empty());

    report_ = addButton(tr("Save the &Report…"), [this] {
        chooseNewFile(this, tr("Save As"), session_.besideSource("-report.html"),
                      [this](const QString& path) { saveReport(path); });
    });
    report_->setVisible(session.mode() == Mode::Open);
    connect(class_, &QComboBox::currentIndexChanged, this, &HuntDialog::showHunt);
    for (QSpinBox* box : {recall_, confidence_})
        connect(box, &QSpinBox::valueChanged, this, &HuntDialog::measure);
    showHunt();
    class_->setFocus();
}

Hunt HuntDialog::hunt() const
{
    Hunt hunt = huntFor(*session_.snapshot(), class_->subject(), session_.navigator.spec().query);
    hunt.startingSearch = start_->text().trimmed();
    hunt.recall = recall_->value() / 100.0;
    hunt.confidence = confidence_->value() / 100.0;
    return hunt;
}

void HuntDialog::showHunt()
{
    const Hunt stored = huntFor(*session_.snapshot(), class_->subject(), session_.navigator.spec().query);
    start_->setText(stored.startingSearch);
    recall_->setValue(qRound(100 * stored.recall));
    confidence_->setValue(qRound(100 * stored.confidence));
    measure();
}

void HuntDialog::measure()
{
    const ViewPtr view = session_.navigator.view();
    if (!view)
        return;
    measuring_.start([view, snapshot = session_.snapshot(),
                      wanted = hunt()](const Progress&) { return progressOf(*snapshot, wanted, view->selection); },
                     [this](HuntProgress progress) {
                         progress_ = std::move(progress);
                         const QString query = session_.navigator.spec().query;
                         plot_->setData({progress_.reading.finds, progress_.reading.read,
                                         tr("Records read in the queue’s order"), tr("Positives found")});
                         card_->setTitle(class_->currentText(), progress_.describeCounts());
                         card_->setCaption(tr("The curators’ labels · %1 · n = %2")
                                               .arg(query.isEmpty() ? tr("all records") : query,
                                                    formatCount(progress_.reading.read)));
                         advice_->show(progress_.advice.text(),
                                       progress_.mayStop ? theme::Tone::Good : theme::Tone::Plain);
                         report_->setEnabled(progress_.reading.read > 0);
                     },
                     [this](const Error& error) { advice_->show(error.text(), theme::Tone::Danger); });
}

void HuntDialog::saveReport(const QString& path)
{
    if (session_.review.isWritable())
        session_.review.submit(SaveHunt{hunt()});
    saving_.start(
        [path, review = session_.review.review()](const Progress& progress) {
            checkExportPath(*review->snapshot()->index, path);
            writeWholeFile(path, toHtml(makeReport(review->snapshot(), {}, progress)));
            return tr("Wrote %1.").arg(path);
        },
        [this](const QString& message) { advice_->show(message, theme::Tone::Good); },
        [this](const Error& error) { advice_->show(error.text(), theme::Tone::Danger); });
}

/// Closing would cancel a report that is being written, so the dialog stays until that has ended.
void HuntDialog::done(int result)
{
    if (saving_.isRunning())
        connect(
            &saving_, &Task::runningChanged, this, [this, result] { FormDialog::done(result); },
            Qt::SingleShotConnection);
    else
        FormDialog::done(result);
}

void HuntDialog::accept()
{
    try {
        compileQuery(session_.snapshot(), hunt().startingSearch);
    } catch (const UsageError& error) {
        advice_->show(error.text(), theme::Tone::Danger);
        start_->setFocus();
        return;
    }
    const ViewSpec spec{session_.navigator.spec().query, huntSort(session_.codebook(), class_->subject())};
    const auto enter = [spec, navigator = &session_.navigator](bool) {
        if (navigator->spec() != spec || !navigator->hunt() || navigator->hunt()->progress.reading.read == 0)
            navigator->setSpec(spec, Navigator::Landing::FirstRow);
    };
    if (session_.review.isWritable())
        session_.review.submit(SaveHunt{hunt()}, enter);
    else
        enter(false);
    FormDialog::accept();
}

} // namespace tiebreak
