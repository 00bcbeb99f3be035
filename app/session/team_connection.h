#pragma once

#include "app/remote/postgres/team_sync.h"
#include "app/session/live_review.h"

namespace tiebreak {

/// Keeps a shared review in step with its team while it is open. Labeling never waits for it.
class TeamConnection : public QObject {
    Q_OBJECT

public:
    /// NotAsked means that the review is shared, but this user has not connected it on this computer.
    enum class State : std::uint8_t { Alone, NotAsked, Connecting, UpToDate, Offline };

    explicit TeamConnection(LiveReview& review, QObject* parent = nullptr);
    ~TeamConnection() override;

    /// Work that waits for the network runs here, where it holds up nothing else.
    static QThreadPool& pool();

    State state() const { return state_; }
    const std::optional<TeamLink>& link() const { return link_; }
    /// The reason for State::Offline. Empty in any other state.
    const QString& failure() const { return failure_; }
    /// Returns a way to reach the review from another thread. It throws Canceled once this object is destroyed.
    ReviewAccess access() const;

    /// Starts again after a join. The password is kept in memory until the program ends.
    void resume(const DatabaseAddress& address);
    void syncNow();

Q_SIGNALS:
    void stateChanged();
    void noticed(const QString& message);
    void reported(QPrivateSignal);

private:
    struct Gate;
    class Loop;

    void followReview();
    void restart();
    void takeReport(State state, const QString& text);

    LiveReview& review_;
    std::shared_ptr<Gate> gate_;
    std::shared_ptr<Loop> loop_;
    std::optional<TeamLink> link_;
    State state_ = State::Alone;
    QString failure_;
};

} // namespace tiebreak
