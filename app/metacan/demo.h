#pragma once

#include "app/base/progress.h"

namespace tiebreak::metacan {

struct DemoOptions {
    std::uint64_t recordCount = 5000;
    std::uint64_t seed = 1;
    bool withAbstracts = true;
};

/// Writes synthetic records as JSON Lines. It replaces only an earlier demo that nobody has labeled.
void writeDemo(const QString& path, const DemoOptions& options, const Progress& progress);

} // namespace tiebreak::metacan
