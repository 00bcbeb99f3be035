#pragma once

#include "app/base/json/json.h"
#include "app/codebook/amendment.h"

#include <nlohmann/json.hpp>

namespace tiebreak {

/// Applies one amendment to a codebook's JSON. It throws UsageError if the amendment does not fit.
class Amender {
public:
    Amender(const Codebook& codebook, const Amendment& amendment);

    /// `isReplay` is for a stored amendment: renaming to a name that a colleague has taken meanwhile is then a merge.
    CodebookPtr apply(bool isReplay);
    /// Leaves the amendment out, but goes on understanding the labels that were made while it held.
    CodebookPtr undo();

private:
    /// A question or a class, as the codebook had it before the amendment.
    struct Part {
        std::size_t index = 0;
        std::string key;
        QString label;
        /// The part's key and labels, and its former names.
        std::vector<std::string> ownNames;
        Past past;
    };

    bool isOfClass() const;
    const Question& question() const;
    Json& questionJson();
    /// The classes of the question, or the questions.
    Json& siblings();
    Json& jsonOf(const Part& part);
    std::optional<Part> find(const std::string& name) const;
    Part target() const;
    const Amendment::Name& newName() const;
    void requireFree(const Amendment::Name& name, const std::optional<Part>& owner) const;
    void requireNoRuleOn(const Part& part) const;

    void add();
    void rename(bool isReplay);
    void merge(const Part& from, const Part& into);
    void takeInClasses(const Question& from, const Question& into);
    void split();
    void retire(const Part& part);
    void define();
    void setShortcut();
    void renameInRules(const Part& part, const std::string& key);
    void keepScoredClasses();
    CodebookPtr finish();

    const Codebook& codebook_;
    const Amendment& amendment_;
    Json root_;
};

} // namespace tiebreak
