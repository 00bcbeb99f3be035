#pragma once

#include <vector>

namespace tiebreak {

/// What the text model and each teacher said of one record that has been read, in standard deviations from the mean.
struct ScoredExample {
    bool isPositive = false;
    double text = 0;
    std::vector<double> teachers;
};

/// How much each standardized score counts in a ranking. No weight is negative.
struct Blend {
    double text = 1;
    std::vector<double> teachers;
};

/// Starts by trusting the teachers, and drops one as the labels show that it adds nothing to the text.
Blend fitBlend(const std::vector<ScoredExample>& evidence, std::size_t teacherCount);

} // namespace tiebreak
