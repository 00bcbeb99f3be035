#pragma once

#include "app/analysis/team/work_lists.h"
#include "app/session/session.h"

#include <QWidget>

class QPushButton;

namespace tiebreak {

class Banner;

/// The banners that tell a curator of their own work and of the server. They tell nothing of anyone else's.
class TeamNotices : public QWidget {
    Q_OBJECT

public:
    explicit TeamNotices(Session& session);

    /// Looks again for the curator's work, as after they have given their name.
    void refresh();
    void goToQueue();
    void goToRechecks();

Q_SIGNALS:
    void connectRequested();
    void nameRequested();
    void informed(const QString& message);
    void queueRequested(const tiebreak::Assignment& assignment);
    void recheckRequested(const tiebreak::ViewSpec& queue, bool isBlind);

private:
    void showWork();
    void showServer();
    void followSeats();

    Session& session_;
    OwnWork work_;
    Banner* server_;
    Banner* nameless_;
    Banner* assigned_;
    Banner* recheck_;
    QPushButton* retry_;
    /// The queue on screen is out of date, because work was moved.
    bool isQueueStale_ = false;
    std::optional<Row> shownAtMove_;
    Task counting_;
};

} // namespace tiebreak
