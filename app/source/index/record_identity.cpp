#include "app/source/index/record_identity.h"

#include "app/base/hash.h"
#include "app/base/parallel.h"
#include "app/base/platform.h"
#include "app/base/text.h"
#include "app/source/index/work_keys.h"

namespace tiebreak {
namespace {

using Found = std::variant<Row, Mismatch>;

/// Past this many records with one id or title, they are not compared one by one.
constexpr std::size_t mostCompared = 64;

enum class Likeness : std::uint8_t { Unknown, Same, Different };

template <typename Value>
Likeness likenessOf(const Value& first, const Value& second)
{
    if (first == Value() || second == Value())
        return Likeness::Unknown;
    return first == second ? Likeness::Same : Likeness::Different;
}

std::uint32_t yearOf(const Index& index, Row row)
{
    constexpr double latest = 9999;
    const double year = index.table().number(index.codebook().yearField, row);
    return year >= 1 && year <= latest ? static_cast<std::uint32_t>(year) : 0;
}

std::uint64_t fileHashOf(const Index& index, Row row)
{
    const QString& path = index.files()[index.table().word(columns::file, row)].path;
    return path == index.source() ? 0 : hashBytes(path.sliced(path.lastIndexOf('/') + 1).toStdString());
}

std::vector<Row> rowsLike(const Index& index, const RecordIdentity& identity, std::size_t most)
{
    return index.lookalikes().rowsLike(identity.doi, identity.title, identity.textHash, most);
}

/// The records that may be this work, under any id. If there are too many to compare, they all may be.
std::vector<Row> sameWorks(const Index& index, const RecordIdentity& identity)
{
    std::vector<Row> rows = rowsLike(index, identity, mostCompared);
    if (rows.size() < mostCompared)
        std::erase_if(rows, [&](Row row) { return !couldBeSameWork(index, row, identity); });
    return rows;
}

Found findByContent(const Index& index, const RecordIdentity& identity, Mismatch ifNone)
{
    const std::vector<Row> rows = sameWorks(index, identity);
    if (rows.empty())
        return ifNone;
    if (rows.size() > 1 || identity.occurrences > 1)
        return Mismatch::Ambiguous;
    return rows.front();
}

/// Such an id is often only a row number, which changes when the source is made anew.
bool isNumber(std::string_view id)
{
    return !id.empty() && id.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Keeps the rows in the record's own file, if there are any. A sync service may have put a copy beside that file.
void preferOwnFile(const Index& index, const RecordIdentity& identity, std::vector<Row>& rows)
{
    const auto isElsewhere = [&](Row row) { return fileHashOf(index, row) != identity.fileHash; };
    if (identity.fileHash != 0 && !std::ranges::all_of(rows, isElsewhere))
        std::erase_if(rows, isElsewhere);
}

std::optional<Found> findUnchangedRepeat(const Index& index, const RecordIdentity& identity, std::span<const Row> rows)
{
    const std::span<const Row> unchanged = index.ids().repeatsWithContent(identity.contentHash);
    const bool hasPlace = identity.occurrence - 1 < rows.size();
    const Row inPlace = hasPlace ? rows[identity.occurrence - 1] : 0;
    const auto isInPlaceAmong = [&](std::span<const Row> some) {
        return hasPlace && std::ranges::binary_search(some, inPlace);
    };
    if (isInPlaceAmong(unchanged) && (identity.fileHash == 0 || fileHashOf(index, inPlace) == identity.fileHash))
        return inPlace;
    if (unchanged.empty())
        return std::nullopt;
    if (unchanged.size() > mostCompared)
        return Mismatch::Ambiguous;
    std::vector<Row> candidates(unchanged.begin(), unchanged.end());
    preferOwnFile(index, identity, candidates);
    if (isInPlaceAmong(candidates))
        return inPlace;
    return candidates.size() == 1 ? Found(candidates.front()) : Mismatch::Ambiguous;
}

Found findEdited(const Index& index, const RecordIdentity& identity, std::span<const Row> rows)
{
    std::vector<Row> candidates;
    if (rows.size() <= mostCompared) {
        std::ranges::copy_if(rows, std::back_inserter(candidates),
                             [&](Row row) { return couldBeSameWork(index, row, identity); });
    } else {
        std::ranges::copy_if(sameWorks(index, identity), std::back_inserter(candidates),
                             [&](Row row) { return std::ranges::binary_search(rows, row); });
    }
    if (candidates.empty())
        return findByContent(index, identity, Mismatch::AnotherWork);
    preferOwnFile(index, identity, candidates);
    // If one of the records with this id is gone, the one that is left may be the wrong one.
    const bool hasLostOne = rows.size() < (identity.hasMadeUpId() ? identity.occurrence : identity.occurrences);
    const bool isInOwnFile = identity.fileHash != 0 && fileHashOf(index, candidates.front()) == identity.fileHash;
    if (candidates.size() > 1 || (hasLostOne && !isInOwnFile))
        return Mismatch::Ambiguous;
    return candidates.front();
}

} // namespace

bool RecordIdentity::hasMadeUpId() const
{
    return id.starts_with('~') && id.substr(1) == toHex(contentHash);
}

RecordKey RecordIdentity::key() const
{
    return mixBits(mixBits(mixBits(hashBytes(id) + contentHash) + occurrence) + fileHash);
}

RecordIdentity identify(const Index& index, Row row)
{
    const Table& table = index.table();
    RecordIdentity identity{.id = table.text(columns::id, row),
                            .doi = table.text(index.codebook().doiField, row),
                            .title = index.title(row),
                            .contentHash = table.word(columns::contentHash, row),
                            .textHash = textHashOf(table, index.codebook(), row),
                            .year = yearOf(index, row),
                            .fileHash = fileHashOf(index, row)};
    if (const auto rows = index.ids().namesakesOf(index.ids().firstWith(identity.id).value()); !rows.empty()) {
        identity.occurrence = static_cast<std::uint32_t>(std::ranges::lower_bound(rows, row) - rows.begin() + 1);
        identity.occurrences = static_cast<std::uint32_t>(rows.size());
    }
    return identity;
}

void prefetchIdentities(const Index& index, std::span<const Row> rows)
{
    parallelFor(rows.size(),
                [&](std::size_t at) { platform::prefetch(index.table().view(index.codebook().textField, rows[at])); });
}

RecordIdentity identifyForStoring(const Index& index, Row row)
{
    RecordIdentity identity = identify(index, row);
    if (identity.hasMadeUpId()) {
        const auto count = static_cast<std::uint32_t>(rowsLike(index, identity, 2).size());
        identity.occurrences = std::max(identity.occurrences, count);
    }
    return identity;
}

bool couldBeSameWork(const Index& index, Row row, const RecordIdentity& identity)
{
    // A title of this length is unlikely to be shared by two works, as "Editorial" is.
    constexpr std::size_t distinctiveLength = 40;
    const Table& table = index.table();
    const Likeness doi =
        likenessOf(normalizedDoi(table.text(index.codebook().doiField, row)), normalizedDoi(identity.doi));
    if (doi == Likeness::Same)
        return true;
    const std::string knownTitle = normalizedTitle(identity.title);
    const Likeness title = likenessOf(normalizedTitle(index.title(row)), knownTitle);
    if (title == Likeness::Different)
        return false;
    const Likeness text = likenessOf(textHashOf(table, index.codebook(), row), identity.textHash);
    const Likeness year = likenessOf(yearOf(index, row), identity.year);
    if (title == Likeness::Unknown)
        return doi != Likeness::Different && text != Likeness::Different;
    if (doi == Likeness::Different) {
        const bool isCorrected =
            text == Likeness::Same || (text == Likeness::Unknown && knownTitle.size() >= distinctiveLength);
        return isCorrected && index.lookalikes().rowsLike(identity.doi, {}, 0, 1).empty();
    }
    if (text != Likeness::Different && year != Likeness::Different)
        return true;
    // One difference is an edit, unless another record has this title too.
    return (text != Likeness::Different || year != Likeness::Different) && rowsLike(index, identity, 2).size() < 2;
}

bool isUnchangedAt(const Index& index, Row row, std::uint64_t idHash, std::uint64_t contentHash)
{
    return index.table().word(columns::contentHash, row) == contentHash &&
           index.table().word(columns::idHash, row) == idHash && index.ids().namesakesOf(row).empty();
}

std::variant<Row, Mismatch> findRecord(const Index& index, const RecordIdentity& identity)
{
    const std::optional<Row> first = index.ids().firstWith(identity.id);
    if (first && isUnchangedAt(index, *first, hashBytes(identity.id), identity.contentHash))
        return *first;
    if (!first) {
        const bool mayBeRenumbered = identity.hasMadeUpId() || isNumber(identity.id);
        return mayBeRenumbered ? findByContent(index, identity, Mismatch::Missing) : Mismatch::Missing;
    }
    const std::span<const Row> rows = index.ids().namesakesOf(*first);
    if (rows.empty())
        return findEdited(index, identity, std::span(&*first, 1));
    const std::optional<Found> unchanged = findUnchangedRepeat(index, identity, rows);
    return unchanged ? *unchanged : findEdited(index, identity, rows);
}

std::optional<Row> findRow(const Index& index, const RecordIdentity& identity)
{
    const auto found = findRecord(index, identity);
    return std::holds_alternative<Row>(found) ? std::optional(std::get<Row>(found)) : std::nullopt;
}

Message describe(Mismatch mismatch)
{
    switch (mismatch) {
    case Mismatch::Missing: return msg::recordMissing();
    case Mismatch::Ambiguous: return msg::recordAmbiguous();
    case Mismatch::AnotherWork: break;
    }
    return msg::recordIsAnotherWork();
}

} // namespace tiebreak
