#pragma once

#include "app/codebook/amendment.h"
#include "app/labels/assignment.h"
#include "app/labels/sample.h"
#include "app/labels/search.h"
#include "app/review/store/event.h"

namespace tiebreak {

/// The current values of the events about a review as a whole, by type and subject.
class Settings {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    Settings() = default;
    explicit Settings(const Events& heads);

    /// Subjects that were cleared are left out.
    const Values& all(EventType type) const;
    /// This is empty if the subject was never set.
    std::string value(EventType type, std::string_view subject = {}) const;
    /// Whether two copies of the review each edited this part of the codebook or the guide, and nobody has since.
    bool isContested(EventType type, const std::string& subject = {}) const
    {
        return contested_.contains({type, subject});
    }
    void set(EventType type, const std::string& subject, const std::string& body);

    Asked asked(const Codebook& codebook) const;
    Amendments amendments() const;
    /// The samples are sorted by name. If two copies of the review each drew a sample under one name, the one that
    /// arrived later gets a number.
    std::vector<Sample> samples() const;
    /// The oldest comes first. Of two with one name, the later gets a number.
    std::vector<Assignment> assignments() const;
    std::vector<Search> searches() const;

private:
    std::map<EventType, Values> values_;
    std::set<std::pair<EventType, std::string>> contested_;
    /// The keys are in the order in which the samples were stored.
    std::vector<std::string> sampleKeys_;
};

/// Unlike the constructor, this takes a whole log, with superseded events and those about records.
Settings settingsIn(const Events& events);

/// The bodies of events of the types Question and SampleCoder.
inline constexpr std::string_view questionAsked = "asked";
inline constexpr std::string_view questionNotAsked = "not asked";
inline constexpr std::string_view coderCounts = "counts";
inline constexpr std::string_view coderLeftOut = "left out";

/// The subject of an event of the type SampleCoder.
std::string seatOf(const Sample& sample, std::string_view curator);

} // namespace tiebreak
