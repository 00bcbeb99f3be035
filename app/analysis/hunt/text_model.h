#pragma once

#include "app/analysis/hunt/corpus.h"

namespace tiebreak {

/// A record that has been read, by its place in a Corpus.
struct Example {
    std::size_t place = 0;
    bool isPositive = false;
};

struct TextModel {
    /// There is one for each term of the corpus, or none at all if there was no positive to learn from.
    std::vector<float> weights;
    /// For each example, about what its product with the weights would be had it not been among the examples.
    std::vector<double> heldOut;
};

/// Fits a linear support vector machine. Without a negative, the weights are the sum of the positives.
TextModel fitTextModel(const Corpus& corpus, std::span<const Example> examples);

} // namespace tiebreak
