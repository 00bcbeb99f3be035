#pragma once

#include "app/source/index/index.h"

namespace tiebreak {

struct IdentifierList {
    /// Matches the records that the list names; empty if it names none.
    QString query;
    std::size_t idCount = 0;
    std::size_t doiCount = 0;
    QStringList unknown;
};

/// An id as it is, in upper case, or with or without the link that OpenAlex puts before it.
std::optional<Row> findByAnySpelling(const Index& index, const QString& word);

/// Reads ids and DOIs as people paste them: bare or as links, between spaces, commas, semicolons or line ends.
IdentifierList readIdentifiers(const Index& index, const QString& pasted);

} // namespace tiebreak
