#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QTimer>
#include <QWidget>

class QStackedWidget;
class QToolButton;

namespace tiebreak {

class AuditPage;
class DisagreementPage;
class FileActions;
class FindBar;
class ModeBar;
class Notices;
class ReviewPage;
class SavePrompts;
class Segments;
class StatusLine;

/// One open source in one mode: places the panes, and connects them to its session.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(std::shared_ptr<Session> session, const Menus& menus);
    ~Workspace() override;

    Session& session() { return *session_; }
    const std::shared_ptr<Session>& sharedSession() const { return session_; }
    Notices& notices() { return *notices_; }
    StatusLine& status() { return *status_; }

    /// Shows where the curator left off in this mode.
    void resume();
    /// Shows the Audit tab, at the step that leads into `mode`.
    void showAudit(Mode mode);
    void rememberPlace();
    /// Makes everything safe, asking if need be, and then calls `then`; the curator may cancel instead.
    void finish(const std::function<void()>& then);

Q_SIGNALS:
    void curatorNamed();
    void openRequested(const QString& source, const tiebreak::CodebookRequest& codebook, const QString& notice);
    /// The work goes on in a copy of the source.
    void movedTo(const QString& source);
    /// Nothing is under way, and the panes can be built anew.
    void modeChosen(tiebreak::Mode mode, const tiebreak::ViewSpec& view);

private:
    enum class Page : std::uint8_t { Review, Disagreement, Audit };

    void addActions();
    void connectPanes();
    void addComparingPages();
    void showPage(Page page);
    void showRecords(const QString& query);
    void changeMode(Mode mode, const ViewSpec& view);
    void askForName(const QString& heading, const std::function<void()>& then);
    void showCurator();

    std::shared_ptr<Session> session_;
    Menus menus_;
    /// The query before the last click on a figure, and the one that the click made.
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
    StatusLine* status_;
    /// Only where everything is shown.
    AuditPage* auditPage_ = nullptr;
};

} // namespace tiebreak
