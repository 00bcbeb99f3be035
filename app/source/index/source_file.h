#pragma once

#include "app/source/index/source_text.h"

#include <vector>

namespace tiebreak {

struct SourceFile {
    QString path;
    platform::FileStamp stamp;
    /// A large file is held open so that its records can be read while it is being replaced. A converted file is held
    /// open so that it is not converted again.
    SourceTextPtr heldOpen;
    bool takesLabels = false;

    static SourceFile describe(const SourceTextPtr& text);
    /// Opens the version of the file that `stamp` describes. Throws SourceChanged if the file has changed.
    SourceTextPtr open(const Progress& progress = {}) const;
    /// Opens the file again and returns its description. Throws SourceChanged if it no longer matches `stamp`.
    SourceFile reopened(const Progress& progress) const;
};

/// The real path of a source. Throws when there is none.
QString resolveSource(const QString& path);
/// Lists the source itself if it is a file. For a folder, it lists the files directly in it, sorted by name, without
/// hidden files and Tiebreak's own.
QStringList listSourceFiles(const QString& source);

} // namespace tiebreak
