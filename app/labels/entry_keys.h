#pragma once

#include "app/codebook/codebook.h"

namespace tiebreak {

/// The keys that `direct_labels` gained after its first version. A codebook from before may have a question under one
/// of these names. The question then keeps it, and the key here gains an underscore.
struct EntryKeys {
    explicit EntryKeys(const Codebook& codebook);

    bool contains(std::string_view key) const;

    std::string basedOnAnswers = "based_on_answers";
    std::string overrules = "overrules";
    std::string edition = "codebook_edition";
    /// Holds the answers that a merge has replaced, so that undoing it brings them back.
    std::string beforeMerge = "before_merge";
};

} // namespace tiebreak
