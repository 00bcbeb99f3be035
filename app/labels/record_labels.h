#pragma once

#include "app/labels/assignment.h"
#include "app/labels/label.h"
#include "app/labels/sample.h"
#include "app/labels/stored_abstract.h"

#include <set>

namespace tiebreak {

enum class WriteState : std::uint8_t { Written, Unwritten, EditedElsewhere };
enum class LabelStatus : std::uint8_t { Unlabeled, Partial, Complete };

/// One rater's label on one record, as the review file and the source each have it.
struct LabelSlot {
    struct Reviewed {
        Revision revision = 0;
        /// This is null if the label was removed.
        LabelPtr label;
        /// The label's revision in its rater's own copy, if a merge had to store it under a higher one.
        std::optional<Revision> ownRevision;
    };

    std::string raterId;
    std::optional<Reviewed> reviewed;
    LabelPtr inSource;
    /// Another version, which was made in a copy of the review without knowledge of `reviewed`.
    std::optional<Reviewed> rival;
    /// Whether `reviewed` is known to have been written into the source.
    bool wasWritten = false;
    /// The source's entry must be replaced although no revision tells so, as when it has a class by its former name.
    bool isSourceOutdated = false;
    /// A study clears this for curators who are not among its sample's coders.
    bool isCounted = true;

    /// The higher revision wins, and the review file wins a tie.
    bool sourceWins() const { return !reviewed || (inSource && inSource->revision > reviewed->revision); }
    const LabelPtr& current() const { return reviewed && !sourceWins() ? reviewed->label : inSource; }
    Revision revision() const { return std::max(reviewed ? reviewed->revision : 0, inSource ? inSource->revision : 0); }
    /// The revision to weigh against a colleague's copy.
    Revision ownRevision() const
    {
        return reviewed && !sourceWins() ? reviewed->ownRevision.value_or(reviewed->revision) : revision();
    }
    WriteState writeState() const;
    bool hasVanished() const;
    /// Whether someone has to choose between current() and otherVersion().
    bool hasTwoVersions() const { return (rival && !sourceWins()) || writeState() == WriteState::EditedElsewhere; }
    const LabelPtr& otherVersion() const { return rival ? rival->label : inSource; }
    /// The label of a curator who counts and has answered something, or null.
    const Label* asCoder() const;
};

/// The moment at which a curator labeled or passed over a record that a hunt had offered.
struct HuntTurn {
    std::string huntKey;
    std::string raterId;
    /// The time in ISO notation, and a counter that orders the turns of one millisecond.
    using Moment = std::pair<std::string, std::uint64_t>;
    Moment moment;
};

/// Everything that raters and the review file say of one record.
struct RecordLabels {
    std::vector<LabelSlot> slots;
    /// In `drafts`, `laterBy` and `seenBy`, the empty name stands for a curator who had not yet given a name.
    std::map<std::string, Form> drafts;
    /// The curators who marked the record for later.
    std::set<std::string, std::less<>> laterBy;
    /// The curators who were shown its predictions.
    std::set<std::string, std::less<>> seenBy;
    /// The record's place in each of its samples, by the sample's name.
    std::map<std::string, Membership, std::less<>> samples;
    /// The coders' answers behind adjudications that do not list them, by basisKeyOf() the ruling.
    std::map<std::string, CoderAnswers> rulingBases;
    /// The keys under which the review file holds events of this record. There are several once the record is edited.
    std::vector<std::uint64_t> storedKeys;
    std::vector<HuntTurn> huntTurns;
    std::vector<Seat> seats;
    StoredAbstractPtr fetchedAbstract;
    StoredAbstractPtr writtenAbstract;
    /// The name of its PDF among the review's full texts.
    std::string pdf;
    /// `isNotRetrieved` lapses once anyone assesses the full text, and `isLeftUnread` once anyone screens the record.
    bool isNotRetrieved = false;
    bool isLeftUnread = false;
    /// For each question, the number of screeners that a final answer needs. It is null where one is enough.
    std::shared_ptr<const std::vector<unsigned>> quorums;

    const LabelSlot* findSlot(std::string_view raterId) const;
    LabelSlot slotOrEmpty(const std::string& raterId) const;
    LabelSlot& slot(const std::string& raterId);
    LabelPtr labelOf(std::string_view raterId) const;
    const Form* draftOf(const std::string& curator) const;
    bool isLaterFor(std::string_view curator) const { return laterBy.contains(curator) || laterBy.contains(""); }
    bool has(WriteState state) const;
    /// Without a key, any assignment counts.
    bool isAssignedTo(std::string_view coder, std::string_view assignmentKey = {}) const;
    bool isPutAside() const { return isNotRetrieved || isLeftUnread; }
    /// A record that was put aside needs no label, and so counts as complete.
    bool isCompleteBy(std::string_view raterId, const Codebook& codebook, const Asked& asked) const;

    /// Whether the rater's label must be checked again, because the codebook has changed since.
    bool mustRecheck(std::string_view raterId) const;
    std::vector<LabelPtr> curatorsLabels() const;
    LabelStatus status(const Codebook& codebook, const Asked& asked) const;
    /// How many curators have answered the question.
    unsigned answerCount(QuestionIndex question) const;
    /// Whether two curators answer the question differently.
    bool isDisputed(QuestionIndex question) const;
    bool hasDispute() const;
    /// The classes that one curator chose and another did not.
    std::vector<ClassIndex> disputedClasses(QuestionIndex question) const;
    /// The answer of all the curators who gave one, if there are enough of them for the record's samples.
    Answer sharedAnswer(QuestionIndex question) const;

    /// The adjudication that holds for the question. One lapses when a coder changes their answer to that question.
    /// None holds while two adjudicators, who did not know of each other, have decided it differently.
    LabelPtr decisionOn(QuestionIndex question) const;
    bool adjudicatorsClash() const;
    /// Whether curators or adjudicators differ on a question for which no adjudication holds.
    bool hasConflict() const;
    /// The adjudication that has dealt with the record. It is null while there is a conflict.
    LabelPtr adjudication() const;
    /// The adjudicated answer if there is one, and otherwise the shared answer.
    Answer finalAnswer(QuestionIndex question) const;
    /// The final answers, with the lowest confidence among their curators and all their notes.
    Form finalForm(const Codebook& codebook) const;
};

} // namespace tiebreak
