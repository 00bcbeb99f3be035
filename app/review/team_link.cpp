#include "app/review/team_link.h"

#include "app/base/json/json.h"
#include "app/base/text.h"
#include "app/review/codebook_choice.h"
#include "app/source/index/columns.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace tiebreak {
namespace {

void takeTeamsSettings(Transaction& transaction, const Events& events)
{
    const Settings team = settingsIn(events);
    if (storedCodebook(team).empty())
        return;
    for (const EventType type : {EventType::Codebook, EventType::Question, EventType::Guide}) {
        Settings::Values subjects = transaction.settings().all(type);
        subjects.insert(team.all(type).begin(), team.all(type).end());
        for (const auto& [subject, body] : subjects) {
            if (isShared({.type = type, .subject = subject}))
                transaction.set(type, subject, team.value(type, subject));
        }
    }
}

/// A colleague's copy of the records may lack the labels that came with this one.
void storeLabelsOfSource(Transaction& transaction)
{
    transaction.snapshot().labels.forEach([&](Row row, const RecordLabels& labels) {
        for (const LabelSlot& slot : labels.slots) {
            if (!slot.reviewed && slot.inSource && isPerson(slot.raterId))
                transaction.keepSourceEntry(row, *slot.inSource);
        }
    });
}

} // namespace

Fingerprint Fingerprint::of(const Index& index)
{
    const auto sumOf = [&](std::string_view column) {
        std::uint64_t sum = 0;
        for (const Chunk& chunk : index.table().column(column).chunks)
            sum = std::reduce(chunk.as<std::uint64_t>().begin(), chunk.as<std::uint64_t>().end(), sum);
        return sum;
    };
    return {index.rowCount(), sumOf(columns::idHash), sumOf(columns::contentHash)};
}

std::string SharedReview::toText() const
{
    return tiebreak::toText({{"id", id.toStdString()},
                             {"name", name.toStdString()},
                             {"records", records.count},
                             {"ids", std::to_string(records.ids)},
                             {"content", std::to_string(records.content)}});
}

SharedReview SharedReview::fromText(std::string_view text)
{
    const Json json = parseJson(text);
    return {wordsAt(json, "id"),
            wordsAt(json, "name"),
            {wordsAt(json, "records").toULongLong(), wordsAt(json, "ids").toULongLong(),
             wordsAt(json, "content").toULongLong()}};
}

std::optional<TeamLink> teamLinkIn(const Settings& settings)
{
    const std::string body = settings.value(EventType::TeamLink);
    if (body.empty())
        return std::nullopt;
    const Json json = parseJson(body);
    return TeamLink{wordsAt(json, "address"), SharedReview::fromText(toText(member(json, "review")))};
}

bool isShared(const Event& event)
{
    switch (event.type) {
    case EventType::Draft:
    case EventType::WriteBackConsent:
    case EventType::Merge:
    case EventType::MergeSteps:
    case EventType::Migration:
    case EventType::TeamLink: return false;
    case EventType::Codebook: return event.subject != addedFilesSubject;
    // A mark without a name belongs to whoever opens the review.
    case EventType::Later:
    case EventType::Seen: return !event.subject.empty();
    default: return true;
    }
}

std::size_t JoinTeam::applyTo(Transaction& transaction) const
{
    const std::optional<TeamLink> before = teamLinkIn(transaction.settings());
    storeLabelsOfSource(transaction);
    const std::size_t received = transaction.receive(*events);
    if (!before || before->review.id != link.review.id)
        takeTeamsSettings(transaction, *events);
    transaction.set(EventType::TeamLink, {},
                    toText({{"address", link.address.toStdString()}, {"review", parseJson(link.review.toText())}}));
    return received;
}

} // namespace tiebreak
