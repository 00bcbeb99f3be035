#include "app/review/composer.h"

#include "app/base/hash.h"
#include "app/base/json/members.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/labels/entry.h"
#include "app/labels/rulings.h"
#include "app/labels/stage.h"
#include "app/review/messages.h"

namespace tiebreak {
namespace {

/// Raise this with any change to what a digest says, so that stored digests are made anew.
constexpr std::uint64_t digestVersion = 1;

std::vector<Message> warningsAbout(const Codebook& codebook, const Label& label)
{
    std::vector<Message> warnings;
    if (label.isByCurator() && !label.form.hasAnswers() && label.unreadable.empty())
        warnings.push_back(msg::labelOfAnotherCodebook(personIn(label.raterId)));
    for (const QuestionIndex question : label.unreadable)
        warnings.push_back(msg::answerNotShown(label.raterId, codebook.questions[question].key));
    return warnings;
}

void readEntries(const Codebook& codebook, std::string_view list, RecordLabels& labels, std::vector<Message>* warnings)
{
    if (list.empty())
        return;
    std::map<std::string, LabelPtr> newest;
    for (const Child& item : childrenOf(list, 0)) {
        const std::string_view text = item.value.in(list);
        // Most entries are our own, and were already parsed from the review file.
        const auto ours = std::ranges::find_if(labels.slots, [&](const LabelSlot& slot) {
            return slot.reviewed && slot.reviewed->label && slot.reviewed->label->stored() == text;
        });
        const LabelPtr label = ours != labels.slots.end() ? ours->reviewed->label : readLabel(codebook, text);
        if (warnings) {
            std::ranges::move(label ? warningsAbout(codebook, *label) : std::vector{msg::entryWithoutModel()},
                              std::back_inserter(*warnings));
        }
        if (!label)
            continue;
        LabelPtr& best = newest[label->raterId];
        if (!best || label->revision >= best->revision)
            best = label;
        labels.slot(label->raterId).inSource = best;
    }
}

/// Marks the source's entries that must be rewritten although their revision is current. Such an entry uses a former
/// name, or has lost to an equivalent label from the same person's other computer.
void markOutdatedEntries(const Events& heads, std::string_view directLabels, RecordLabels& labels)
{
    for (LabelSlot& slot : labels.slots) {
        if (!slot.inSource)
            continue;
        const std::string& entry = slot.inSource->stored();
        if (slot.writeState() == WriteState::EditedElsewhere && !slot.rival) {
            slot.isSourceOutdated = std::ranges::any_of(heads, [&](const Event& head) {
                return head.cause != cause::source && hashOfEntry(head.body) == hashOfEntry(entry);
            });
        } else if (!slot.inSource->jsonAsFound.empty() && slot.writeState() == WriteState::Written) {
            slot.isSourceOutdated = directLabels.find(entry) != std::string_view::npos;
        }
    }
}

StoredAbstractPtr abstractIn(const Event& event)
{
    const Members body(event.body);
    return std::make_shared<const StoredAbstract>(StoredAbstract{body.text("text"), body.text("by"), event.time});
}

LabelSlot slotOf(const Codebook& codebook, const Events& heads, const Event& winner)
{
    const auto versionIn = [&](const Event& event) {
        return LabelSlot::Reviewed{event.version, event.body.empty() ? nullptr : readLabel(codebook, event.body),
                                   event.ownRevision};
    };
    LabelSlot slot{winner.subject, versionIn(winner)};
    if (const Event* rival = rivalAmong(heads, winner))
        slot.rival = versionIn(*rival);
    // The same answers, given in two copies, leave nothing to choose.
    if (slot.rival && saysTheSame(slot.reviewed->label, slot.rival->label))
        slot.rival.reset();
    return slot;
}

std::shared_ptr<const std::vector<unsigned>> quorumsOf(const Codebook& codebook, const Settings& settings)
{
    if (!codebook.screening)
        return nullptr;
    std::vector<unsigned> quorums(codebook.questions.size(), 1);
    for (const Stage stage : stages) {
        if (const std::string design = settings.value(EventType::Assignment, keyOf(stage)); !design.empty())
            quorums[codebook.screening->flagOf(stage)] = Assignment::fromText(design).overlap;
    }
    quorums[codebook.screening->reason] = quorums[codebook.screening->fullText];
    return std::make_shared<const std::vector<unsigned>>(std::move(quorums));
}

} // namespace

Composer::Composer(CodebookPtr codebook, const Settings& settings)
    : codebook_(std::move(codebook)),
      asked_(settings.asked(*codebook_)),
      quorums_(quorumsOf(*codebook_, settings)),
      digestRules_(mixBits(hashBytes(codebook_->text) + digestVersion))
{
    for (const Sample& sample : settings.samples())
        sampleNames_[sample.key] = sample.name.toStdString();
    for (const auto& [key, body] : settings.all(EventType::Assignment))
        assignmentKeys_.insert(key);
    for (const bool isAsked : asked_)
        digestRules_ = mixBits(digestRules_ + (isAsked ? 1 : 2));
}

RecordLabels Composer::fromEvents(const Events& heads, std::uint64_t writtenThrough) const
{
    RecordLabels labels{.quorums = quorums_};
    for (const Event* event : winnersAmong(heads)) {
        if (event->type == EventType::Label) {
            labels.slots.push_back(slotOf(*codebook_, heads, *event));
            labels.slots.back().wasWritten = event->sequence <= writtenThrough;
        }
        if (event->body.empty())
            continue;
        switch (event->type) {
        case EventType::Draft: labels.drafts[event->subject] = formFromJson(*codebook_, event->body); break;
        case EventType::Later: labels.laterBy.insert(event->subject); break;
        case EventType::Seen: labels.seenBy.insert(event->subject); break;
        case EventType::HuntTurn: {
            const std::size_t space = event->subject.find(' ');
            labels.huntTurns.push_back(
                {event->subject.substr(0, space), event->subject.substr(space + 1), {event->time, event->id.counter}});
            break;
        }
        case EventType::Seat:
            if (const std::string key = event->subject.substr(0, event->subject.find(' '));
                assignmentKeys_.contains(key))
                labels.seats.push_back({key, toQString(event->subject).section(' ', 1).toUInt(), event->body});
            break;
        case EventType::FullText: labels.pdf = event->body; break;
        case EventType::NotRetrieved: labels.isNotRetrieved = true; break;
        case EventType::LeftUnread: labels.isLeftUnread = true; break;
        case EventType::Abstract:
            (event->subject == StoredAbstract::fromCurator ? labels.writtenAbstract : labels.fetchedAbstract) =
                abstractIn(*event);
            break;
        case EventType::RulingBasis:
            labels.rulingBases[event->subject] = coderAnswersFromJson(*codebook_, event->body);
            break;
        case EventType::SampleMember:
            if (const auto sample = sampleNames_.find(event->subject); sample != sampleNames_.end())
                labels.samples[sample->second] = Membership::fromText(event->body);
            break;
        default: break;
        }
    }
    return labels;
}

RecordLabels Composer::compose(const Index& index, Row row, const CurrentState& state, std::vector<RecordKey> keys,
                               std::uint64_t writtenThrough, std::vector<Message>* warnings) const
{
    const Events heads = headsUnder(state, keys);
    RecordLabels labels = fromEvents(heads, writtenThrough);
    labels.storedKeys = std::move(keys);
    readEntries(*codebook_, index.table().view(columns::cohortLabels, row), labels, warnings);
    readEntries(*codebook_, index.directLabels(row), labels, warnings);
    markOutdatedEntries(heads, index.directLabels(row), labels);
    recoverRulingBases(*codebook_, labels);
    labels.isLeftUnread = labels.isLeftUnread && labels.curatorsLabels().empty();
    labels.isNotRetrieved =
        labels.isNotRetrieved && codebook_->screening && labels.answerCount(codebook_->screening->fullText) == 0;
    return labels;
}

RecordLabels Composer::fromSource(const Index& index, Row row, std::vector<Message>& warnings) const
{
    RecordLabels labels;
    readEntries(*codebook_, index.table().view(columns::cohortLabels, row), labels, &warnings);
    readEntries(*codebook_, index.directLabels(row), labels, &warnings);
    return labels;
}

Digester Composer::digester() const
{
    return {digestRules_, [this](const Events& heads) { return digest(heads); }};
}

Digest Composer::digest(const Events& heads) const
{
    Digest digest{.isPlain = true, .firstSequence = std::numeric_limits<std::uint64_t>::max()};
    RecordLabels labels;
    for (const Event* event : winnersAmong(heads)) {
        if (event->type != EventType::Label)
            continue;
        const LabelSlot& slot = labels.slots.emplace_back(slotOf(*codebook_, heads, *event));
        const LabelPtr& label = slot.current();
        if (slot.rival || (label && !warningsAbout(*codebook_, *label).empty()))
            return {};
        digest.raterIds += slot.raterId + '\0';
        if (label) {
            digest.labelsHash += hashOfEntry(label->json);
            digest.firstSequence = std::min(digest.firstSequence, event->sequence);
        }
    }
    digest.status = labels.status(*codebook_, asked_);
    return digest;
}

Events headsUnder(const CurrentState& state, std::span<const RecordKey> keys)
{
    if (keys.size() == 1)
        return state.headsOf(keys.front());
    Events heads;
    for (const RecordKey key : keys) {
        for (const Event& head : state.headsOf(key))
            addToHeads(heads, head);
    }
    return heads;
}

std::uint64_t hashOfEntry(std::string_view entry)
{
    return isAscii(entry) ? hashBytes(entry) : hashBytes(restyled(entry, {.asciiOnly = true}));
}

std::uint64_t hashOfEntries(std::string_view list)
{
    // A wrong split only gives another hash, and then the list is parsed properly.
    constexpr std::string_view seam = R"(},{"model")";
    std::uint64_t sum = 0;
    for (list = list.size() > 2 ? list.substr(1, list.size() - 2) : ""; !list.empty();) {
        const std::size_t end = std::min(list.find(seam), list.size() - 1) + 1;
        sum += hashOfEntry(list.substr(0, end));
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return sum;
}

} // namespace tiebreak
