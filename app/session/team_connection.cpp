#include "app/session/team_connection.h"

#include "app/base/pool.h"

#include <QCoreApplication>
#include <QHash>

#include <condition_variable>

namespace tiebreak {
namespace {

QHash<QString, DatabaseAddress>& addressesWithSecrets()
{
    static QHash<QString, DatabaseAddress> addresses;
    return addresses;
}

} // namespace

/// Guards the sync thread's access to the review, so that closing waits for a local step but never for the network.
struct TeamConnection::Gate {
    std::mutex mutex;
    Review* review = nullptr;
};

/// Syncs again and again on one thread, which owns the connection.
class TeamConnection::Loop {
public:
    /// Each report is a state with its text: the failure when offline, and otherwise any notices.
    using Reports = std::vector<std::pair<State, QString>>;

    explicit Loop(TeamConnection* owner) : owner_(owner) {}

    void run(const QString& source, const TeamLink& link, const std::optional<DatabaseAddress>& known,
             const ReviewAccess& access)
    {
        using namespace std::chrono_literals;
        const Progress progress([this] { return isStopped(); }, {});
        std::optional<TeamDatabase> database;
        for (int failures = 0; !isStopped();) {
            try {
                if (!database && !readBookmark(source, link))
                    return report(State::NotAsked, {});
                if (!database)
                    database.emplace(known ? *known : DatabaseAddress(link.address), progress);
                report(State::UpToDate, asLines(syncWithTeam(access, *database, link, progress).notices).text());
                failures = 0;
            } catch (const std::exception& error) {
                // An open connection may only have gone stale, so it is reopened once before a failure is reported.
                const bool wasConnected = database.has_value();
                database.reset();
                if (failures++ == 0 && wasConnected)
                    continue;
                report(State::Offline, QString::fromUtf8(error.what()));
            }
            pause(failures == 0 ? 2s : std::min(15s, failures * 2s));
        }
    }

    Reports takeReports()
    {
        const std::scoped_lock lock(mutex_);
        return std::exchange(reports_, {});
    }

    void wake()
    {
        const std::scoped_lock lock(mutex_);
        isWoken_ = true;
        changed_.notify_one();
    }

    void stop()
    {
        const std::scoped_lock lock(mutex_);
        owner_ = nullptr;
        changed_.notify_one();
    }

private:
    bool isStopped()
    {
        const std::scoped_lock lock(mutex_);
        return owner_ == nullptr;
    }

    void pause(std::chrono::seconds longest)
    {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, longest, [this] { return isWoken_ || !owner_; });
        isWoken_ = false;
    }

    void report(State state, const QString& text)
    {
        const std::scoped_lock lock(mutex_);
        reports_.emplace_back(state, text);
        if (owner_)
            Q_EMIT owner_->reported(QPrivateSignal{});
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    TeamConnection* owner_;
    bool isWoken_ = false;
    Reports reports_;
};

TeamConnection::TeamConnection(LiveReview& review, QObject* parent)
    : QObject(parent), review_(review), gate_(std::make_shared<Gate>())
{
    gate_->review = review.review().get();
    const auto takeReports = [this] {
        for (const auto& [state, text] : loop_ ? loop_->takeReports() : Loop::Reports())
            takeReport(state, text);
        review_.catchUp();
    };
    connect(this, &TeamConnection::reported, this, takeReports, Qt::QueuedConnection);
    connect(&review, &LiveReview::stateChanged, this, [this](const Change& change) {
        followReview();
        if (state_ == State::UpToDate && change.touches(~(Change::Aspect::Drafts | Change::Aspect::Source)))
            syncNow();
    });
    followReview();
}

TeamConnection::~TeamConnection()
{
    if (loop_)
        loop_->stop();
    const std::scoped_lock lock(gate_->mutex);
    gate_->review = nullptr;
}

QThreadPool& TeamConnection::pool()
{
    static QThreadPool* const pool = [] {
        // A canceled attempt keeps its thread until it times out.
        constexpr int mostThreads = 32;
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(mostThreads);
        qAddPostRoutine([] { TeamConnection::pool().waitForDone(); });
        return created;
    }();
    return *pool;
}

ReviewAccess TeamConnection::access() const
{
    return [gate = gate_](const std::function<void(Review&)>& work) {
        const std::scoped_lock lock(gate->mutex);
        if (!gate->review)
            throw Canceled();
        work(*gate->review);
    };
}

void TeamConnection::resume(const DatabaseAddress& address)
{
    addressesWithSecrets().insert(address.toString(), address);
    review_.catchUp();
    restart();
}

void TeamConnection::syncNow()
{
    if (loop_)
        loop_->wake();
}

void TeamConnection::followReview()
{
    const std::optional<TeamLink> link =
        review_.isWritable() ? teamLinkIn(*review_.unblinded().settings) : std::nullopt;
    if (std::exchange(link_, link) != link)
        restart();
}

void TeamConnection::restart()
{
    if (loop_)
        std::exchange(loop_, nullptr)->stop();
    if (link_) {
        const auto known = addressesWithSecrets().constFind(link_->address);
        loop_ = std::make_shared<Loop>(this);
        startOn(pool(), [loop = loop_, source = review_.review()->source(), link = *link_, access = access(),
                         address = known == addressesWithSecrets().cend() ? std::nullopt : std::optional(*known)] {
            loop->run(source, link, address, access);
        });
    }
    state_ = link_ ? State::Connecting : State::Alone;
    failure_.clear();
    Q_EMIT stateChanged();
}

void TeamConnection::takeReport(State state, const QString& text)
{
    const QString failure = state == State::Offline ? text : QString();
    if (state != state_ || failure != failure_) {
        state_ = state;
        failure_ = failure;
        Q_EMIT stateChanged();
    }
    if (state == State::UpToDate && !text.isEmpty())
        Q_EMIT noticed(text);
}

} // namespace tiebreak
