#pragma once

#include "app/base/json/json.h"
#include "app/labels/form.h"

namespace tiebreak {

using Revision = std::int64_t;

inline constexpr std::string_view curatorPrefix = "human:";
inline constexpr std::string_view adjudicatorPrefix = "adjudicated:";

/// What an adjudication adds to a label.
struct Ruling {
    bool resolved = false;
    /// The revision of each coder that it weighed.
    std::map<std::string, Revision> basedOn;
    /// Of those coders' answers, so that it outlasts a new revision that changes none. Empty if it is not known.
    std::string answersHash;

    bool operator==(const Ruling&) const = default;
};

/// One entry of `direct_labels`.
struct Label {
    /// "human:NAME", "adjudicated:NAME", or a model's name.
    std::string raterId;
    Revision revision = 0;
    Form form;
    /// Of the keys of the questions and classes that it answers, in any order.
    std::uint64_t answersHash = 0;
    std::string labeledAt;
    /// Unknown for a label that was merged from a table.
    std::optional<bool> sawPredictions;
    Ruling ruling;
    /// Questions whose answer the codebook does not know. They count as open, and stay as they are in `json`.
    std::vector<QuestionIndex> unreadable;
    /// The whole entry, unknown keys included.
    std::string json;

    bool isByCurator() const { return raterId.starts_with(curatorPrefix); }
    bool isAdjudication() const { return raterId.starts_with(adjudicatorPrefix); }
};

using LabelPtr = std::shared_ptr<const Label>;

/// A curator's or an adjudicator's, as against a model's.
bool isPerson(std::string_view raterId);
std::string curatorId(const QString& name);
std::string adjudicatorId(const QString& name);
/// The name that the rater's drafts are kept under.
std::string draftOwner(std::string_view raterId);
/// `model` without its prefix.
std::string_view personIn(std::string_view raterId);

Revision readRevision(const Json& value);
/// Null when it is not an object that names its `model`.
LabelPtr readLabel(const Codebook& codebook, const Json& entry);
LabelPtr readLabel(const Codebook& codebook, std::string_view json);
/// Fills in `json`, carrying over from `previous` whatever Tiebreak does not understand.
LabelPtr makeLabel(const Codebook& codebook, Label label, const Label* previous);
bool isSameLabel(const LabelPtr& first, const LabelPtr& second);

Json answerToJson(const Question& question, const Answer& answer);
/// Nothing when the value is no answer to the question. Null is an open question.
std::optional<Answer> answerFromJson(const Question& question, const Json& value);

std::string formToJson(const Codebook& codebook, const Form& form);
Form formFromJson(const Codebook& codebook, std::string_view json);

} // namespace tiebreak
