#pragma once

#include "app/labels/snapshot.h"
#include "app/review/added/added_file.h"

#include <nlohmann/json_fwd.hpp>

namespace tiebreak {

/// The file's predictions can only be added under a name.
class NameNeeded : public Error {
public:
    using Error::Error;
};

/// A codebook by which a file's fields are understood. It may be the review's own.
struct FileMeaning {
    CodebookPtr codebook;
    const DecisionPolicy* policy = nullptr;
    /// The codebook that says which of the file's fields are its title, text and so on.
    CodebookPtr roles;
};

/// Works out `file.renames` and `file.additions`, by which the file's fields fit into the review. Throws NameNeeded.
void fitInto(const Snapshot& review, const std::vector<Json>& firstRecords, const FileMeaning& meaning,
             AddedFile& file);

} // namespace tiebreak
