#pragma once

#include <memory>
#include <string>

namespace tiebreak {

/// An abstract that the review file keeps for a record. The source never gets it.
struct StoredAbstract {
    /// The subjects of the events that hold abstracts.
    static constexpr std::string_view fromOpenAlex = "openalex";
    static constexpr std::string_view fromCurator = "curator";

    /// This is empty if OpenAlex was asked and had none.
    std::string text;
    /// The name of whoever pasted or corrected it, if they had given one.
    std::string curator;
    /// In UTC and ISO notation.
    std::string time;
};
using StoredAbstractPtr = std::shared_ptr<const StoredAbstract>;

} // namespace tiebreak
