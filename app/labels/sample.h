#pragma once

#include <QString>

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace tiebreak {

/// Spells the name of a sample or an assignment for a query, in quotes if it has a space.
QString asQueryWord(const QString& name);

enum class Allocation : std::uint8_t { Proportional, Equal, Neyman, Manual };

QString keyOf(Allocation allocation);
std::optional<Allocation> parseAllocation(const QString& key);

struct Stratum {
    QString name;
    /// Empty for the stratum of all remaining records, and in an adopted sample.
    QString query;
    std::uint64_t size = 0;
    std::uint64_t drawn = 0;

    double weight() const { return static_cast<double>(size) / static_cast<double>(drawn); }
};

/// The design of a stratified sample. Its records each carry a Membership.
struct Sample {
    QString name;
    /// The query for the records that it was drawn from.
    QString frame;
    std::vector<Stratum> strata;
    std::uint64_t seed = 1;
    /// How many curators must agree for an answer to be final.
    unsigned coders = 1;
    Allocation allocation = Allocation::Proportional;
    std::uint64_t minimum = 0;
    /// The class that the strata were chosen for, as "categories.sts"; may be empty.
    QString target;
    /// The name of the file that it came from; empty if it was drawn here.
    QString adoptedFrom;
    /// In ISO notation.
    QString date;
    /// The keys of the questions that its coders must answer. If there are none, those of the review are asked.
    std::vector<std::string> questions;
    /// The names of the curators whose labels count. While it is empty, everyone's do.
    std::set<std::string> roster;
    /// The key is unique among all copies of the review. The sample's events are stored under it.
    std::string key;

    bool isAdopted() const { return !adoptedFrom.isEmpty(); }
    bool counts(const std::string& curator) const { return roster.empty() || roster.contains(curator); }
    std::uint64_t frameSize() const;
    std::uint64_t drawn() const;
    /// The query that matches the sample's records.
    QString query() const;
    /// The field that holds the sample's shuffled order.
    QString orderField() const;
};

/// A record's place in a sample.
struct Membership {
    /// The record's place in the shuffled order, counted from 1.
    std::uint32_t position = 0;
    std::uint32_t stratum = 0;
    unsigned coders = 1;

    std::string toText() const;
    static Membership fromText(std::string_view text);
};

/// The design as JSON, without the roster and the key.
std::string sampleToText(const Sample& sample);
Sample sampleFromText(std::string_view text);

} // namespace tiebreak
