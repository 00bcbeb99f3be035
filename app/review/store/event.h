#pragma once

#include "app/labels/label.h"
#include "app/source/index/record_identity.h"

namespace tiebreak {

/// Review files store these numbers. An event of a type that is not listed here is kept, and otherwise ignored.
// NOLINTNEXTLINE(performance-enum-size): later versions may store higher numbers.
enum class EventType : std::uint16_t {
    /// These are about one record. The subject is a rater, a curator, a sample's key, a ruling's basis or an abstract's
    /// origin.
    Label = 1,
    Draft = 2,
    Later = 3,
    Seen = 4,
    SampleMember = 5,
    RulingBasis = 6,
    Abstract = 7,
    /// The subject is a hunt's key, a space, and the id of the rater to whom it offered the record.
    HuntTurn = 8,
    /// The subject is an assignment's key, a space, and the number of one of the record's places for a coder.
    Seat = 9,
    /// The body is the name of a PDF.
    FullText = 10,
    NotRetrieved = 11,
    LeftUnread = 12,
    /// These are about the review as a whole.
    Codebook = 101,
    Question = 102,
    Sample = 103,
    SampleCoder = 104,
    View = 105,
    WriteBackConsent = 106,
    Merge = 107,
    /// Some record has an event of the type Abstract. Until then, a search need not look for any.
    AbstractsInUse = 108,
    Guide = 109,
    Hunt = 110,
    Amendment = 111,
    Assignment = 112,
    /// The database that this copy of the review is shared through.
    TeamLink = 113,
    /// The subject is the name of a file in the source's folder.
    Search = 114,
    /// The subject of these two is made of the keys of two records.
    SameWork = 115,
    SameStudy = 116,
    /// These belong to the history only, and never to the current state.
    EarlierLabel = 201,
    MergeSteps = 202,
    /// A write-back made the file migrate from an older format.
    Migration = 203,
};

/// Why an event happened. Review files store these words.
namespace cause {
inline constexpr std::string_view edit = "edit";
inline constexpr std::string_view bulk = "bulk";
inline constexpr std::string_view undo = "undo";
inline constexpr std::string_view redo = "redo";
/// The entry was found in the source, and is kept so that overwriting it loses nothing.
inline constexpr std::string_view source = "source";
/// Someone chose between two versions of a label.
inline constexpr std::string_view choice = "choice";
inline constexpr std::string_view merge = "merge";
} // namespace cause

/// Each opening of a review draws a random origin, and counts its events from 1. An event that was found rather than
/// made has a hash of its content as its origin and 0 as its counter, so that every copy gives it the same id.
struct EventId {
    std::uint64_t origin = 0;
    std::uint64_t counter = 0;

    auto operator<=>(const EventId&) const = default;
};

/// The earlier events that an event replaces, among those of its type, record and subject. It includes whatever those
/// replaced in turn, so two events can be compared without the ones between them.
struct Ancestry {
    /// Every event with a lower version is replaced.
    Revision below = 0;
    /// For each of these ids, every event of its origin up to its counter is replaced too.
    std::vector<EventId> through;

    bool operator==(const Ancestry&) const = default;
};

/// Something that a user did. A review is a set of these, and is never changed except by adding one.
struct Event {
    EventId id;
    EventType type = EventType::Label;
    /// This is null for an event about the review as a whole.
    std::shared_ptr<const RecordIdentity> record;
    std::string subject;
    /// For a label, this is its `revision`.
    Revision version = 0;
    /// See LabelSlot::Reviewed.
    std::optional<Revision> ownRevision;
    Ancestry replaces;
    std::string cause;
    std::string author;
    std::string time;
    /// An empty body removes or clears the subject.
    std::string body;
    /// The event's place in one review file. It is not part of the event, and differs between copies.
    std::uint64_t sequence = 0;

    RecordKey recordKey() const { return record ? record->key() : 0; }
    bool isLabelVersion() const { return type == EventType::Label || type == EventType::EarlierLabel; }
    bool isHistoryOnly() const { return type >= EventType::EarlierLabel; }
    bool isAbout(EventType someType, std::string_view someSubject) const
    {
        return type == someType && subject == someSubject;
    }
    void takeIdFromContent();
    /// Makes this event replace `earlier` and all that it replaced.
    void descendFrom(const Event& earlier);
    bool supersedes(const Event& other) const;
};

using Events = std::vector<Event>;

/// Heads are the events that no other supersedes. Adding the same events in any order gives the same heads.
void addToHeads(Events& heads, const Event& event);
/// Of the heads of a type and subject, the one that counts. Every copy picks the same. It is null if there is none.
const Event* winnerAmong(const Events& heads, EventType type, std::string_view subject);
/// A head that says something else than `winner`, and that the winner's author did not know of.
const Event* rivalAmong(const Events& heads, const Event& winner);
/// The winner of each type and subject, in the order in which they came into the file.
std::vector<const Event*> winnersAmong(const Events& heads);

} // namespace tiebreak
