#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QObject>

class QToolButton;

namespace tiebreak {

class TeamNotices;
class TeamPage;

/// Makes a workspace's parts for teamwork, and joins them to each other and to the Team menu.
class TeamActions : public QObject {
    Q_OBJECT

public:
    TeamActions(Session& session, const Menus& menus, QWidget* workspace);

    /// The caller must put these three in a layout. The page is null in a preview, and in every mode but Mode::Open.
    TeamNotices* notices() const { return notices_; }
    QToolButton* statusButton() const { return status_; }
    TeamPage* page() const { return page_; }

Q_SIGNALS:
    void pageRequested();
    void informed(const QString& message);
    /// `then` is to be called once the curator has given their name.
    void nameRequested(const std::function<void()>& then);
    void modeRequested(tiebreak::Mode mode, const tiebreak::ViewSpec& view);

private:
    void connectToTeam();
    void enterQueue(const Assignment& assignment);
    void enterNewQueue();
    void showStatus();

    Session& session_;
    QWidget* workspace_;
    TeamNotices* notices_;
    QToolButton* status_;
    TeamPage* page_ = nullptr;
    QAction* syncNow_;
};

/// Returns the curator's latest assignment, if they have not been taken to it on this computer yet, and notes that they
/// now have been.
std::optional<Assignment> takeNewAssignment(const Session& session);

} // namespace tiebreak
