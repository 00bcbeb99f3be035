#include "app/source/index/record_identity.h"

#include "app/base/hash.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/source/index/work_keys.h"

namespace tiebreak {
namespace {

std::variant<Row, Mismatch> findEdited(const Index& index, const RecordIdentity& identity)
{
    const std::vector<Row> rows = index.lookalikes().rowsLike(identity.doi, identity.title);
    if (rows.empty())
        return Mismatch::Missing;
    if (rows.size() > 1 || identity.occurrences > 1)
        return Mismatch::Ambiguous;
    return rows.front();
}

} // namespace

bool RecordIdentity::hasMadeUpId() const
{
    return id.starts_with('~') && id.substr(1) == toHex(contentHash);
}

void countLookalikes(const Index& index, RecordIdentity& identity)
{
    if (identity.hasMadeUpId() && index.ids().find(identity.id)) {
        const std::size_t count = index.lookalikes().rowsLike(identity.doi, identity.title).size();
        identity.occurrences = std::max(identity.occurrences, static_cast<std::uint32_t>(count));
    }
}

bool couldBeSameWork(const Index& index, Row row, const RecordIdentity& identity)
{
    const std::string doi = normalizedDoi(index.table().text(index.codebook().doiField, row));
    const std::string knownDoi = normalizedDoi(identity.doi);
    if (!doi.empty() && doi == knownDoi)
        return true;
    const std::string title = normalizedTitle(index.title(row));
    const std::string knownTitle = normalizedTitle(identity.title);
    if (!title.empty() && !knownTitle.empty())
        return title == knownTitle;
    return doi.empty() || knownDoi.empty();
}

RecordIdentity identify(const Index& index, Row row)
{
    const Table& table = index.table();
    RecordIdentity identity{table.text(columns::id, row), table.text(index.codebook().doiField, row), index.title(row),
                            table.word(columns::contentHash, row)};
    const std::vector<Row> rows = index.ids().rowsWith(identity.id);
    identity.occurrence = static_cast<std::uint32_t>(std::ranges::find(rows, row) - rows.begin() + 1);
    identity.occurrences = static_cast<std::uint32_t>(rows.size());
    return identity;
}

std::variant<Row, Mismatch> findRecord(const Index& index, const RecordIdentity& identity)
{
    const std::vector<Row> rows = index.ids().rowsWith(identity.id);
    if (rows.empty())
        return identity.hasMadeUpId() ? findEdited(index, identity) : Mismatch::Missing;

    const auto isUnchanged = [&](Row row) {
        return index.table().word(columns::contentHash, row) == identity.contentHash;
    };
    if (identity.occurrence - 1 < rows.size() && isUnchanged(rows[identity.occurrence - 1]))
        return rows[identity.occurrence - 1];
    std::vector<Row> candidates;
    std::ranges::copy_if(rows, std::back_inserter(candidates), isUnchanged);
    if (candidates.size() == 1)
        return candidates.front();

    candidates.clear();
    std::ranges::copy_if(rows, std::back_inserter(candidates),
                         [&](Row row) { return couldBeSameWork(index, row, identity); });
    if (candidates.empty())
        return Mismatch::AnotherWork;
    // With a namesake gone, the one that is left may be the other.
    if (candidates.size() > 1 || rows.size() < (identity.hasMadeUpId() ? identity.occurrence : identity.occurrences))
        return Mismatch::Ambiguous;
    return candidates.front();
}

std::optional<Row> findRow(const Index& index, const RecordIdentity& identity)
{
    const auto found = findRecord(index, identity);
    return std::holds_alternative<Row>(found) ? std::optional(std::get<Row>(found)) : std::nullopt;
}

QString describe(Mismatch mismatch)
{
    switch (mismatch) {
    case Mismatch::Missing: return Tr::tr("no record has this id");
    case Mismatch::Ambiguous: return Tr::tr("it is not clear which of several like records was meant");
    case Mismatch::AnotherWork: break;
    }
    return Tr::tr("the record with this id is now another work");
}

} // namespace tiebreak
