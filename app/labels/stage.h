#pragma once

#include "app/labels/form.h"

namespace tiebreak {

/// Returns the key, and the name, of the assignment whose coders are the stage's screeners.
std::string_view keyOf(Stage stage);
std::optional<Stage> parseStage(std::string_view key);
QString describe(Stage stage);

/// These two need a codebook with stages.
Asked askedAt(const Codebook& codebook, Stage stage);
Stage stageAsked(const Codebook& codebook, const Asked& asked);

} // namespace tiebreak
