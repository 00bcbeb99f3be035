#pragma once

#include "app/labels/label.h"
#include "app/labels/sample.h"

#include <set>

namespace tiebreak {

enum class WriteState : std::uint8_t { Written, Unwritten, EditedElsewhere };
enum class LabelStatus : std::uint8_t { Unlabeled, Partial, Complete };

/// One rater's label on one record, as the review file and the source each have it.
struct LabelSlot {
    struct Reviewed {
        Revision revision = 0;
        /// Null after a removal.
        LabelPtr label;
    };

    std::string raterId;
    std::optional<Reviewed> reviewed;
    LabelPtr inSource;
    /// The latest revision that is known to have reached the source.
    Revision written = 0;
    /// A revision here, and the lower one that its content has for its rater, after a merge was undone.
    std::optional<std::pair<Revision, Revision>> renumbered;

    /// The higher revision wins, and ours wins a tie.
    bool sourceWins() const { return !reviewed || (inSource && inSource->revision > reviewed->revision); }
    const LabelPtr& current() const { return reviewed && !sourceWins() ? reviewed->label : inSource; }
    Revision revision() const { return std::max(reviewed ? reviewed->revision : 0, inSource ? inSource->revision : 0); }
    /// The revision to weigh against a colleague's copy.
    Revision ownRevision() const
    {
        return renumbered && renumbered->first == revision() ? renumbered->second : revision();
    }
    WriteState writeState() const;
    bool hasVanished() const;
};

/// Everything that raters and the review file say of one record.
struct RecordLabels {
    std::vector<LabelSlot> slots;
    /// By curator. Drafts from before a name was given are under the empty one.
    std::map<std::string, Form> drafts;
    bool later = false;
    /// By the sample's name.
    std::map<std::string, Membership, std::less<>> samples;
    /// The curators who were shown its predictions. The empty name may be anyone.
    std::set<std::string, std::less<>> seenBy;

    const LabelSlot* findSlot(std::string_view raterId) const;
    LabelSlot& slot(const std::string& raterId);
    LabelPtr labelOf(std::string_view raterId) const;
    const Form* draftOf(const std::string& curator) const;
    bool has(WriteState state) const;

    std::vector<LabelPtr> curatorsLabels() const;
    LabelStatus status(const Codebook& codebook, const Asked& asked) const;
    /// One that weighs the coders' labels as they are now.
    Ruling ruling(bool isResolved) const;
    /// Two curators answer it differently.
    bool isDisputed(QuestionIndex question) const;
    bool hasDispute() const;
    /// The answer of all the curators who gave one, if there are enough of them for the record's samples.
    Answer sharedAnswer(QuestionIndex question) const;
    /// The adjudication, unless a coder's label has changed since.
    LabelPtr adjudication() const;
    /// The adjudicated answer, else the shared one.
    Answer finalAnswer(QuestionIndex question) const;
    /// The final answers, with the lowest confidence among their curators and all their notes.
    Form finalForm(const Codebook& codebook) const;
    /// Curators differ on a question, and no adjudication has dealt with it.
    bool hasConflict() const { return hasDispute() && !adjudication(); }
};

} // namespace tiebreak
