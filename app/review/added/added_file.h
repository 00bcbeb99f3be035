#pragma once

#include "app/source/index/index_plan.h"

namespace tiebreak {

/// What a review remembers of a file whose fields are laid over its source.
struct AddedFile {
    QString path;
    /// This is tried first, so that a folder can be moved or copied with both files in it.
    QString pathFromSource;
    /// The name under which its predictions became further teachers. It may be empty.
    QString name;
    std::string idField;
    Reading reading;
    Layer::Renames renames;
    /// Layer::digest() at the time when it was added.
    std::uint64_t digest = 0;
    /// What it brings to the codebook, as JSON. See withAdditions().
    std::string additions;

    /// Returns the real path of the file now, which is empty if the file is gone.
    QString findFrom(const QString& source) const;

    bool operator==(const AddedFile&) const = default;
};

using AddedFiles = std::vector<AddedFile>;

/// The text is empty if there are no files.
std::string addedFilesToText(const AddedFiles& files);
AddedFiles addedFilesFromText(std::string_view text);

} // namespace tiebreak
