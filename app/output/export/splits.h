#pragma once

#include "app/output/export/training_set.h"
#include "app/query/selection.h"

#include <array>

namespace tiebreak {

inline constexpr std::array<std::string_view, 3> splitNames{"train", "validation", "test"};

struct SplitPlan {
    /// The relative sizes of the parts. They need not sum to 100.
    std::array<unsigned, splitNames.size()> shares{80, 10, 10};
    std::uint64_t seed = 1;
    QuestionIndex stratifiedBy = 0;
};

/// Divides the labeled records among `rows` into the parts. Each final answer is spread in proportion, and duplicates
/// stay together.
std::array<Rows, splitNames.size()> splitRows(const Snapshot& snapshot, const Rows& rows, const SplitPlan& plan);
/// The same for a training set, with its own labels and its own duplicates.
std::array<Rows, splitNames.size()> splitRows(const Snapshot& snapshot, const TrainingSet& training,
                                              const SplitPlan& plan);

/// "out.csv" becomes "out-train.csv".
QString pathOfSplit(const QString& path, std::size_t part);

} // namespace tiebreak
