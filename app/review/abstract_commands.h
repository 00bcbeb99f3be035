#pragma once

#include "app/review/transaction.h"

/// The commands that keep abstracts with a review.
namespace tiebreak {

inline constexpr qsizetype longestAbstract = 30000;

struct StoreFetchedAbstracts {
    /// An empty text notes that OpenAlex has none. A record that has left the source is passed over.
    std::vector<std::pair<RecordIdentity, std::string>> abstracts;

    void applyTo(Transaction& transaction) const;
};

/// Stores an abstract that a curator pasted or corrected. Throws Error if it is longer than `longestAbstract`.
struct WriteAbstract {
    RecordIdentity record;
    std::string curator;
    /// An empty text withdraws the curator's version.
    QString text;

    void applyTo(Transaction& transaction) const;
};

} // namespace tiebreak
