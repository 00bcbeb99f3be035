#pragma once

#include <QString>

#include <cstdint>
#include <string>
#include <vector>

namespace tiebreak {

/// One export of a database, which is a file in the source's folder.
struct Search {
    QString fileName;
    /// The searches with one name count as one, so an update adds only the records that are new.
    QString database;
    /// The day on which it was added, in ISO notation.
    QString date;
    /// A hash of the file as it was then.
    std::uint64_t hash = 0;

    /// The JSON has everything but the file's name.
    std::string toText() const;
    static Search fromText(const std::string& fileName, std::string_view text);
};

} // namespace tiebreak
