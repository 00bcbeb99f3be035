#pragma once

#include "app/source/index/source_text.h"

#include <vector>

namespace tiebreak {

struct SourceFile {
    QString path;
    platform::FileStamp stamp;
    /// Large files stay open, so their records can be read while they are being replaced, and converted ones stay
    /// converted.
    SourceTextPtr heldOpen;
    bool takesLabels = false;

    static SourceFile describe(const SourceTextPtr& text);
    /// The version that `stamp` describes; else throws SourceChanged.
    SourceTextPtr open(const Progress& progress = {}) const;
    /// As describe() would give it for that version; else throws SourceChanged.
    SourceFile reopened(const Progress& progress) const;
};

/// The real path of a source. Throws when there is none.
QString resolveSource(const QString& path);
/// The source itself, or the files directly in it by name, leaving out hidden ones and Tiebreak's own.
QStringList listSourceFiles(const QString& source);

} // namespace tiebreak
