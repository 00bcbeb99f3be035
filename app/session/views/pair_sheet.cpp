#include "app/session/views/pair_sheet.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/catalog.h"
#include "app/source/duplicates/citation.h"
#include "app/source/duplicates/words.h"

#include <QRegularExpression>

namespace tiebreak {
namespace {

void markDifferences(PairSheet::Side& side, const QString& other)
{
    static const QRegularExpression word(R"([\p{L}\p{M}\p{N}]+)");
    const std::string plain = plainWords(other.toStdString());
    const std::vector<std::string_view> words = splitAtSpaces(plain);
    const std::set<std::string_view> known(words.begin(), words.end());
    for (const QRegularExpressionMatch& found : word.globalMatch(side.text)) {
        const std::string own = plainWords(found.captured().toStdString());
        if (!known.empty() && !known.contains(own))
            side.differences.emplace_back(found.capturedStart(), found.capturedLength());
    }
}

} // namespace

PairSheet makePairSheet(const SnapshotPtr& snapshot, RowPair rows)
{
    constexpr qsizetype longest = 5000;
    constexpr qsizetype longestAuthors = 400;
    const Table& table = snapshot->index->table();
    const Codebook& codebook = snapshot->codebook();
    PairSheet sheet;
    const auto add = [&](const QString& label, const std::function<std::string(Row)>& textOf, qsizetype most) {
        const auto sideOf = [&](Row row) { return PairSheet::Side{elided(toQString(textOf(row)).simplified(), most)}; };
        PairSheet::Line line{label, {sideOf(rows.first), sideOf(rows.second)}};
        auto& [left, right] = line.sides;
        markDifferences(left, right.text);
        markDifferences(right, left.text);
        if (!left.text.isEmpty() || !right.text.isEmpty())
            sheet.lines.push_back(std::move(line));
    };
    const auto field = [&](const std::string& path) {
        return [&table, path](Row row) { return table.text(path, row); };
    };
    const auto detail = [&](std::string Pagination::* part) {
        return [&table, part](Row row) { return Pagination(table, row).*part; };
    };
    add(Tr::tr("Title"), field(codebook.titleField), longest);
    add(Tr::tr("Authors"), field("authors"), longestAuthors);
    add(Tr::tr("Year"), field(codebook.yearField), longest);
    add(Tr::tr("Venue"), field(table.has("venue") ? "venue" : "journal"), longest);
    add(Tr::tr("Volume"), detail(&Pagination::volume), longest);
    add(Tr::tr("Issue"), detail(&Pagination::issue), longest);
    add(Tr::tr("Pages"), detail(&Pagination::pages), longest);
    add(Tr::tr("DOI"), field(codebook.doiField), longest);
    const Field origin = findField(snapshot, snapshot->searches.empty() ? QString("id") : QString("prisma.database"));
    sheet.lines.push_back(
        {origin.label, {{{toQString(origin.text(rows.first))}, {toQString(origin.text(rows.second))}}}});
    add(Tr::tr("Abstract"), [&](Row row) { return snapshot->abstract(row); }, longest);
    return sheet;
}

std::vector<RowPair> pairsOf(const Snapshot& snapshot, PairKind kind)
{
    const Duplicates& duplicates = snapshot.pairings->duplicates();
    if (kind == PairKind::Possible)
        return duplicates.possible;
    std::vector<RowPair> pairs;
    if (kind == PairKind::KeptApart) {
        for (const PairDecision& decision : snapshot.pairings->decisions().works) {
            if (!decision.isSame && !duplicates.groups.areTogether(decision.rows))
                pairs.push_back(decision.rows);
        }
        return pairs;
    }
    for (const std::vector<Row>& group : duplicates.groups.all()) {
        for (const Row other : std::span(group).subspan(1))
            pairs.emplace_back(group.front(), other);
    }
    return pairs;
}

} // namespace tiebreak
