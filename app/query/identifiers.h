#pragma once

#include "app/source/index/index.h"

namespace tiebreak {

struct IdentifierList {
    /// The query for the records that the list names. It is empty if the list names none.
    QString query;
    std::size_t idCount = 0;
    std::size_t doiCount = 0;
    QStringList unknown;
};

/// Finds a record by its id as typed, in upper case, or with or without OpenAlex's URL in front.
std::optional<Row> findByAnySpelling(const Index& index, const QString& word);

/// Reads ids and DOIs as people paste them: bare or as links, between spaces, commas, semicolons or line ends.
IdentifierList readIdentifiers(const Index& index, const QString& pasted);

} // namespace tiebreak
