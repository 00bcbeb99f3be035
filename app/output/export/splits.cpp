#include "app/output/export/splits.h"

#include "app/base/hash.h"
#include "app/base/text.h"

#include <QFileInfo>

namespace tiebreak {
namespace {

/// Deals whole works to the parts. `works` maps each work's first row to the rows of all its copies.
std::array<Rows, splitNames.size()> dealWorks(const Index& index, std::map<Row, Rows> works, const SplitPlan& plan,
                                              const std::function<Answer(Row)>& answerOf)
{
    // Group the records by stratum, and order them in a way that depends only on the seed and the ids.
    std::map<std::string, std::multimap<std::uint64_t, const Rows*>> strata;
    for (auto& [first, copies] : works) {
        std::ranges::sort(copies);
        const Answer answer = answerOf(copies.front());
        strata[std::string(answer.code())].emplace(
            mixBits(hashBytes(index.id(copies.front())) ^ mixBits(plan.seed + 1)), &copies);
    }

    std::array<Rows, splitNames.size()> parts;
    const double whole = plan.shares[0] + plan.shares[1] + plan.shares[2];
    // Rounding remainders carry over to the next stratum, so that many small strata do not all round toward the largest
    // part.
    std::array<double, splitNames.size()> owed{};
    for (const auto& [answer, stratum] : strata) {
        for (const auto& [order, copies] : stratum) {
            const auto size = static_cast<double>(copies->size());
            for (std::size_t part = 0; part < owed.size(); ++part)
                owed[part] += size * plan.shares[part] / whole;
            const auto part = std::ranges::max_element(owed) - owed.begin();
            owed[part] -= size;
            parts[part].insert(parts[part].end(), copies->begin(), copies->end());
        }
    }
    for (Rows& part : parts)
        std::ranges::sort(part);
    return parts;
}

} // namespace

std::array<Rows, splitNames.size()> splitRows(const Snapshot& snapshot, const Rows& rows, const SplitPlan& plan)
{
    const Groups copies = snapshot.pairings->duplicates().atWorst();
    std::map<Row, Rows> works;
    for (const Row row : rows) {
        if (snapshot.status(row) != LabelStatus::Unlabeled)
            works[copies.firstOf(row)].push_back(row);
    }
    return dealWorks(*snapshot.index, std::move(works), plan,
                     [&](Row row) { return snapshot.labels.at(row).finalAnswer(plan.stratifiedBy); });
}

std::array<Rows, splitNames.size()> splitRows(const Snapshot& snapshot, const TrainingSet& training,
                                              const SplitPlan& plan)
{
    std::map<Row, Rows> works;
    for (const Row row : training.rows())
        works[training.firstCopyOf(row)].push_back(row);
    return dealWorks(*snapshot.index, std::move(works), plan,
                     [&](Row row) { return training.label(row, plan.stratifiedBy); });
}

QString pathOfSplit(const QString& path, std::size_t part)
{
    const QString suffix = QFileInfo(path).suffix();
    const qsizetype stemEnd = path.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1);
    return QString(path).insert(stemEnd, '-' + toQString(splitNames[part]));
}

} // namespace tiebreak
