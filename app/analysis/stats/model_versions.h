#pragma once

#include "app/labels/snapshot.h"

namespace tiebreak {

/// Lists the model versions that the records name most often.
QStringList modelVersions(const SnapshotPtr& snapshot);

/// Whether two raters' names show them to be versions of one model, as "codex" and "v2-codex" or "v1" and "v2" do.
bool areVersions(std::string_view older, std::string_view newer);

} // namespace tiebreak
