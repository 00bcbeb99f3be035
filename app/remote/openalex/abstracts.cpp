#include "app/remote/openalex/abstracts.h"

#include "app/base/text.h"
#include "app/remote/openalex/client.h"
#include "app/remote/openalex/messages.h"
#include "app/review/abstract_commands.h"
#include "app/review/review.h"
#include "app/source/index/work_keys.h"

#include <QElapsedTimer>

namespace tiebreak {
namespace {

/// The names by which OpenAlex may know a record. Either may be empty.
struct WorkNames {
    std::string id;
    std::string doi;
};

WorkNames namesOf(const Index& index, Row row)
{
    WorkNames names{openAlexIdIn(index.table().view(columns::id, row)),
                    normalizedDoi(index.table().view(index.codebook().doiField, row))};
    for (const char* field : {"openalex_id", "openalex"}) {
        if (names.id.empty())
            names.id = openAlexIdIn(index.table().view(field, row));
    }
    if (!canAskByDoi(names.doi))
        names.doi.clear();
    return names;
}

/// An id such as W12 may be the source's own numbering, so the DOIs must not contradict it.
bool isSameWork(const WorkNames& names, const OpenAlexWork& work)
{
    constexpr std::size_t shortestTrustedId = 7;
    return names.id == work.id &&
           (names.id.size() >= shortestTrustedId || names.doi.empty() || work.doi.empty() || names.doi == work.doi);
}

void addOnce(std::vector<std::string>& values, const std::string& value)
{
    if (!value.empty() && std::ranges::count(values, value) == 0)
        values.push_back(value);
}

class Fetch {
public:
    Fetch(Review& review, const Index& index, const std::function<void()>& onStored)
        : review_(review), index_(index), onStored_(onStored)
    {
        sinceStoring_.start();
    }

    Count storedCount() const { return storedCount_; }

    void ask(OpenAlexClient& client, std::span<const Row> rows)
    {
        std::vector<std::string> ids;
        for (const Row row : rows)
            addOnce(ids, namesOf(index_, row).id);
        std::vector<OpenAlexWork> works = client.works(OpenAlexClient::By::Id, ids);
        std::vector<std::string> dois;
        Rows absent;
        for (const Row row : rows) {
            const WorkNames names = namesOf(index_, row);
            const auto found =
                std::ranges::find_if(works, [&](const OpenAlexWork& work) { return isSameWork(names, work); });
            if (!names.id.empty() && found != works.end()) {
                keep(row, found->abstract);
            } else {
                addOnce(dois, names.doi);
                absent.push_back(row);
            }
        }
        works = client.works(OpenAlexClient::By::Doi, dois);
        std::erase_if(works, [](const OpenAlexWork& work) { return work.abstract.empty() || work.doi.empty(); });
        for (const Row row : absent) {
            const auto found = std::ranges::find(works, namesOf(index_, row).doi, &OpenAlexWork::doi);
            keep(row, found == works.end() ? std::string() : found->abstract);
        }
    }

    /// Storing holds up the curator's labels and slows as the review grows, so it gets at most a fifth of the time.
    void storeIfDue()
    {
        if (sinceStoring_.elapsed() >= 4 * lastStoringMs_)
            store();
    }

    void store()
    {
        if (unstored_.abstracts.empty())
            return;
        sinceStoring_.start();
        const StoreFetchedAbstracts command = std::exchange(unstored_, {});
        review_.submit(command);
        storedCount_ += std::ranges::count_if(command.abstracts, [](const auto& one) { return !one.second.empty(); });
        lastStoringMs_ = sinceStoring_.restart();
        if (onStored_)
            onStored_();
    }

private:
    void keep(Row row, const std::string& abstract)
    {
        unstored_.abstracts.emplace_back(identify(index_, row),
                                         elided(toQString(abstract), longestAbstract).toStdString());
    }

    Review& review_;
    const Index& index_;
    const std::function<void()>& onStored_;
    StoreFetchedAbstracts unstored_;
    Count storedCount_ = 0;
    QElapsedTimer sinceStoring_;
    qint64 lastStoringMs_ = 0;
};

} // namespace

Message AbstractPlan::notice(const OpenAlexAccess& access) const
{
    const std::size_t worksInADay = access.key.isEmpty() ? 100'000 : 1'000'000;
    Message notice = wanted.empty() ? msg::nothingToFetch() : msg::willSendIds(wanted.size(), access.host());
    if (!wanted.empty() && !access.key.isEmpty())
        notice = notice.followedBy(msg::willSendKey());
    if (wanted.size() > worksInADay)
        notice = notice.followedBy(msg::pastDaysAllowance(worksInADay)).followedBy(msg::addAbstractsInstead());
    if (already > 0)
        notice = notice.followedBy(msg::haveAbstracts(already));
    return unidentified > 0 ? notice.followedBy(msg::lackIds(unidentified)) : notice;
}

AbstractPlan planAbstracts(const SnapshotPtr& snapshot, std::span<const Row> rows, const Progress& progress)
{
    AbstractPlan plan{snapshot};
    Rows askedBefore;
    for (const Row row : rows) {
        progress.throwIfCanceled();
        if (!trimmed(snapshot->abstract(row)).empty()) {
            ++plan.already;
        } else if (const WorkNames names = namesOf(*snapshot->index, row); names.id.empty() && names.doi.empty()) {
            ++plan.unidentified;
        } else {
            (snapshot->hasAbstracts && snapshot->labels.at(row).fetchedAbstract ? askedBefore : plan.wanted)
                .push_back(row);
        }
    }
    plan.wanted.insert(plan.wanted.end(), askedBefore.begin(), askedBefore.end());
    return plan;
}

Message FetchOutcome::summary() const
{
    Message summary = msg::fetchedAbstracts(fetched);
    if (missing > 0)
        summary = summary.followedBy(msg::stillMissing(missing));
    if (failure.isEmpty())
        return summary;
    return fetched > 0 ? failure.followedBy(summary).followedBy(msg::fetchResumes()) : failure;
}

FetchOutcome fetchAbstracts(Review& review, const AbstractPlan& plan, const OpenAlexAccess& access,
                            const Progress& progress, const std::function<void()>& onStored)
{
    FetchOutcome outcome{.already = plan.already};
    Fetch fetch(review, *plan.snapshot->index, onStored);
    try {
        OpenAlexClient client(access, progress);
        for (std::span<const Row> rest = plan.wanted; !rest.empty();) {
            progress.step(plan.wanted.size() - rest.size(), plan.wanted.size());
            const std::size_t count = std::min(rest.size(), OpenAlexClient::mostInACall);
            fetch.ask(client, rest.first(count));
            fetch.storeIfDue();
            rest = rest.subspan(count);
        }
    } catch (const Error& error) {
        outcome.failure = error.message();
    } catch (const Canceled&) {
        fetch.store();
        throw;
    }
    fetch.store();
    outcome.fetched = fetch.storedCount();
    outcome.missing = plan.wanted.size() + plan.unidentified - outcome.fetched;
    return outcome;
}

} // namespace tiebreak
