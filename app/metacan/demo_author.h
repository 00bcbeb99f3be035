#pragma once

#include "app/base/json/json_writer.h"
#include "app/base/random.h"
#include "app/codebook/codebook.h"

#include <array>

namespace tiebreak::metacan {

/// The true classes of an invented work. Its title reflects them, and the invented teachers try to predict them.
struct DemoTruth {
    struct Choice {
        ClassIndex right = 0;
        /// The class that the work is most easily mistaken for.
        ClassIndex rival = 0;
    };

    Choice genre;
    Choice design;
    std::optional<ClassIndex> category;
    bool aboutSystem = false;
    bool aboutCanada = false;
    /// Whether the work's title is too short for thresholds to apply.
    bool isExempt = false;
};

/// Invents works, in English and French, from resources/demo/vocabulary.json.
class DemoAuthor {
public:
    explicit DemoAuthor(const Codebook& codebook);

    /// Writes the work's own fields into an open object.
    DemoTruth writeWork(JsonWriter& json, Random& random, std::uint64_t number, bool withAbstract) const;

    /// Holds a phrase in English and then in French.
    using Phrase = std::array<std::string, 2>;
    using Phrases = std::vector<Phrase>;

    struct Discipline {
        std::string name;
        Phrases venues;
        Phrases topics;
        Phrases subjects;
        Phrases factors;
        Phrases settings;
    };

    struct Kind {
        double weight = 0;
        DemoTruth::Choice genre;
        DemoTruth::Choice design;
        Phrases titles;
    };

private:
    const Kind& pickKind(Random& random) const;
    void writeAffiliation(JsonWriter& json, Random& random, const DemoTruth& truth) const;

    std::vector<Discipline> disciplines_;
    Discipline research_;
    std::vector<Phrases> subjectsByCategory_;
    std::vector<Kind> kinds_;
    Kind junk_;
    Phrases shortTitles_;
    Phrases places_;
    Phrases systemPlaces_;
    std::vector<Phrases> sentences_;
    Phrases institutions_;
    Phrases funders_;
};

} // namespace tiebreak::metacan
