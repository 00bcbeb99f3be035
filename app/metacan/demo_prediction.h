#pragma once

#include "app/metacan/demo_author.h"

namespace tiebreak::metacan {

/// Writes `screen`, `direct_labels`, `prediction` and `machine_scores` into an open object.
void writeMachineOutput(JsonWriter& json, Random& random, const Codebook& codebook, const DemoTruth& truth);

} // namespace tiebreak::metacan
