#include "app/review/store/format1.h"

#include "app/base/hash.h"
#include "app/base/json/members.h"
#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "app/labels/entry.h"
#include "app/labels/sample.h"
#include "app/review/store/merge_step.h"

#include <nlohmann/json.hpp>

namespace tiebreak::format1 {
namespace {

using OldSettings = std::map<std::string, std::string, std::less<>>;
using RecordPtr = std::shared_ptr<const RecordIdentity>;

struct Mark {
    RecordPtr record;
    std::string kind;
    std::string owner;
    std::string value;
};

constexpr int identityColumns = 6;
constexpr std::string_view selectIdentity = "SELECT id, doi, title, content_hash, occurrence, occurrences";

/// The checksums were made from texts that had passed through UTF-16.
std::string textAt(const Statement& row, int column)
{
    const std::string_view bytes = row.bytes(column);
    return isAscii(bytes) ? std::string(bytes) : row.utf16(column).toStdString();
}

RecordPtr identityIn(const Statement& row)
{
    return std::make_shared<const RecordIdentity>(
        RecordIdentity{textAt(row, 0), textAt(row, 1), textAt(row, 2), row.utf16(3).toULongLong(nullptr, 16),
                       static_cast<std::uint32_t>(row.number(4)), static_cast<std::uint32_t>(row.number(5))});
}

std::uint64_t hashOfRow(std::initializer_list<std::string_view> texts,
                        std::initializer_list<std::uint64_t> numbers = {})
{
    std::uint64_t hash = 0;
    for (const std::string_view text : texts)
        hash = mixBits(hash + hashBytes(text));
    for (const std::uint64_t number : numbers)
        hash = mixBits(hash + number);
    return hash;
}

OldSettings readOldSettings(const Database& database)
{
    OldSettings settings;
    for (Statement row(database, "SELECT key, value FROM settings"); row.step();)
        settings[textAt(row, 0)] = textAt(row, 1);
    return settings;
}

std::string valueOf(const OldSettings& settings, std::string_view key)
{
    const auto found = settings.find(key);
    return found == settings.end() ? std::string() : found->second;
}

Events readLabels(const Database& database)
{
    Events events;
    for (Statement row(database, std::string(selectIdentity) + ", model, revision, cause, time, entry FROM events"
                                                               " JOIN records ON key = record ORDER BY sequence");
         row.step();) {
        Event& event = events.emplace_back(Event{.record = identityIn(row),
                                                 .subject = textAt(row, identityColumns),
                                                 .version = row.number(identityColumns + 1),
                                                 .cause = textAt(row, identityColumns + 2),
                                                 .time = textAt(row, identityColumns + 3),
                                                 .body = textAt(row, identityColumns + 4)});
        event.author = personIn(event.subject);
    }
    return events;
}

std::vector<Mark> readMarks(const Database& database)
{
    std::vector<Mark> marks;
    for (Statement row(database, std::string(selectIdentity) +
                                     ", kind, owner, value FROM marks JOIN records ON key = record ORDER BY sequence");
         row.step();) {
        marks.push_back({identityIn(row), textAt(row, identityColumns), textAt(row, identityColumns + 1),
                         textAt(row, identityColumns + 2)});
    }
    return marks;
}

bool hasChecksums(const Database& database)
{
    return database.number("SELECT 1 FROM sqlite_master WHERE name = 'checksums'") != 0;
}

bool isIntact(const Database& database, const Events& labels, const OldSettings& settings)
{
    if (Statement check(database, "PRAGMA quick_check(1)"); !check.step() || check.bytes(0) != "ok")
        return false;
    if (!hasChecksums(database))
        return true;
    std::uint64_t labelsSum = 0;
    for (const Event& event : labels) {
        const RecordIdentity& record = *event.record;
        labelsSum += hashOfRow(
            {record.id, record.doi, record.title, event.subject, event.body},
            {record.contentHash, record.occurrence, record.occurrences, static_cast<std::uint64_t>(event.version)});
    }
    std::uint64_t settingsSum = 0;
    for (const auto& [key, value] : settings)
        settingsSum += hashOfRow({key, value});
    Statement stored(database, "SELECT events, settings FROM checksums");
    return stored.step() && stored.utf16(0).toULongLong(nullptr, 16) == labelsSum &&
           stored.utf16(1).toULongLong(nullptr, 16) == settingsSum;
}

/// Marks and settings had no versions. The number of changes to the file serves as one, so that a later copy wins.
Revision changesIn(const OldSettings& settings)
{
    return readRevision(valueOf(settings, "changes"));
}

std::string sampleKeyOf(const OldSettings& settings, const std::string& name)
{
    return toHex(hashOfRow({name, valueOf(settings, "sample:" + name)}));
}

/// A sample had no questions of its own, so it keeps those that the review asked.
std::vector<std::string> askedQuestions(const OldSettings& settings)
{
    std::vector<std::string> keys;
    try {
        const CodebookPtr codebook = parseCodebook(valueOf(settings, "codebook"), QString());
        for (const Question& question : codebook->questions) {
            const auto leftOut = settings.find("not_asked:" + question.key);
            if (leftOut == settings.end() ? question.isAskedAtFirst : leftOut->second.empty())
                keys.push_back(question.key);
        }
    } catch (const Error&) {
        keys.clear();
    }
    return keys;
}

Events convertSettings(const OldSettings& settings)
{
    Events events;
    const auto add = [&](EventType type, std::string subject, std::string body) {
        events.push_back(
            {.type = type, .subject = std::move(subject), .version = changesIn(settings), .body = std::move(body)});
    };
    for (const auto& [key, value] : settings) {
        const std::string name = key.substr(key.find(':') + 1);
        if (key == "codebook" || key == "codebook_built_in") {
            add(EventType::Codebook, key == "codebook" ? "text" : "built_in", value);
        } else if (key == "write_back_agreed") {
            add(EventType::WriteBackConsent, {}, value);
        } else if (key.starts_with("not_asked:")) {
            add(EventType::Question, name, value.empty() ? "asked" : "not asked");
        } else if (key.starts_with("view:")) {
            add(EventType::View, name, value);
        } else if (key.starts_with("merge:")) {
            add(EventType::Merge, name, value);
        } else if (key.starts_with("sample:") && !value.empty()) {
            Sample sample = sampleFromText(value);
            sample.name = toQString(name);
            sample.questions = askedQuestions(settings);
            add(EventType::Sample, sampleKeyOf(settings, name), sampleToText(sample));
        }
    }
    return events;
}

/// Turns marks into events, and applies those that were notes on a label. It returns the labels that were written back.
std::set<const Event*> convertMarks(const std::vector<Mark>& marks, const OldSettings& settings, Events& labels,
                                    Events& converted)
{
    std::map<std::tuple<std::string_view, std::string_view, Revision>, Event*> labelsByRevision;
    for (Event& label : labels)
        labelsByRevision.try_emplace({label.record->id, label.subject, label.version}, &label);
    const auto labelOf = [&](const Mark& mark, Revision revision) -> Event* {
        const auto found = labelsByRevision.find({mark.record->id, mark.owner, revision});
        return found == labelsByRevision.end() ? nullptr : found->second;
    };
    static const std::map<std::string, EventType> types{{"draft", EventType::Draft},
                                                        {"later", EventType::Later},
                                                        {"seen", EventType::Seen},
                                                        {"sample", EventType::SampleMember}};
    std::set<const Event*> written;
    std::map<std::string, std::vector<MergeStep>> steps;
    std::map<std::tuple<std::string_view, std::uint32_t, std::string_view, std::string_view>, std::size_t> latest;
    for (const Mark& mark : marks) {
        if (const auto type = types.find(mark.kind); type != types.end()) {
            Event event{.type = type->second,
                        .record = mark.record,
                        .subject = mark.kind == "sample" ? sampleKeyOf(settings, mark.owner) : mark.owner,
                        .version = changesIn(settings),
                        .body = mark.value};
            // An edited record has a mark for each of its versions, and the one that was stored last holds.
            const auto [known, isFirst] =
                latest.try_emplace({mark.record->id, mark.record->occurrence, mark.kind, mark.owner}, converted.size());
            if (!isFirst)
                converted[std::exchange(known->second, converted.size())].version = 0;
            converted.push_back(std::move(event));
        } else if (mark.kind == "written") {
            written.insert(labelOf(mark, readRevision(mark.value)));
        } else if (const Json value = parseJson(mark.value); mark.kind == "renumbered" && value.size() == 2) {
            if (Event* label = labelOf(mark, readRevision(toText(value.front()))))
                label->ownRevision = readRevision(toText(value.back()));
        } else if (mark.kind == "merged" && value.is_object()) {
            const std::size_t space = mark.owner.find(' ');
            const Members step(mark.value);
            steps[mark.owner.substr(0, space)].push_back(
                {mark.record->key(), mark.owner.substr(space + 1), readRevision(step["revision"]),
                 readRevision(step["earlier_revision"]), step.text("earlier_entry")});
        }
    }
    for (const auto& [merge, ofMerge] : steps)
        converted.push_back({.type = EventType::MergeSteps, .subject = merge, .body = mergeStepsToText(ofMerge)});
    return written;
}

FileHeader headerOf(const Database& database, const OldSettings& settings)
{
    const std::string changes = valueOf(settings, "changes");
    FileHeader header{1, valueOf(settings, "review_id"), valueOf(settings, "source")};
    Statement sum(database, hasChecksums(database) ? "SELECT events FROM checksums" : "SELECT count(*) FROM events");
    header.stamp = hashOfRow({header.reviewId, changes, sum.step() ? sum.bytes(0) : ""});
    header.seal = header.stamp;
    constexpr std::string_view declined = "declined_at_change";
    for (const auto& [key, value] : settings) {
        if (key.starts_with(declined) && value == changes)
            header.declinedFor.insert(key.substr(std::min(key.size(), declined.size() + 1)));
    }
    return header;
}

void giveIds(Events& events)
{
    std::uint64_t sequence = 0;
    for (Event& event : events) {
        event.replaces.below = event.version;
        event.sequence = ++sequence;
        event.takeIdFromContent();
    }
}

} // namespace

FileHeader readHeader(const Database& database)
{
    return headerOf(database, readOldSettings(database));
}

EventLog readLog(const Database& database, bool isSalvaging)
{
    const OldSettings settings = readOldSettings(database);
    Events labels = readLabels(database);
    if (!isSalvaging && !isIntact(database, labels, settings))
        database.failAsAltered();
    if (isSalvaging)
        std::erase_if(labels,
                      [](const Event& label) { return !label.body.empty() && !parseJson(label.body).is_object(); });

    Events others = convertSettings(settings);
    const std::set<const Event*> written = convertMarks(readMarks(database), settings, labels, others);
    // The labels that were written back come first, with what they replaced, so that one sequence divides them from the
    // rest.
    std::map<std::pair<RecordKey, std::string_view>, Revision> writtenUpTo;
    for (const Event* label : written) {
        if (label)
            writtenUpTo[{label->recordKey(), label->subject}] = label->version;
    }
    const auto isWritten = [&](const Event& label) {
        const auto found = writtenUpTo.find({label.recordKey(), label.subject});
        return found != writtenUpTo.end() && label.version <= found->second;
    };
    EventLog log{headerOf(database, settings)};
    std::ranges::copy_if(labels, std::back_inserter(log.events), isWritten);
    log.header.writtenThrough = log.events.size();
    std::ranges::copy_if(labels, std::back_inserter(log.events), std::not_fn(isWritten));
    std::ranges::move(others, std::back_inserter(log.events));
    giveIds(log.events);
    log.header.lastSequence = log.events.size();
    return log;
}

Events readSettings(const Database& database)
{
    Events events = convertSettings(readOldSettings(database));
    giveIds(events);
    return events;
}

std::vector<RecordIdentity> latestRecords(const Database& database, int most)
{
    std::vector<RecordIdentity> records;
    Statement row(database, std::string(selectIdentity) + " FROM records ORDER BY key DESC LIMIT ?");
    for (row.with(most); row.step();)
        records.push_back(*identityIn(row));
    return records;
}

} // namespace tiebreak::format1
