#include "app/remote/postgres/team_sync.h"

#include "app/base/logging.h"
#include "app/remote/postgres/messages.h"
#include "app/review/store/places.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QUuid>

namespace tiebreak {
namespace {

class Exchange {
public:
    Exchange(const ReviewAccess& review, const TeamDatabase& database, TeamLink link, const Progress& progress)
        : review_(review), database_(database), link_(std::move(link)), progress_(progress)
    {
        review_([&](Review& opened) { source_ = opened.source(); });
    }

    SyncOutcome join()
    {
        link_.review = database_.ensure(link_.review);
        Events all;
        fetchAll([&](Events events) { std::ranges::move(events, std::back_inserter(all)); });
        review_([&](Review& review) { outcome_.received += review.submit(JoinTeam{link_, &all}); });
        writeBookmark(source_, link_, saved_);
        return sendAndSettle();
    }

    SyncOutcome sync()
    {
        reached_ = saved_ = readBookmark(source_, link_).value_or(Bookmark());
        if (!database_.hasTables() || reached_.server == Cursor() || !receive())
            startOver();
        return sendAndSettle();
    }

private:
    /// Returns false if the server has lost events.
    bool fetchAll(const std::function<void(Events)>& take)
    {
        for (bool isLast = false; !isLast;) {
            std::optional<FetchedPage> page = database_.fetch(link_.review, reached_.server, batch_);
            if (!page)
                return false;
            if (page->damagedCount > 0)
                outcome_.notices.push_back(msg::eventsDamaged(page->damagedCount));
            for (const Event& event : page->events)
                onServer_.insert(event.id);
            if (!page->events.empty())
                take(std::move(page->events));
            reached_.server = page->end;
            isLast = page->isLast;
        }
        return true;
    }

    bool receive()
    {
        return fetchAll([&](const Events& events) {
            review_([&](Review& review) { outcome_.received += review.submit(ReceiveEvents{&events}); });
        });
    }

    void startOver()
    {
        if (reached_.server != Cursor())
            outcome_.notices.push_back(msg::serverLostChanges());
        reached_ = {};
        onServer_.clear();
        batch_ = newBatch();
        if (database_.ensure(link_.review).id != link_.review.id || !receive())
            throw ServerError(msg::teamReplaced(link_.review.name));
    }

    LogTail unsent()
    {
        std::optional<LogTail> tail;
        const auto read = [&](Review& review) { tail = review.eventsAfter(reached_.local); };
        review_(read);
        if (!tail) {
            // The review file was restored or replaced, so it may also lack events that were received before.
            reached_.server = {};
            startOver();
            review_(read);
        }
        std::erase_if(tail.value().events,
                      [&](const Event& event) { return !isShared(event) || onServer_.contains(event.id); });
        return std::move(tail.value());
    }

    void send(Events events)
    {
        constexpr std::size_t eventsInStatement = 10000;
        // A newcomer's old settings and those that replace them must arrive together.
        std::ranges::stable_partition(events, [](const Event& event) { return !event.record; });
        for (std::size_t at = 0; at < events.size(); at += eventsInStatement) {
            progress_.step(at, events.size());
            outcome_.sent += database_.send(
                link_.review, std::span(events).subspan(at, std::min(eventsInStatement, events.size() - at)), batch_);
        }
        for (const Event& event : events)
            onServer_.insert(event.id);
    }

    /// The bookmark is saved only when both sides hold the same events and the cursor is past all that was sent. If new
    /// labels keep that from happening, the next sync repeats some of the work.
    SyncOutcome sendAndSettle()
    {
        constexpr int mostRounds = 4;
        for (int round = 0; round < mostRounds; ++round) {
            LogTail tail = unsent();
            if (tail.events.empty()) {
                reached_.local = tail.end;
                if (reached_ != saved_)
                    writeBookmark(source_, link_, reached_);
                break;
            }
            send(std::move(tail.events));
            if (!receive())
                startOver();
        }
        qCDebug(teamLog) << "Sent" << outcome_.sent << "events and received" << outcome_.received;
        return outcome_;
    }

    static std::int64_t newBatch() { return static_cast<std::int64_t>(QRandomGenerator::system()->generate64() >> 1U); }

    const ReviewAccess& review_;
    const TeamDatabase& database_;
    TeamLink link_;
    const Progress& progress_;
    QString source_;
    Bookmark saved_;
    Bookmark reached_;
    std::int64_t batch_ = newBatch();
    /// The events that this exchange has sent or fetched.
    std::set<EventId> onServer_;
    SyncOutcome outcome_;
};

} // namespace

ReviewAccess accessTo(Review& review)
{
    return [&review](const std::function<void(Review&)>& work) { work(review); };
}

JoinPlan planJoining(const TeamDatabase& database, const ReviewState& state, const QString& typedName)
{
    const Index& index = *state.snapshot->index;
    const std::optional<TeamLink> link = teamLinkIn(*state.settings);
    const QString name = typedName.isEmpty() && link ? link->review.name : typedName;
    const Fingerprint records = Fingerprint::of(index);
    const std::vector<SharedReview> all = database.reviews();
    std::vector<SharedReview> fitting;
    std::ranges::copy_if(all, std::back_inserter(fitting), [&](const SharedReview& review) {
        return name.isEmpty()
                   ? all.size() == 1 || review.records.ids == records.ids || review.records.content == records.content
                   : review.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    if (name.isEmpty() && !all.empty() && fitting.size() != 1) {
        QStringList names;
        for (const SharedReview& review : all)
            names << review.name;
        throw UsageError(msg::teamNameNeeded(names.join(", ")));
    }
    // A review that moves to another server stays the same one, so that colleagues can follow.
    if (fitting.empty() && link && link->review.name == name)
        return {link->review, true};
    if (fitting.empty())
        return {{QUuid::createUuid().toString(QUuid::WithoutBraces),
                 name.isEmpty() ? QFileInfo(pathToShow(index.source())).baseName() : name, records},
                true};
    const SharedReview& review = fitting.front();
    // The same records can have other ids until the team's codebook says which field is the id.
    if (review.records.content == records.content)
        return {review};
    return {review, false,
            review.records.ids == records.ids ? msg::editedRecords()
                                              : msg::otherRecords(review.name, review.records.count, records.count)};
}

SyncOutcome joinTeam(const ReviewAccess& review, const TeamDatabase& database, const TeamLink& link,
                     const Progress& progress)
{
    return Exchange(review, database, link, progress).join();
}

SyncOutcome syncWithTeam(const ReviewAccess& review, const TeamDatabase& database, const TeamLink& link,
                         const Progress& progress)
{
    return Exchange(review, database, link, progress).sync();
}

} // namespace tiebreak
