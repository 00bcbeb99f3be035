#pragma once

#include "app/labels/form.h"

namespace tiebreak {

/// A stage's screeners are the coders of the assignment with this key and name.
std::string_view keyOf(Stage stage);
std::optional<Stage> parseStage(std::string_view key);
QString describe(Stage stage);

/// These two need a codebook with stages.
Asked askedAt(const Codebook& codebook, Stage stage);
Stage stageAsked(const Codebook& codebook, const Asked& asked);

} // namespace tiebreak
