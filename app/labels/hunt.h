#pragma once

#include <QString>

namespace tiebreak {

/// The search for the records of one class within one view, in the order that a learner proposes.
struct Hunt {
    /// A flag's key, or "question.class".
    QString subject;
    QString query;
    /// Until the first positive is found, the records that match this query come first. It may be empty.
    QString startingSearch;
    double recall = 0.95;
    double confidence = 0.95;

    /// What was read in one view says nothing about stopping in another, so the query is part of the key.
    std::string key() const;
    std::string toJson() const;
    static Hunt fromJson(const std::string& json);

    bool operator==(const Hunt&) const = default;
};

} // namespace tiebreak
