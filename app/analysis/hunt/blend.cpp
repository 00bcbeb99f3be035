#include "app/analysis/hunt/blend.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace tiebreak {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

struct Belief {
    double mean = 0;
    double deviation = 1;

    double densityAtZero() const { return std::exp(-mean * mean / (2 * deviation * deviation)) / deviation; }
};

/// The matrix is small and positive definite, so elimination needs no pivoting.
Matrix inverseOf(Matrix matrix)
{
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        const double scale = 1 / std::exchange(matrix[pivot][pivot], 1.0);
        for (double& value : matrix[pivot])
            value *= scale;
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            const double factor = row == pivot ? 0 : std::exchange(matrix[row][pivot], 0.0);
            for (std::size_t column = 0; column < matrix.size(); ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
    return matrix;
}

/// Fits a logistic regression with normal priors by Newton's method: an intercept, the text, and then the teachers.
std::vector<Belief> regress(const std::vector<ScoredExample>& evidence, const std::vector<Belief>& priors)
{
    constexpr int mostSteps = 60;
    constexpr double longestStep = 0.5;
    const std::size_t size = priors.size();
    std::vector<Belief> beliefs = priors;
    Vector values(size, 1);
    for (int step = 0; step < mostSteps; ++step) {
        Vector slope(size);
        Matrix curvature(size, Vector(size));
        for (std::size_t at = 0; at < size; ++at) {
            curvature[at][at] = 1 / (priors[at].deviation * priors[at].deviation);
            slope[at] = (priors[at].mean - beliefs[at].mean) * curvature[at][at];
        }
        for (const ScoredExample& one : evidence) {
            values[1] = one.text;
            std::ranges::copy(one.teachers, values.begin() + 2);
            double logit = 0;
            for (std::size_t at = 0; at < size; ++at)
                logit += values[at] * beliefs[at].mean;
            const double chance = 1 / (1 + std::exp(-logit));
            for (std::size_t row = 0; row < size; ++row) {
                slope[row] += ((one.isPositive ? 1 : 0) - chance) * values[row];
                for (std::size_t column = 0; column < size; ++column)
                    curvature[row][column] += chance * (1 - chance) * values[row] * values[column];
            }
        }
        const Matrix covariance = inverseOf(std::move(curvature));
        Vector moves(size);
        double longest = 0;
        for (std::size_t at = 0; at < size; ++at) {
            moves[at] = std::inner_product(slope.begin(), slope.end(), covariance[at].begin(), 0.0);
            longest = std::max(longest, std::abs(moves[at]));
        }
        for (std::size_t at = 0; at < size; ++at)
            beliefs[at] = {beliefs[at].mean + moves[at] * longestStep / std::max(longest, longestStep),
                           std::sqrt(covariance[at][at])};
        if (longest < 1e-4)
            break;
    }
    return beliefs;
}

} // namespace

Blend fitBlend(const std::vector<ScoredExample>& evidence, std::size_t teacherCount)
{
    if (teacherCount == 0)
        return {};
    // The intercept says that positives are rare. That is what lets a run of negatives count against a teacher, even
    // though only its highest scores have been read.
    constexpr Belief ofIntercept{-4, 1};
    constexpr Belief ofText{0.8, 0.4};
    constexpr double leastTextWeight = 0.3;
    const Belief ofTeacher{1.2 / static_cast<double>(teacherCount), 0.7};
    std::vector<Belief> priors{ofIntercept, ofText};
    priors.resize(2 + teacherCount, ofTeacher);
    const std::vector<Belief> beliefs = regress(evidence, priors);

    Blend blend{std::max(beliefs[1].mean, leastTextWeight)};
    for (std::size_t teacher = 0; teacher < teacherCount; ++teacher) {
        // The ratio of the densities at zero is the evidence that the teacher is useless.
        const Belief& belief = beliefs[2 + teacher];
        const double chanceOfUse = 1 / (1 + belief.densityAtZero() / ofTeacher.densityAtZero());
        blend.teachers.push_back(std::max(0.0, belief.mean) * chanceOfUse);
    }
    return blend;
}

} // namespace tiebreak
