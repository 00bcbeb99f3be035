#include "app/analysis/stats/agreement.h"

#include "app/analysis/messages.h"

#include <cmath>
#include <numeric>

namespace tiebreak {
namespace {

double sumOfSquares(const std::vector<double>& values)
{
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

std::optional<double> beyondChance(double observed, double expected)
{
    return expected > 1 - 1e-14 ? std::nullopt : std::optional((observed - expected) / (1 - expected));
}

/// The standard error is the large-sample one of Fleiss, Cohen and Everitt.
void addCohen(Agreement& agreement)
{
    const std::size_t size = agreement.matrix.size();
    const auto n = static_cast<double>(agreement.n);
    const auto share = [&](std::size_t row, std::size_t column) {
        return static_cast<double>(agreement.matrix[row][column]) / n;
    };
    std::vector<double> rows(size);
    std::vector<double> columns(size);
    for (std::size_t row = 0; row < size; ++row) {
        for (std::size_t column = 0; column < size; ++column) {
            rows[row] += share(row, column);
            columns[column] += share(row, column);
        }
    }
    const double expected = std::inner_product(rows.begin(), rows.end(), columns.begin(), 0.0);
    agreement.cohenKappa = beyondChance(agreement.observed.value(), expected);
    if (!agreement.cohenKappa)
        return;
    const double kappa = *agreement.cohenKappa;
    double sum = 0;
    for (std::size_t row = 0; row < size; ++row) {
        for (std::size_t column = 0; column < size; ++column)
            sum +=
                share(row, column) * std::pow((row == column ? 1 : 0) - (columns[row] + rows[column]) * (1 - kappa), 2);
    }
    agreement.cohenError =
        std::sqrt(std::max(0.0, sum - std::pow(kappa - expected * (1 - kappa), 2)) / n) / (1 - expected);
}

struct Sums {
    explicit Sums(std::size_t classCount) : shares(classCount), pairedVotes(classCount) {}

    void add(const std::vector<int>& pattern, double records)
    {
        std::map<int, double> votes;
        for (const int chosen : pattern)
            ++votes[chosen];
        const double voters = static_cast<double>(pattern.size()) - votes[Ratings::none];
        votes.erase(Ratings::none);
        rated += voters > 0 ? records : 0;
        for (const auto& [chosen, count] : votes) {
            shares[chosen] += records * count / voters;
            if (voters < 2)
                continue;
            agreeing += records * count * (count - 1) / (voters * (voters - 1));
            coinciding += records * count * (count - 1) / (voters - 1);
            pairedVotes[chosen] += records * count;
        }
    }

    double rated = 0;
    double agreeing = 0;
    double coinciding = 0;
    std::vector<double> shares;
    std::vector<double> pairedVotes;
};

} // namespace

Agreement measureAgreement(const Ratings& ratings)
{
    const auto classCount = static_cast<std::size_t>(ratings.classes.size());
    const bool isPair = ratings.raterCount == 2;
    Agreement agreement;
    agreement.matrix.assign(isPair ? classCount : 0, std::vector<Count>(classCount));
    Sums sums(classCount);
    for (const auto& [pattern, records] : ratings.patterns) {
        const bool isShared = std::ssize(pattern) - std::ranges::count(pattern, Ratings::none) > 1;
        agreement.n += isShared ? records : 0;
        if (isShared || !isPair)
            sums.add(pattern, static_cast<double>(records));
        if (isShared && isPair)
            agreement.matrix[pattern[0]][pattern[1]] += records;
    }
    if (agreement.n == 0) {
        agreement.undefinedReason = msg::nothingToCompare();
        return agreement;
    }

    const double observed = sums.agreeing / static_cast<double>(agreement.n);
    const double byChance = sumOfSquares(sums.shares) / (sums.rated * sums.rated);
    const double votes = std::accumulate(sums.pairedVotes.begin(), sums.pairedVotes.end(), 0.0);
    agreement.observed = observed;
    agreement.fleissKappa = beyondChance(observed, byChance);
    agreement.krippendorffAlpha =
        beyondChance(sums.coinciding / votes, (sumOfSquares(sums.pairedVotes) - votes) / (votes * (votes - 1)));
    if (classCount > 1)
        agreement.gwetAc1 = beyondChance(observed, (1 - byChance) / static_cast<double>(classCount - 1));
    if (isPair)
        addCohen(agreement);
    if (!agreement.krippendorffAlpha)
        agreement.undefinedReason = msg::onlyOneClass();
    return agreement;
}

} // namespace tiebreak
