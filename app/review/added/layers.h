#pragma once

#include "app/review/added/added_file.h"
#include "app/source/index/index.h"

namespace tiebreak {

/// Indexes the file's ids, unless they are cached. Throws Error if it cannot be read.
Layer openLayer(const QString& path, const AddedFile& file, const Progress& progress);

struct OpenedLayers {
    std::vector<Layer> layers;
    /// These name the files that have changed, and those that are left out because they cannot be read.
    std::vector<Message> notices;
};

OpenedLayers openLayers(const QString& source, const AddedFiles& files, const Progress& progress);

/// Counts, for each field, the records in which an added file's value lost to one that was there already. `column` is
/// columns::clashes or columns::predictionClashes.
std::map<std::string, std::size_t> countClashes(const Index& index, std::string_view column);

} // namespace tiebreak
