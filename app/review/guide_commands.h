#pragma once

#include "app/review/amend_commands.h"
#include "app/review/codebook_choice.h"
#include "app/review/transaction.h"

namespace tiebreak {

/// Replaces the codebook's guide. It is stored apart from the codebook, so that the source need not be read again.
struct SetGuide {
    Guide guide;

    void applyTo(Transaction& transaction) const;
};

/// Stores the guide together with changed definitions, which are amendments.
struct SetGuidelines {
    SetGuide guide;
    AmendCodebook definitions;

    void applyTo(Transaction& transaction) const
    {
        guide.applyTo(transaction);
        definitions.applyTo(transaction);
    }
};

/// Returns null if the guide was never edited, or if the user has since brought a codebook with another guide.
std::shared_ptr<const Guide> editedGuide(const Settings& settings, const CodebookChoice& choice,
                                         const Codebook& amended);

} // namespace tiebreak
