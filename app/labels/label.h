#pragma once

#include "app/labels/form.h"

#include <map>

namespace tiebreak {

using Revision = std::int64_t;

inline constexpr std::string_view curatorPrefix = "human:";
inline constexpr std::string_view adjudicatorPrefix = "adjudicated:";

/// Each coder's answer to each question, by the coder's name.
using CoderAnswers = std::map<std::string, std::vector<Answer>>;

/// What an adjudication adds to a label: the coders' labels that the adjudicator had before them.
struct Ruling {
    bool resolved = false;
    /// The revision of each coder's label.
    std::map<std::string, Revision> basedOn;
    /// One hash of all the coders' answers. It is empty if the entry has none.
    std::string answersHash;
    /// Entries of `direct_labels` version 1 lack the answers themselves.
    std::optional<CoderAnswers> answers;

    bool operator==(const Ruling&) const = default;
};

/// One entry of `direct_labels`.
struct Label {
    /// "human:NAME", "adjudicated:NAME", or a model's name.
    std::string raterId;
    Revision revision = 0;
    Form form;
    std::string labeledAt;
    /// Unknown for a label that was merged from a table that does not say.
    std::optional<bool> sawPredictions;
    Ruling ruling;
    /// The revisions of other adjudicators' decisions that this one was made in knowledge of, by their names.
    std::map<std::string, Revision> overrules;
    /// Questions whose answer the codebook does not know. They count as open, and stay as they are in `json`.
    std::vector<QuestionIndex> unreadable;
    /// The edition of the codebook that the rater had before them.
    Edition edition = 0;
    /// The questions whose answer must be checked again, because the codebook has changed since.
    std::vector<QuestionIndex> toRecheck;
    /// The whole entry as compact JSON, unknown keys included, in the names that the codebook has now.
    std::string json;
    /// The entry as it was found, if it used former names. Empty otherwise.
    std::string jsonAsFound;

    const std::string& stored() const { return jsonAsFound.empty() ? json : jsonAsFound; }
    bool isByCurator() const { return raterId.starts_with(curatorPrefix); }
    bool isAdjudication() const { return raterId.starts_with(adjudicatorPrefix); }
};

using LabelPtr = std::shared_ptr<const Label>;

/// Whether `whole` has every answer that `part` has. With `isGapAllowed`, `whole` may leave such a question open.
bool covers(const Form& whole, const Form& part, bool isGapAllowed = false);
/// Whether two labels have the same answers, confidence, note and ruling. Either may be null.
bool saysTheSame(const LabelPtr& first, const LabelPtr& second);

/// Whether the rater is a curator or an adjudicator, and not a model.
bool isPerson(std::string_view raterId);
std::string curatorId(const QString& name);
std::string adjudicatorId(const QString& name);
/// The name that the rater's drafts are kept under.
std::string draftOwner(std::string_view raterId);
/// The rater's id without its prefix.
std::string_view personIn(std::string_view raterId);

} // namespace tiebreak
