#include "app/review/store/undone_merges.h"

#include "app/labels/entry.h"

namespace tiebreak {
namespace {

/// The events of one command have the same origin and time.
using CommandId = std::pair<std::uint64_t, std::string_view>;

std::set<CommandId> commandsOnUnknownMerges(const Events& undoing, const Events& holding)
{
    std::set<std::string_view> known;
    for (const Event& event : holding) {
        if (event.type == EventType::Merge)
            known.insert(event.subject);
    }
    std::set<CommandId> commands;
    for (const Event& event : undoing) {
        if (event.type == EventType::Merge && !known.contains(event.subject))
            commands.emplace(event.id.origin, event.time);
    }
    return commands;
}

Event keptAfter(const Event& undo, Event label)
{
    label.ownRevision = label.ownRevision.value_or(label.version);
    label.version = undo.version + 1;
    label.descendFrom(undo);
    label.cause = cause::merge;
    if (!label.body.empty())
        label.body = reassigned(label.body, label.subject, label.version);
    label.takeIdFromContent();
    return label;
}

} // namespace

Events labelsKeptDespiteUndo(const Events& undoing, const Events& holding)
{
    const std::set<CommandId> commands = commandsOnUnknownMerges(undoing, holding);
    std::vector<const Event*> undos;
    std::map<RecordKey, Events> heads;
    for (const Event& event : undoing) {
        if (event.cause == cause::undo && commands.contains({event.id.origin, event.time})) {
            undos.push_back(&event);
            heads.try_emplace(event.recordKey());
        }
    }
    if (undos.empty())
        return {};
    for (const Event& event : holding) {
        if (const auto record = heads.find(event.recordKey()); record != heads.end())
            addToHeads(record->second, event);
    }
    Events kept;
    for (const Event* undo : undos) {
        const Event* label = winnerAmong(heads[undo->recordKey()], EventType::Label, undo->subject);
        if (label && label->version < undo->version && label->version > undo->ownRevision)
            kept.push_back(keptAfter(*undo, *label));
    }
    return kept;
}

} // namespace tiebreak
