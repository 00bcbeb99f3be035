#pragma once

#include "app/labels/label.h"
#include "app/source/index/record_identity.h"

namespace tiebreak {

/// Why an event happened. Stored as these words.
namespace cause {
inline constexpr std::string_view edit = "edit";
inline constexpr std::string_view bulk = "bulk";
inline constexpr std::string_view undo = "undo";
inline constexpr std::string_view redo = "redo";
/// An entry that was found in the source, kept so that overwriting it loses nothing.
inline constexpr std::string_view source = "source";
/// A choice between two versions of one revision.
inline constexpr std::string_view choice = "choice";
inline constexpr std::string_view merge = "merge";
} // namespace cause

struct LabelEvent {
    RecordIdentity record;
    std::string raterId;
    Revision revision = 0;
    std::string cause;
    std::string time;
    /// Empty for a removal.
    std::string entry;
};

namespace marks {
inline constexpr std::string_view draft = "draft";
inline constexpr std::string_view later = "later";
/// The revision of a rater's label that reached the source.
inline constexpr std::string_view written = "written";
/// The record's Membership in the sample that owns the mark.
inline constexpr std::string_view sample = "sample";
/// The owner was shown the record's predictions.
inline constexpr std::string_view seen = "seen";
/// What a merge replaced.
inline constexpr std::string_view merged = "merged";
/// See LabelSlot::renumbered.
inline constexpr std::string_view renumbered = "renumbered";
} // namespace marks

/// A note on a record that keeps no history: the latest of a kind and owner holds.
struct Mark {
    RecordIdentity record;
    std::string kind;
    std::string owner;
    /// Empty once it is cleared.
    std::string value;
};

/// What a review file holds, or what is added to one.
struct ReviewContents {
    std::map<std::string, std::string, std::less<>> settings;
    std::vector<LabelEvent> events;
    std::vector<Mark> marks;

    bool isEmpty() const { return settings.empty() && events.empty() && marks.empty(); }

    std::string setting(std::string_view key) const
    {
        const auto found = settings.find(key);
        return found == settings.end() ? std::string() : found->second;
    }

    void add(const ReviewContents& later)
    {
        for (const auto& [key, value] : later.settings)
            settings[key] = value;
        events.insert(events.end(), later.events.begin(), later.events.end());
        marks.insert(marks.end(), later.marks.begin(), later.marks.end());
    }
};

} // namespace tiebreak
