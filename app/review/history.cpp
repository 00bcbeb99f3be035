#include "app/review/history.h"

#include "app/labels/entry.h"
#include "app/review/transaction.h"

namespace tiebreak {

Events historyOf(const Snapshot& snapshot, const ReviewStore& store, const RecordIdentity& record)
{
    const std::optional<Row> row = findRow(*snapshot.index, record);
    if (!row)
        return {};
    const RecordLabels& labels = snapshot.labels.at(*row);
    std::vector<RecordKey> keys = labels.storedKeys;
    if (const RecordKey key = identify(*snapshot.index, *row).key(); std::ranges::count(keys, key) == 0)
        keys.push_back(key);

    Events history;
    const auto add = [&](Event event) {
        const bool isKnown = std::ranges::any_of(history, [&](const Event& known) {
            return known.subject == event.subject && known.version == event.version && known.body == event.body;
        });
        if (!isKnown && event.isLabelVersion())
            history.push_back(std::move(event));
    };
    for (Event& event : store.eventsOf(keys))
        add(std::move(event));
    for (const LabelSlot& slot : labels.slots) {
        if (slot.inSource && !(slot.reviewed && isSameLabel(slot.inSource, slot.reviewed->label)))
            add(eventFromSource(*slot.inSource));
    }
    // A merge may bring an older revision last. Each rater's revisions are put in order, in the places that they have.
    for (const LabelSlot& slot : labels.slots) {
        const auto isOwn = [&](const Event& event) { return event.subject == slot.raterId; };
        Events sorted;
        std::ranges::copy_if(history, std::back_inserter(sorted), isOwn);
        std::ranges::stable_sort(sorted, {}, [&](const Event& event) {
            return std::pair(event.version, slot.current() && event.body == slot.current()->stored());
        });
        auto next = sorted.begin();
        for (Event& event : history) {
            if (isOwn(event))
                event = std::move(*next++);
        }
    }
    return history;
}

} // namespace tiebreak
