#include "app/session/views/pair_sheet.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/catalog.h"
#include "app/query/syntax.h"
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
    constexpr qsizetype longestAuthors = 400;
    PairSheet sheet;
    const auto add = [&](const QString& name, const QString& label, bool isCompared, qsizetype most = 5000) {
        const std::optional<Field> field = tryField(snapshot, name);
        if (!field)
            return;
        const auto sideOf = [&](Row row) {
            return PairSheet::Side{elided(toQString(field->text(row)).simplified(), most)};
        };
        PairSheet::Line line{label, {sideOf(rows.first), sideOf(rows.second)}};
        auto& [left, right] = line.sides;
        if (isCompared) {
            markDifferences(left, right.text);
            markDifferences(right, left.text);
        }
        if (!left.text.isEmpty() || !right.text.isEmpty())
            sheet.lines.push_back(std::move(line));
    };
    add("title", Tr::tr("Title"), true);
    add("authors", Tr::tr("Authors"), true, longestAuthors);
    add("year", Tr::tr("Year"), true);
    add(snapshot->index->table().has("venue") ? QString("venue") : QString("journal"), Tr::tr("Venue"), true);
    add("volume", Tr::tr("Volume"), true);
    add("issue", Tr::tr("Issue"), true);
    add("pages", Tr::tr("Pages"), true);
    add(quoted(toQString(snapshot->codebook().doiField)), Tr::tr("DOI"), true);
    if (snapshot->searches.empty())
        add("id", Tr::tr("Id"), false);
    else
        add("prisma.database", Tr::tr("Database"), false);
    add("abstract", Tr::tr("Abstract"), true);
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
