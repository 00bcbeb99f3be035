#include "app/analysis/slices/slices.h"

#include "app/base/tr.h"
#include "app/query/terms.h"

#include <boost/math/distributions/binomial.hpp>

#include <algorithm>
#include <map>
#include <numeric>

namespace tiebreak {
namespace {

struct SliceCandidate {
    const SliceCondition* first = nullptr;
    const SliceCondition* second = nullptr;
    MarkedCount count;
    double low = 0;

    QString query() const { return second ? first->query + ' ' + second->query : first->query; }
};

double lowOf(MarkedCount count)
{
    return count.all == 0 ? 0 : wilsonInterval(count.marked, count.all).low;
}

/// The groups whose share is above the overall one, with the highest low end first.
class SliceCandidates {
public:
    SliceCandidates(const std::vector<const Dimension*>& dimensions, const SliceCounts& counts, std::size_t kind,
                    MarkedCount total)
        : kind_(kind), total_(total)
    {
        for (std::size_t at = 0; at < dimensions.size(); ++at) {
            const std::vector<SliceCondition>& conditions = dimensions[at]->conditions();
            for (std::size_t condition = 0; condition < conditions.size(); ++condition)
                consider({&conditions[condition], nullptr, counts.single(kind_, at, condition)}, -1);
        }
        for (std::size_t first = 0; first < dimensions.size(); ++first) {
            for (std::size_t second = first + 1; second < dimensions.size(); ++second)
                considerPairs(dimensions, counts, first, second);
        }
        std::ranges::stable_sort(all_, std::greater(), &SliceCandidate::low);
    }

    const std::vector<SliceCandidate>& all() const { return all_; }

    /// This is a binomial test against the overall share, with Bonferroni's correction.
    bool standsOut(const SliceCandidate& candidate) const
    {
        constexpr double level = 0.05;
        const double overall = shareOf(total_.marked, total_.all).value();
        const boost::math::binomial byChance(static_cast<double>(candidate.count.all), overall);
        return candidate.low > overall &&
               cdf(complement(byChance, static_cast<double>(candidate.count.marked - 1))) < level / tried_;
    }

private:
    void considerPairs(const std::vector<const Dimension*>& dimensions, const SliceCounts& counts, std::size_t first,
                       std::size_t second)
    {
        const std::vector<SliceCondition>& ofFirst = dimensions[first]->conditions();
        const std::vector<SliceCondition>& ofSecond = dimensions[second]->conditions();
        for (std::size_t left = 0; left < ofFirst.size(); ++left) {
            for (std::size_t right = 0; right < ofSecond.size(); ++right) {
                consider(
                    {&ofFirst[left], &ofSecond[right], counts.pair(kind_, first, left, second, right)},
                    std::max(lowOf(counts.single(kind_, first, left)), lowOf(counts.single(kind_, second, right))));
            }
        }
    }

    void consider(SliceCandidate candidate, double lowToBeat)
    {
        if (candidate.count.all < smallestSlice)
            return;
        ++tried_;
        candidate.low = lowOf(candidate.count);
        if (candidate.count.marked * total_.all > total_.marked * candidate.count.all && candidate.low > lowToBeat)
            all_.push_back(candidate);
    }

    std::size_t kind_;
    MarkedCount total_;
    double tried_ = 0;
    std::vector<SliceCandidate> all_;
};

/// Pairs grow with the square of the fields, so a very wide source pairs only those that do best alone.
void keepMostPromising(std::vector<const Dimension*>& dimensions, const Selection& selection,
                       const std::vector<Selection>& marks, const Progress& progress)
{
    constexpr std::size_t mostDimensions = 40;
    if (dimensions.size() <= mostDimensions)
        return;
    const SliceCounts counts(dimensions, selection, marks, false, progress);
    std::map<const Dimension*, double> bestLow;
    for (std::size_t at = 0; at < dimensions.size(); ++at) {
        double& best = bestLow[dimensions[at]];
        for (std::size_t condition = 0; condition < dimensions[at]->conditions().size(); ++condition) {
            for (std::size_t kind = 0; kind < marks.size(); ++kind) {
                if (const MarkedCount count = counts.single(kind, at, condition); count.all >= smallestSlice)
                    best = std::max(best, lowOf(count));
            }
        }
    }
    std::ranges::stable_sort(dimensions, std::greater(),
                             [&](const Dimension* dimension) { return bestLow.at(dimension); });
    dimensions.resize(mostDimensions);
    std::ranges::sort(dimensions);
}

/// Tells whether two slices are nearly the same records under other names.
class Restatements {
public:
    Restatements(SnapshotPtr snapshot, const Selection& selection, const Progress& progress)
        : snapshot_(std::move(snapshot)), selection_(selection), progress_(progress.withoutReports())
    {
    }

    bool areAlike(const SliceCandidate& first, const SliceCandidate& second)
    {
        const auto isMost = [](Count part, Count whole) { return 10 * part >= 9 * whole; };
        const auto [smaller, larger] = std::minmax(first.count.all, second.count.all);
        const auto [fewer, more] = std::minmax(first.count.marked, second.count.marked);
        if (!isMost(smaller, larger) || 2 * fewer < more)
            return false;
        const Rows& left = rowsOf(first);
        const Rows& right = rowsOf(second);
        Rows shared;
        std::ranges::set_intersection(left, right, std::back_inserter(shared));
        return isMost(shared.size(), left.size() + right.size() - shared.size());
    }

private:
    const Rows& rowsOf(const SliceCandidate& candidate)
    {
        const auto [found, isNew] = rows_.try_emplace(candidate.query());
        if (isNew)
            found->second = Selection(snapshot_, selection_, candidate.query(), progress_).rows();
        return found->second;
    }

    SnapshotPtr snapshot_;
    const Selection& selection_;
    Progress progress_;
    std::map<QString, Rows> rows_;
};

Slice sliceOf(const SliceCandidate& candidate, bool standsOut)
{
    const SliceCondition& first = *candidate.first;
    const SliceCondition* second = candidate.second;
    return {candidate.query(),
            second ? Tr::tr("Records %1 and %2").arg(first.phrase, second->phrase)
                   : Tr::tr("Records %1").arg(first.phrase),
            second ? first.label + " · " + second->label : first.label,
            candidate.count,
            wilsonInterval(candidate.count.marked, candidate.count.all),
            standsOut};
}

std::vector<Slice> bestOf(const SliceCandidates& candidates, Restatements& restatements)
{
    constexpr std::size_t mostSlices = 14;
    constexpr int roomForStandingOut = 6;
    constexpr std::size_t mostExamined = 60;
    std::vector<Slice> best;
    std::vector<SliceCandidate> kept;
    std::size_t examined = 0;
    for (const SliceCandidate& candidate : candidates.all()) {
        // Among very many groups, lucky small ones fill the list, so some room is kept for those that stand out.
        const bool isFull = kept.size() >= mostSlices;
        if (examined == mostExamined ||
            (isFull && std::ranges::count(best, true, &Slice::standsOut) >= roomForStandingOut))
            break;
        const bool standsOut = candidates.standsOut(candidate);
        if (isFull && !standsOut)
            continue;
        ++examined;
        if (std::ranges::none_of(
                kept, [&](const SliceCandidate& better) { return restatements.areAlike(better, candidate); })) {
            kept.push_back(candidate);
            best.push_back(sliceOf(candidate, standsOut));
        }
    }
    return best;
}

} // namespace

double Slices::shareOutside(const Slice& slice) const
{
    return static_cast<double>(total.marked - slice.count.marked) / static_cast<double>(total.all - slice.count.all);
}

std::vector<Slices> findSlices(const SnapshotPtr& snapshot, const QString& query, const QString& within,
                               const QStringList& marks, const Progress& progress)
{
    const Progress quiet = progress.withoutReports();
    const Selection selection(snapshot, withTerm(query, within), quiet);
    std::vector<Selection> marked;
    for (const QString& term : marks)
        marked.emplace_back(snapshot, selection, term, quiet);
    const std::vector<Dimension> all = Dimension::allOf(snapshot, selection, quiet);
    std::vector<const Dimension*> dimensions(all.size());
    std::ranges::transform(all, dimensions.begin(), [](const Dimension& dimension) { return &dimension; });
    keepMostPromising(dimensions, selection, marked, quiet);

    const SliceCounts counts(dimensions, selection, marked, true, progress);
    Restatements restatements(snapshot, selection, progress);
    std::vector<Slices> found;
    for (std::size_t kind = 0; kind < marked.size(); ++kind) {
        const MarkedCount total{selection.count(), marked[kind].count()};
        found.push_back({within, marks[static_cast<qsizetype>(kind)], total,
                         bestOf({dimensions, counts, kind, total}, restatements)});
    }
    return found;
}

QString describe(const Slices& slices, const Slice& slice)
{
    return Tr::tr("%1: %2 of %3 differ, against %4 elsewhere.")
        .arg(slice.records, formatShare(slice.share()), formatCount(slice.count.all),
             formatShare(slices.shareOutside(slice)));
}

ReportCell headlineOf(const Slices& slices)
{
    if (slices.total.all == 0)
        return ReportCell::ofText(Tr::tr("No record here has an answer from both."));
    if (slices.total.marked == 0)
        return ReportCell::ofText(Tr::tr("They never differ."));
    if (slices.total.all <= smallestSlice)
        return ReportCell::ofText(Tr::tr("These are too few records to look for groups in."));
    const auto best = std::ranges::find(slices.best, true, &Slice::standsOut);
    if (best == slices.best.end())
        return ReportCell::ofText(Tr::tr("No group of records stands out by more than chance would explain."));
    return ReportCell::ofText(describe(slices, *best), withTerm(best->query, slices.within));
}

QString cautionOnSlices()
{
    return Tr::tr("Many groups were tried, so each is a place to look, not a finding.");
}

} // namespace tiebreak
