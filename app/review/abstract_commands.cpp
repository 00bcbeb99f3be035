#include "app/review/abstract_commands.h"

#include "app/review/messages.h"

#include <nlohmann/json.hpp>

namespace tiebreak {

void StoreFetchedAbstracts::applyTo(Transaction& transaction) const
{
    for (const auto& [record, text] : abstracts) {
        if (const std::optional<Row> row = findRow(*transaction.snapshot().index, record)) {
            transaction.set(EventType::AbstractsInUse, {}, "1");
            transaction.mark(*row, EventType::Abstract, std::string(StoredAbstract::fromOpenAlex),
                             toText({{"text", text}}));
        }
    }
}

void WriteAbstract::applyTo(Transaction& transaction) const
{
    const QString kept = text.trimmed();
    if (kept.size() > longestAbstract)
        throw Error(msg::abstractTooLong(longestAbstract));
    if (!kept.isEmpty())
        transaction.set(EventType::AbstractsInUse, {}, "1");
    transaction.mark(transaction.rowOf(record), EventType::Abstract, std::string(StoredAbstract::fromCurator),
                     kept.isEmpty() ? std::string() : toText({{"text", kept.toStdString()}, {"by", curator}}));
}

} // namespace tiebreak
