#include "ui/team/team_page.h"

#include "app/analysis/team/work_lists.h"
#include "app/base/text.h"
#include "app/output/export/export.h"
#include "ui/common/file_chooser.h"
#include "ui/common/question_box.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "ui/team/assign_dialog.h"
#include "ui/team/move_dialog.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QPushButton>

namespace tiebreak {

TeamPage::TeamPage(Session& session)
    : TabPage(session),
      server_(TextLabel::paragraph()),
      assignments_(new QComboBox),
      packs_(new QMenu(this)),
      summary_(TextLabel::paragraph()),
      coders_(new ReportView),
      agreement_(new ReportView),
      differences_(new ReportView)
{
    server_->setObjectName("team.server");
    summary_->setObjectName("team.summary");
    setLayout(column(
        {column({makeServerRow(), makeActions(), summary_}, 8, {8, 4, 8, 0}), Grow{makeFigures(), 100}, Stretch{}}, 8));
    connect(assignments_, &QComboBox::textActivated, this, &TeamPage::choose);
    connect(packs_, &QMenu::aboutToShow, this, &TeamPage::listPacks);
    connect(&session.team, &TeamConnection::stateChanged, this, &TeamPage::showServer);
    connect(&session.review, &LiveReview::stateChanged, this, [this](const Change& change) {
        if (change.movesFigures() || change.touches(Change::Aspect::Assignments))
            refresh();
    });
    showServer();
    showProgress(nullptr);
}

QLayout* TeamPage::makeServerRow()
{
    connect_ = makeEditButton(tr("&Connect…"), [this] { Q_EMIT connectRequested(); });
    leave_ = makeEditButton(tr("&Stop Sharing…"), [this] { offerToLeave(); });
    return row({TextLabel::heading(tr("Team"), 1.3), 8, Grow{server_}, connect_, leave_});
}

QLayout* TeamPage::makeActions()
{
    QPushButton* assignButton = makeEditButton(tr("&Assign Records…"), [this] { assign(); });
    setFocusProxy(assignButton);
    auto* pack = new QPushButton(tr("Export a &Pack"));
    pack->setMenu(packs_);
    move_ = makeEditButton(tr("Move &Work…"), [this] { (new MoveDialog(session().review, *team_, this))->open(); });
    adjudicate_ = makeEditButton(tr("A&djudicate…"), [this] {
        Q_EMIT adjudicationRequested({queryOf(team_->assignment) + ' ' + adjudicationQuery});
    });
    assignments_->setAccessibleName(tr("Assignment"));
    assignments_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    ofAssignment_ = holding(
        row({12, assignments_, move_, pack, makeEditButton(tr("&Merge Labels…"), [this] { Q_EMIT mergeRequested(); }),
             adjudicate_, makeEditButton(tr("&Remove…"), [this] { offerToRemove(); })}));
    return row({assignButton, ofAssignment_, Stretch{}});
}

QWidget* TeamPage::makeFigures()
{
    const auto card = [this](ReportView* table, const QString& name, const QString& title, const QString& placeholder) {
        table->setObjectName(name);
        table->setPlaceholder(placeholder);
        connect(table, &ReportView::queryChosen, this, &TeamPage::recordsRequested);
        auto* made = new Card(table, session().source());
        made->setTitle(title);
        return made;
    };
    Card* differences =
        card(differences_, "team.differences", tr("Where the coders differ"), tr("They differ on no record so far."));
    QWidget* comparison = holding(row(
        {Grow{card(agreement_, "team.agreement", tr("Agreement so far"), tr("No record has two coders’ labels yet.")),
              3},
         Grow{differences, 2}}));
    return figures_ = holding(column({Grow{card(coders_, "team.coders", tr("Coders"), {}), 2}, Grow{comparison, 3}}));
}

void TeamPage::showServer()
{
    using State = TeamConnection::State;
    const TeamConnection& team = session().team;
    if (const std::optional<TeamLink>& link = team.link())
        server_->show(tr("Shared as “%1” through %2").arg(link->review.name, link->address),
                      team.state() == State::UpToDate ? theme::Tone::Good : theme::Tone::Muted);
    else
        server_->show(tr("Without a server, coders take turns here or work from packs. With one, everyone’s labels "
                         "arrive within seconds."),
                      theme::Tone::Muted);
    connect_->setHidden(team.state() == State::UpToDate);
    leave_->setHidden(team.state() == State::Alone);
}

void TeamPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void TeamPage::refresh()
{
    if (counting_.postponeIfRunning() || !isVisible())
        return;
    const SnapshotPtr snapshot = session().review.snapshot();
    if (snapshot->assignments.empty())
        return showProgress(nullptr);
    const auto named = std::ranges::find(snapshot->assignments, chosen_, &Assignment::name);
    counting_.start(
        [snapshot, assignment = named == snapshot->assignments.end() ? snapshot->assignments.back() : *named](
            const Progress& progress) { return std::make_shared<const TeamProgress>(snapshot, assignment, progress); },
        [this](std::shared_ptr<const TeamProgress> team) { showProgress(std::move(team)); }, onError());
}

void TeamPage::showProgress(std::shared_ptr<const TeamProgress> team)
{
    team_ = std::move(team);
    ofAssignment_->setHidden(!team_);
    figures_->setHidden(!team_);
    if (!team_) {
        summary_->setText(tr("Nothing is assigned yet. Name the coders, and deal a search or a sample among them. A "
                             "small pilot, in which everyone codes everything, shows where the codebook is unclear."));
        return;
    }
    const std::vector<Assignment>& all = session().review.snapshot()->assignments;
    bool isListed = assignments_->count() == std::ssize(all);
    for (int at = 0; isListed && at < assignments_->count(); ++at)
        isListed = assignments_->itemText(at) == all[at].name;
    if (!isListed) {
        assignments_->clear();
        for (const Assignment& assignment : all)
            assignments_->addItem(assignment.name);
    }
    assignments_->setCurrentText(team_->assignment.name);
    summary_->setText(team_->summary());
    coders_->setTable(team_->codersTable());
    agreement_->setTable(team_->agreement);
    differences_->setTable(team_->differences, 1);
    move_->setEnabled(session().review.isWritable() && !team_->isFinished());
    adjudicate_->setEnabled(session().review.isWritable() && team_->disputed > 0);
}

void TeamPage::choose(const QString& assignment)
{
    chosen_ = assignment;
    refresh();
}

void TeamPage::assign()
{
    auto* dialog = new AssignDialog(session(), this);
    connect(dialog, &AssignDialog::assigned, this, &TeamPage::choose);
    dialog->open();
}

void TeamPage::listPacks()
{
    const QFileInfo source(session().source());
    packs_->clear();
    if (!team_)
        return;
    for (const auto& [heading, suffix] : {std::pair(tr("As an Excel workbook, for %1…"), "xlsx"),
                                          std::pair(tr("To open in Tiebreak, for %1…"), "jsonl")}) {
        packs_->addSeparator();
        for (const TeamProgress::Coder& coder : team_->coders) {
            const QString name = QString("%1-%2-%3.%4")
                                     .arg(source.baseName(), team_->assignment.name,
                                          toQString(coder.name).replace('/', '-'), QString::fromLatin1(suffix));
            packs_
                ->addAction(withoutMnemonics(heading.arg(toQString(coder.name))), this,
                            [this, coder = coder.name, path = source.dir().filePath(name)] {
                                chooseNewFile(this, tr("Export a Blind Pack"), path,
                                              [=, this](const QString& chosen) { exportPack(coder, chosen); });
                            })
                ->setEnabled(coder.done < coder.assigned || coder.toRecheck > 0);
        }
    }
}

void TeamPage::exportPack(const std::string& coder, const QString& path)
{
    const ExportRequest request{.path = path,
                                .format = formatOfPath(path).value_or(ExportFormat::JsonLines),
                                .isBlind = true,
                                .view = ViewSpec{queryOf(team_->assignment, coder)},
                                .coder = toQString(coder)};
    packing_.start(
        [=, review = session().review.review(), shown = session().review.snapshot(),
         assignment = team_->assignment](const Progress& progress) {
            return exportFromReview(*review, *shown, rowsLeftFor(*shown, assignment, coder), request, progress);
        },
        [this, request](const ExportCounts& counts) { Q_EMIT succeeded(describePack(counts, request)); }, onError());
}

void TeamPage::offerToLeave()
{
    ask(this, tr("Stop sharing this copy?"),
        tr("All labels stay, here and on the server. Your later changes are not sent until you connect again."),
        {{tr("&Stop Sharing"), [this] { session().review.submit(LeaveTeam()); }}, {tr("Cancel"), [] {}}});
}

void TeamPage::offerToRemove()
{
    const QString name = team_->assignment.name;
    ask(this, tr("Remove the assignment “%1”?").arg(name), tr("Its coders lose their queues. Their labels stay."),
        {{tr("&Remove"), [this, name] { session().review.submit(RemoveAssignment{name}); }}, {tr("Cancel"), [] {}}});
}

} // namespace tiebreak
