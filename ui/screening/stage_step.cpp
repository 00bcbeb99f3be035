#include "ui/screening/stage_step.h"

#include "app/base/text.h"
#include "app/screening/pdf_matching.h"
#include "ui/common/file_chooser.h"
#include "ui/common/name_dialog.h"
#include "ui/reports/report_view.h"
#include "ui/screening/start_dialog.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/push_button.h"
#include "widgets/text_label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>

namespace tiebreak {

StageStep::StageStep(Session& session, Stage stage)
    : ScreeningStep(session),
      stage_(stage),
      perRecord_(new QComboBox),
      screeners_(column({}, 4)),
      agreement_(TextLabel::paragraph({}, theme::Tone::Muted)),
      adjudicate_(makeEditButton({}, [this] { Q_EMIT adjudicationRequested(toAdjudicate_); })),
      counts_(new ReportView),
      changing_(session.review)
{
    setObjectName("screening." + toQString(keyOf(stage)));
    counts_->setObjectName(objectName() + ".counts");
    counts_->setAccessibleName(describe(stage));
    connect(counts_, &ReportView::queryChosen, this, &ScreeningStep::recordsRequested);
    QWidget* work = holding(column({screeners_, row({adjudicate_, Stretch{}}), agreement_, counts_, Stretch{}}, 8));
    work->setFixedWidth(26 * fontMetrics().height());
    arrange(stage == Stage::Abstract ? tr("Each screener decides without seeing the others’ decisions. Include and "
                                          "Maybe both lead on to the full text.")
                                     : tr("An exclusion needs its main reason. Two screeners who exclude for different "
                                          "reasons are in conflict."),
            makeSettings(),
            holding(row({work, stage == Stage::FullText ? LayoutItem(Grow{makeReports()}) : Stretch{}}, 16)));
}

QLayout* StageStep::makeSettings()
{
    perRecord_->addItems({tr("one screener"), tr("two screeners")});
    perRecord_->setEnabled(session().review.isWritable());
    connect(perRecord_, &QComboBox::activated, this, [this](int choice) {
        StageSetup setup = setupOf(*session().review.snapshot(), stage_);
        setup.perRecord = choice + 1;
        store(setup);
    });
    return row({labeled(tr("Each &record has"), perRecord_),
                makeEditButton(tr("&Screeners…"), [this] { askForScreeners(); }),
                makeButton(tr("&Team and Packs…"), this, [this] { Q_EMIT teamRequested(); }), Stretch{}});
}

QWidget* StageStep::makeReports()
{
    reports_ = makeTable("screening.reports", tr("No record has reached this stage yet."));
    pdfs_ = new TextLabel;
    pdfs_->setMinimumWidth(1);
    QPushButton* match = makeEditButton(tr("Match &PDFs from a Folder…"), [this] {
        chooseFolder(this, tr("A Folder of PDFs"), {}, [this](const QString& folder) { matchPdfsIn({folder}); });
    });
    return holding(column({row({match, Grow{pdfs_}}), Grow{reports_}}, 8));
}

void StageStep::matchPdfsIn(const QStringList& paths)
{
    changing_.change([paths](Review& review, const Progress& progress) { return matchPdfs(review, paths, progress); },
                     [this](const PdfMatches& matches) { Q_EMIT informed(matches.summary()); }, onError());
}

StepStatus StageStep::showState(const ScreeningStatePtr& state)
{
    using enum Standing;
    const Flow& flow = state->flow.value();
    const StageProgress& progress = state->stages.at(stage_);
    const bool isFirst = stage_ == Stage::Abstract;
    const FlowCount& waiting = flow[isFirst ? ToScreen : ToAssess];
    const FlowCount& conflicts = flow[isFirst ? ScreeningConflict : AssessmentConflict];
    ReportTable counts{{tr("Stage"), tr("Records")}};
    for (const FlowCount& line :
         isFirst ? std::vector{waiting, conflicts, flow[ScreenedOut], flow.sought}
                 : std::vector{waiting, conflicts, flow[NotRetrieved], flow[Excluded], flow[Included]})
        counts.rows.push_back(
            {ReportCell::ofText(line.label, line.query), ReportCell::ofCount(line.count, line.query)});
    counts_->setTable(counts);
    counts_->setMaximumHeight(counts_->horizontalHeader()->sizeHint().height() + counts_->verticalHeader()->length() +
                              4);
    perRecord_->setCurrentIndex(static_cast<int>(progress.setup.perRecord) - 1);
    showScreeners(progress);
    agreement_->setText(progress.describeAgreement());
    showConflicts(conflicts.count, progress.adjudicated);
    if (reports_) {
        reports_->setTable(state->reports, 1);
        pdfs_->setText(tr("With a PDF: %L1 of %L2").arg(state->withPdf).arg(flow.sought.count));
    }
    if (waiting.count > 0)
        return {tr("%Ln to do", nullptr, static_cast<int>(waiting.count))};
    if (conflicts.count > 0)
        return {tr("%Ln conflict(s)", nullptr, static_cast<int>(conflicts.count))};
    if (!isFirst && flow.awaiting.count > 0)
        return {flow.sought.count > 0 ? tr("%Ln included so far", nullptr, static_cast<int>(flow[Included].count))
                                      : QString()};
    return {isFirst ? tr("%Ln went on", nullptr, static_cast<int>(flow.sought.count))
                    : tr("%Ln included", nullptr, static_cast<int>(flow[Included].count)),
            true};
}

void StageStep::showConflicts(Count open, Count settled)
{
    const SnapshotPtr snapshot = session().review.snapshot();
    if (open > 0) {
        adjudicate_->setText(tr("Settle %Ln &Conflict(s)…", nullptr, static_cast<int>(open)));
        toAdjudicate_ = conflictsAt(snapshot, stage_);
    } else if (settled > 0) {
        adjudicate_->setText(tr("Revisit %Ln Settled &Conflict(s)…", nullptr, static_cast<int>(settled)));
        toAdjudicate_ = settledAt(snapshot, stage_);
    } else {
        adjudicate_->setText(tr("No &Conflicts"));
    }
    adjudicate_->setEnabled(open + settled > 0 && session().review.isWritable());
}

void StageStep::showScreeners(const StageProgress& progress)
{
    if (std::exchange(listed_, progress.setup.screeners) != progress.setup.screeners) {
        for (const auto& [button, text] : std::exchange(lines_, {}))
            delete button->parentWidget();
        for (const std::string& name : listed_) {
            const auto& [button, text] = lines_.emplace_back(
                makeEditButton(tr("Screen as %1").arg(withoutMnemonics(elided(toQString(name), 20))),
                               [this, name] { screenAs(name); }),
                new TextLabel);
            button->setMinimumWidth(11 * fontMetrics().height());
            screeners_->addWidget(holding(row({button, Grow{text}}, 10)));
        }
    }
    for (std::size_t at = 0; at < lines_.size(); ++at) {
        const auto& [name, done, left] = progress.screeners.at(at);
        lines_[at].first->setEnabled(session().review.isWritable() && done + left > 0);
        lines_[at].second->show(tr("%L1 done, %L2 left").arg(done).arg(left),
                                left == 0 && done > 0 ? theme::Tone::Good : theme::Tone::Plain);
    }
}

void StageStep::screenAs(const std::string& screener)
{
    Q_EMIT screeningRequested(toQString(screener), queueAt(*session().review.snapshot(), stage_, screener));
}

void StageStep::askForScreeners()
{
    QStringList names;
    std::ranges::transform(listed_, std::back_inserter(names), toQString);
    const NameRequest request{
        tr("Who screens at this stage?"),
        tr("Put commas between the names. Every decision stays, also those of someone who leaves."), names.join(", "),
        [](const QString& typed) { return screenersIn(typed).empty() ? tr("Type a name.") : QString(); }};
    askName(request, this, [this](const QString& typed) {
        const std::vector<std::string> screeners = screenersIn(typed);
        store({stage_, screeners, screeners.size() == 1 ? 1 : setupOf(*session().review.snapshot(), stage_).perRecord});
    });
}

void StageStep::store(const StageSetup& setup)
{
    perRecord_->setCurrentIndex(static_cast<int>(setupOf(*session().review.snapshot(), stage_).perRecord) - 1);
    changing_.change(
        [setup](Review& review, const Progress& progress) {
            review.submit(SetScreeners{setup});
            review.submit(DealStages(), progress);
        },
        [] {}, onError());
}

} // namespace tiebreak
