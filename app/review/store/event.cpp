#include "app/review/store/event.h"

#include "app/base/hash.h"

namespace tiebreak {
namespace {

auto rankOf(const Event& event)
{
    return std::tuple(event.version, event.cause != cause::source, !event.body.empty(), std::string_view(event.time),
                      event.id);
}

} // namespace

void Event::takeIdFromContent()
{
    std::uint64_t hash = mixBits(recordKey() + static_cast<std::uint64_t>(type));
    for (const std::uint64_t part : {hashBytes(subject), static_cast<std::uint64_t>(version), hashBytes(body),
                                     hashBytes(cause), static_cast<std::uint64_t>(ownRevision.value_or(-1))})
        hash = mixBits(hash + part);
    id = {hash, 0};
}

void Event::descendFrom(const Event& earlier)
{
    const auto cover = [this](EventId covered) {
        std::vector<EventId>& through = replaces.through;
        const auto found = std::ranges::lower_bound(through, covered.origin, {}, &EventId::origin);
        if (found == through.end() || found->origin != covered.origin)
            through.insert(found, covered);
        else
            found->counter = std::max(found->counter, covered.counter);
    };
    replaces.below = std::max(replaces.below, earlier.replaces.below);
    cover(earlier.id);
    std::ranges::for_each(earlier.replaces.through, cover);
}

bool Event::supersedes(const Event& other) const
{
    const auto covers = [&](EventId last) {
        return last.origin == other.id.origin && last.counter >= other.id.counter;
    };
    return isAbout(other.type, other.subject) && other.version < version &&
           (other.version < replaces.below || std::ranges::any_of(replaces.through, covers));
}

void addToHeads(Events& heads, const Event& event)
{
    if (event.isHistoryOnly() ||
        std::ranges::any_of(heads, [&](const Event& head) { return head.id == event.id || head.supersedes(event); }))
        return;
    std::erase_if(heads, [&](const Event& head) { return event.supersedes(head); });
    heads.push_back(event);
}

const Event* winnerAmong(const Events& heads, EventType type, std::string_view subject)
{
    const Event* winner = nullptr;
    for (const Event& head : heads) {
        if (head.isAbout(type, subject) && (!winner || rankOf(head) > rankOf(*winner)))
            winner = &head;
    }
    return winner;
}

const Event* rivalAmong(const Events& heads, const Event& winner)
{
    const Event* rival = nullptr;
    for (const Event& head : heads) {
        // An entry from a file does not say what it replaced, so the winner may be its successor under another id.
        const bool mayBeEarlier = head.replaces.below == head.version && head.version < winner.version;
        if (head.isAbout(winner.type, winner.subject) && head.body != winner.body && head.cause != cause::source &&
            !mayBeEarlier && head.recordKey() == winner.recordKey() && (!rival || rankOf(head) > rankOf(*rival)))
            rival = &head;
    }
    return rival;
}

std::vector<const Event*> winnersAmong(const Events& heads)
{
    std::vector<const Event*> all(heads.size());
    std::ranges::transform(heads, all.begin(), [](const Event& head) { return &head; });
    const auto aboutOf = [](const Event* event) { return std::tie(event->type, event->subject); };
    std::ranges::sort(all, [&](const Event* first, const Event* second) {
        return aboutOf(first) != aboutOf(second) ? aboutOf(first) < aboutOf(second) : rankOf(*first) > rankOf(*second);
    });
    all.erase(std::ranges::unique(all, {}, aboutOf).begin(), all.end());
    std::ranges::sort(all, {}, &Event::sequence);
    return all;
}

} // namespace tiebreak
