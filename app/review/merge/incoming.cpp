#include "app/review/merge/incoming.h"

#include "app/base/text.h"
#include "app/codebook/blind_codebook.h"
#include "app/query/identifiers.h"
#include "app/review/merge/label_table.h"
#include "app/review/messages.h"
#include "app/review/review.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

bool isReviewFile(const QString& path)
{
    QFile file(path);
    return path.endsWith(".tiebreak") || (file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3");
}

Message faultOf(const Codebook& codebook, const Label& label)
{
    if (!label.unreadable.empty())
        return msg::answerNotInCodebook(codebook.questions[label.unreadable.front()].key);
    if (label.isAdjudication() && !label.ruling.resolved)
        return {};
    if (!label.form.hasAnswers())
        return msg::answersNoQuestion();
    return brokenRule(codebook, label.form);
}

/// A removal that only undid a merge is not the rater's own work.
bool isRatersOwn(const LabelSlot& slot)
{
    return slot.current() || slot.ownRevision() > 0;
}

/// Brings together the events of each record, whichever of its versions they name.
std::vector<Events> labelEventsByRecord(const Snapshot& snapshot, const Events& events)
{
    using Place = std::variant<Row, std::pair<std::string, std::uint32_t>>;
    std::map<RecordKey, Events*> byKey;
    std::map<Place, Events> byPlace;
    for (const Event& event : events) {
        if (!event.isLabelVersion() || !event.record)
            continue;
        Events*& group = byKey[event.recordKey()];
        if (!group) {
            const std::optional<Row> row = placeIncoming(snapshot, *event.record);
            group = &byPlace[row ? Place(*row) : Place(std::pair(event.record->id, event.record->occurrence))];
        }
        group->push_back(event);
    }
    std::vector<Events> groups;
    groups.reserve(byPlace.size());
    for (auto& [place, group] : byPlace)
        groups.push_back(std::move(group));
    return groups;
}

/// A review file that came along is read too, because it may hold labels that were never written back.
Incoming fromRecords(const Snapshot& ours, const QString& path, const Progress& progress)
{
    const Review review({path, {.text = blindCodebook(ours.codebook(), ours.asked)->text}}, progress);
    const SnapshotPtr theirs = review.snapshot();
    const Index& index = *theirs->index;
    Incoming incoming;
    std::ranges::copy_if(index.problems(), std::back_inserter(incoming.unreadable), &Problem::skipped);
    theirs->labels.forEach([&](Row row, const RecordLabels& labels) {
        progress.throwIfCanceled();
        const Location location = index.locate(row);
        for (const LabelSlot& slot : labels.slots) {
            if (isRatersOwn(slot)) {
                incoming.labels.push_back({identify(index, row), slot.raterId, slot.current(), slot.ownRevision(),
                                           Problem{index.files()[location.file].path, location.line}});
            }
        }
    });
    return incoming;
}

Incoming withFaultsNamed(const Codebook& codebook, Incoming incoming)
{
    for (IncomingLabel& label : incoming.labels)
        label.origin.message = label.label ? faultOf(codebook, *label.label) : Message();
    return incoming;
}

bool holdsOtherWork(const Incoming& incoming)
{
    return std::ranges::any_of(incoming.otherEvents, [](const Event& event) {
        return event.type == EventType::Draft || event.type == EventType::Later || event.type == EventType::Sample ||
               event.type == EventType::View;
    });
}

} // namespace

std::optional<Row> placeIncoming(const Snapshot& snapshot, const RecordIdentity& record)
{
    const Index& index = *snapshot.index;
    const bool isBare = record.contentHash == 0;
    if (const auto row = isBare ? std::nullopt : findRow(index, record))
        return row;
    // A blind pack spells out the ids that Tiebreak made up, such as W1#2.
    const auto row = index.ids().find(record.id);
    if (isBare)
        return row ? row : findByAnySpelling(index, toQString(record.id));
    if (!row || record.occurrences != 1)
        return std::nullopt;
    // A pack carries a corrected abstract, which differs from the source's.
    RecordIdentity compared = record;
    if (snapshot.storedAbstract(*row))
        compared.textHash = 0;
    return couldBeSameWork(index, *row, compared) ? row : std::nullopt;
}

Incoming labelsIn(const Snapshot& snapshot, const EventLog& log, const QString& path)
{
    const bool isCurrentFormat = log.header.format == FileHeader::currentFormat;
    const Composer composer(snapshot.index->sharedCodebook(), {});
    Incoming incoming;
    for (const Events& events : labelEventsByRecord(snapshot, log.events)) {
        Events heads;
        for (const Event& event : events)
            addToHeads(heads, event);
        for (const LabelSlot& slot : composer.fromEvents(heads).slots) {
            if (!isRatersOwn(slot))
                continue;
            IncomingLabel& label =
                incoming.labels.emplace_back(IncomingLabel{*winnerAmong(heads, EventType::Label, slot.raterId)->record,
                                                           slot.raterId,
                                                           slot.current(),
                                                           slot.ownRevision(),
                                                           {path}});
            std::ranges::copy_if(events, std::back_inserter(label.events),
                                 [&](const Event& event) { return isCurrentFormat && event.subject == slot.raterId; });
        }
    }
    if (isCurrentFormat) {
        incoming.reviewId = log.header.reviewId;
        std::ranges::copy_if(log.events, std::back_inserter(incoming.otherEvents), std::not_fn(&Event::isLabelVersion));
    } else {
        Events designs;
        std::ranges::copy_if(log.events, std::back_inserter(designs),
                             [](const Event& event) { return event.type == EventType::Sample; });
        for (const Sample& sample : Settings(designs).samples())
            incoming.samplesLeftBehind << sample.name;
    }
    return incoming;
}

Incoming readIncoming(const Snapshot& snapshot, const MergeRequest& request, const Progress& progress)
{
    const Codebook& codebook = snapshot.codebook();
    const QString path = resolveSource(request.path);
    Incoming incoming;
    if (isReviewFile(path))
        incoming = withFaultsNamed(codebook, labelsIn(snapshot, ReviewFile(path).readLog(), path));
    else if (isLabelTable(codebook, sampleRecords(path, {.keepsColumnsOfLabels = true})))
        incoming = readLabelTable(snapshot, request, progress);
    // A blind pack as CSV has a table's columns, which stay empty if it was labeled in Tiebreak.
    if (incoming.labels.empty() && !isReviewFile(path))
        incoming = withFaultsNamed(codebook, fromRecords(snapshot, path, progress));

    if (incoming.labels.empty() && !holdsOtherWork(incoming))
        throw Error(msg::holdsNoLabels(request.path, codebook.questionKeys().front()));
    if (!request.rater.isEmpty()) {
        const std::string wanted = caseFolded(request.rater.simplified().toStdString());
        std::erase_if(incoming.labels,
                      [&](const IncomingLabel& label) { return caseFolded(personIn(label.raterId)) != wanted; });
        incoming.otherEvents.clear();
        if (incoming.labels.empty())
            throw Error(msg::raterNotInFile(request.path, request.rater));
    }
    return incoming;
}

} // namespace tiebreak
