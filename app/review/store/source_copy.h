#pragma once

#include "app/base/progress.h"

namespace tiebreak {

/// Replaces `to` wholly or not at all. If it exists, it keeps its permissions.
void copyFile(const QString& from, const QString& to, const Progress& progress);
/// Copies a file, or a folder's files, to a path that does not exist yet. A failure leaves nothing there.
void copySource(const QString& source, const QString& target, const Progress& progress);

/// An unused path for a copy of the source, among the user's working copies.
QString suggestCopyPath(const QString& source);

} // namespace tiebreak
