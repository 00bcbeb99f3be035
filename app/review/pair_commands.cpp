#include "app/review/pair_commands.h"

#include "app/base/hash.h"
#include "app/base/json/json.h"
#include "app/base/json/members.h"
#include "app/base/text.h"
#include "app/review/messages.h"

namespace tiebreak {
namespace {

EventType typeOf(Bond bond)
{
    return bond == Bond::Work ? EventType::SameWork : EventType::SameStudy;
}

Json identityToJson(const RecordIdentity& record)
{
    return {{"id", record.id},
            {"doi", record.doi},
            {"title", record.title},
            {"content", record.contentHash},
            {"occurrence", record.occurrence},
            {"occurrences", record.occurrences},
            {"text", record.textHash},
            {"year", record.year},
            {"file", record.fileHash}};
}

template <typename Number>
Number wholeNumberAt(const Json& json, std::string_view key)
{
    return member(json, key).is_number_unsigned() ? member(json, key).get<Number>() : 0;
}

RecordIdentity identityFromJson(const Json& json)
{
    return {scalarText(member(json, "id")),
            scalarText(member(json, "doi")),
            scalarText(member(json, "title")),
            wholeNumberAt<std::uint64_t>(json, "content"),
            wholeNumberAt<std::uint32_t>(json, "occurrence"),
            wholeNumberAt<std::uint32_t>(json, "occurrences"),
            wholeNumberAt<std::uint64_t>(json, "text"),
            wholeNumberAt<std::uint32_t>(json, "year"),
            wholeNumberAt<std::uint64_t>(json, "file")};
}

/// Decisions are ordered by this number, because two computers' clocks may differ.
std::uint64_t numberOfDecision(const std::string& body)
{
    return toQString(Members(body).text("number")).toULongLong();
}

/// A decision whose records are no longer in the source is kept, but has no effect.
std::vector<PairDecision> placeDecisions(const Index& index, const Settings::Values& stored)
{
    std::multimap<std::uint64_t, PairDecision, std::greater<>> byNumber;
    for (const auto& [subject, body] : stored) {
        const Json json = parseJson(body);
        const std::optional<Row> first = findRow(index, identityFromJson(member(json, "first")));
        const std::optional<Row> second = findRow(index, identityFromJson(member(json, "second")));
        if (first && second && first != second)
            byNumber.emplace(numberOfDecision(body),
                             PairDecision{std::minmax(*first, *second), member(json, "same") == true});
    }
    std::vector<PairDecision> decisions;
    for (const auto& [number, decision] : byNumber)
        decisions.push_back(decision);
    return decisions;
}

} // namespace

void DecidePairs::applyTo(Transaction& transaction) const
{
    const Index& index = *transaction.snapshot().index;
    std::uint64_t number = 0;
    for (const auto& [subject, body] : transaction.settings().all(typeOf(bond)))
        number = std::max(number, numberOfDecision(body));
    for (const Pair& pair : pairs) {
        const RecordIdentity first = identifyForStoring(index, transaction.rowOf(pair.first));
        const RecordIdentity second = identifyForStoring(index, transaction.rowOf(pair.second));
        if (first == second)
            throw UsageError(msg::pairOfOneRecord(first.id));
        const auto [lower, higher] = std::minmax({first.key(), second.key()});
        const Json body{{"number", ++number},
                        {"same", isSame == true},
                        {"by", curator.toStdString()},
                        {"first", identityToJson(first)},
                        {"second", identityToJson(second)}};
        transaction.set(typeOf(bond), toHex(lower) + ' ' + toHex(higher), isSame ? toText(body) : std::string());
    }
}

DecidePairs decisionOn(const Snapshot& snapshot, Bond bond, const std::vector<Row>& rows, bool isSame,
                       const QString& curator)
{
    constexpr std::size_t mostAtOnce = 50;
    if (rows.empty() || rows.size() > mostAtOnce || (isSame && rows.size() == 1))
        throw UsageError(msg::pairNeedsRecords(mostAtOnce));
    DecidePairs command{bond, {}, isSame, curator};
    const auto add = [&](Row first, Row second) {
        command.pairs.emplace_back(identify(*snapshot.index, first), identify(*snapshot.index, second));
    };
    if (rows.size() == 1) {
        const Groups& groups = bond == Bond::Work ? snapshot.copies() : snapshot.pairings->studies();
        std::vector<Row> rest = groups.someOf(rows.front(), mostAtOnce);
        std::erase_if(rest, [&](Row row) {
            return row == rows.front() || (bond == Bond::Study && snapshot.copies().areTogether({row, rows.front()}));
        });
        for (const Row other : rest)
            add(rows.front(), other);
    }
    for (std::size_t at = 1; at < rows.size(); ++at) {
        for (std::size_t earlier = 0; earlier < at; ++earlier)
            add(rows[earlier], rows[at]);
    }
    return command;
}

std::vector<DecidePairs> inverseOf(const Snapshot& snapshot, const DecidePairs& command)
{
    const Pairings::Decisions& all = snapshot.pairings->decisions();
    const std::vector<PairDecision>& earlier = command.bond == Bond::Work ? all.works : all.studies;
    std::vector<DecidePairs> inverse;
    for (const DecidePairs::Pair& pair : command.pairs) {
        const RowPair rows =
            std::minmax({findRow(*snapshot.index, pair.first).value(), findRow(*snapshot.index, pair.second).value()});
        const auto found = std::ranges::find(earlier, rows, &PairDecision::rows);
        inverse.push_back({command.bond,
                           {pair},
                           found == earlier.end() ? std::nullopt : std::optional(found->isSame),
                           command.curator});
    }
    return inverse;
}

PairingsPtr pairingsFor(const Index& index, const Settings& settings, const ReviewState& before)
{
    PairingsPtr earlier = before.snapshot ? before.snapshot->pairings : nullptr;
    const auto isUnchanged = [&](EventType type) { return settings.all(type) == before.settings->all(type); };
    if (earlier && earlier->isAbout(index) && isUnchanged(EventType::SameWork) && isUnchanged(EventType::SameStudy))
        return earlier;
    return std::make_shared<const Pairings>(
        index,
        Pairings::Decisions{placeDecisions(index, settings.all(EventType::SameWork)),
                            placeDecisions(index, settings.all(EventType::SameStudy))},
        earlier.get());
}

} // namespace tiebreak
