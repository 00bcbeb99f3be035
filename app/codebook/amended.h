#pragma once

#include "app/codebook/amendment.h"

namespace tiebreak {

/// A codebook with its amendments applied. The same amendments give the same codebook in every copy of a review.
struct AmendedCodebook {
    struct Step {
        Amendment amendment;
        /// Why the amendment could not be applied. Empty if it was.
        Message failure;
        /// The step that changed the same question or class, when neither's author knew of the other.
        std::optional<std::size_t> clashesWith;
        /// Whether the unamended codebook already includes the amendment, which then cannot be undone.
        bool isBuiltIn = false;
    };

    AmendedCodebook(CodebookPtr unamended, Amendments amendments);

    /// Returns the amendment as it is to be stored after the others. Throws UsageError if it does not fit.
    Amendment prepared(Amendment amendment) const;
    /// Describes each clash, unless someone who knew of both sides has amended the codebook since.
    std::vector<Message> openClashes() const;

    CodebookPtr codebook;
    /// The steps are in the order in which they were applied.
    std::vector<Step> steps;
};

/// The stored amendments together with changes that are not stored yet. Each change gives a new draft.
class AmendmentDraft {
public:
    AmendmentDraft(CodebookPtr unamended, Amendments stored);

    const AmendedCodebook& amended() const { return amended_; }
    /// The new amendments, and the stored ones that are to be undone or redone.
    Amendments changes() const;

    /// Takes a prepared amendment, or one of the steps with `isUndone` changed.
    AmendmentDraft with(Amendment change) const;
    AmendmentDraft on(CodebookPtr unamended) const;

private:
    CodebookPtr unamended_;
    Amendments stored_;
    Amendments all_;
    AmendedCodebook amended_;
};

/// Returns the codebook as if it had been written so from the start, for a review that has no labels yet.
std::string withoutEditions(const std::string& codebook);

} // namespace tiebreak
