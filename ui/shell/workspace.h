#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QTimer>
#include <QWidget>

class QStackedWidget;
class QToolButton;

namespace tiebreak {

class AuditPage;
class FileActions;
class FindBar;
class ModeBar;
class Notices;
class ReviewPage;
class SavePrompts;
class ScreeningPage;
class Segments;
class StatusLine;
class TabPage;
class TeamActions;

/// One open source in one mode: places the panes, and connects them to its session.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// The pages are in the order of their tabs, and Team has no tab. A screening review shows the Screening tab
    /// instead of the Audit tab.
    enum class Page : std::uint8_t { Screening, Review, Disagreement, Audit, Evaluation, Team };

    Workspace(std::shared_ptr<Session> session, const Menus& menus);
    ~Workspace() override;

    Session& session() { return *session_; }
    const std::shared_ptr<Session>& sharedSession() const { return session_; }
    Notices& notices() { return *notices_; }
    StatusLine& status() { return *status_; }

    /// Shows where the curator left off in this mode.
    void resume();
    /// Shows the Audit tab, at the step whose button starts `mode`.
    void showAudit(Mode mode);
    /// The page in view, and the step of the Audit tab.
    using Spot = std::pair<Page, std::size_t>;
    Spot spot() const;
    void showSpot(Spot spot);
    void showPage(Page page);
    /// Shows the Screening tab if this is a screening review, at that stage or else at the first step that is
    /// unfinished.
    void showScreening(std::optional<Stage> stage);
    /// Takes dropped files as PDFs or searches. Returns false if this is not a screening review.
    bool takeDropped(const QStringList& paths);
    void rememberPlace();
    /// Stores pending changes, asks about unwritten labels, and calls `then` unless the curator cancels.
    void finish(const std::function<void()>& then, bool willReopen);

Q_SIGNALS:
    void curatorNamed();
    /// Emitted when amendments wait to be put in force, and the panes may be rebuilt for that.
    void codebookAmended();
    void openRequested(const QString& source, const tiebreak::CodebookRequest& codebook, const QString& notice);
    /// Emitted when the source has been copied, and the copy should be opened in its place.
    void movedTo(const QString& source);
    /// Emitted once pending changes are stored, so that the panes can be rebuilt for the new mode.
    void modeChosen(tiebreak::Mode mode, const tiebreak::ViewSpec& view);

private:
    void addActions();
    void connectPanes();

    // These functions are in workspace_pages.cpp.
    void addPage(Page page, QWidget* widget);
    void addTabPage(Page page, TabPage* widget);
    QAction* addTabAction(Page page, const ActionSpec& spec);
    /// Adds the pages that show predictions or other people's labels, which the other modes hide.
    void addOpenModePages();
    void addScreeningPage();
    void addDisagreementPage();
    void addAuditPage();
    void addEvaluationPage();
    void addMerging();
    void connectTeam();

    void showRecords(const QString& query);
    void changeMode(Mode mode, const ViewSpec& view);
    void askNameAndChangeMode(Mode mode, const ViewSpec& view);
    void askForName(const QString& heading, const std::function<void()>& then,
                    const std::optional<QString>& suggestion = {});
    void takeName(const QString& name);
    void showCurator();

    std::shared_ptr<Session> session_;
    Menus menus_;
    /// The queries before and after the last click on a figure.
    std::optional<std::pair<QString, QString>> lastClick_;
    QTimer placeTimer_;
    SavePrompts* prompts_;
    FileActions* fileActions_;
    QToolButton* curator_;
    Notices* notices_;
    ReviewPage* reviewPage_;
    FindBar* findBar_;
    ModeBar* modeBar_;
    Segments* tabs_;
    QStackedWidget* pages_;
    std::map<Page, QWidget*> widgets_;
    Page page_ = Page::Review;
    StatusLine* status_;
    TeamActions* team_;
    /// Null in every mode but Mode::Open.
    AuditPage* auditPage_ = nullptr;
    /// Null in a preview, and in every mode but Mode::Open.
    ScreeningPage* screeningPage_ = nullptr;
};

} // namespace tiebreak
