#pragma once

#include "app/base/report_table.h"
#include "app/review/review.h"

namespace tiebreak {

/// A database's export that has been read, and can be added to a review.
struct NewSearch {
    QString path;
    /// At first this is a guess from the file's name and content.
    QString database;
    Count recordCount = 0;
    std::uint64_t hash = 0;
    /// Says so if some of its records could not be read, or if it holds decisions.
    Message caution;
};

/// Throws Error if the file has no readable record.
NewSearch examineSearch(const QString& path, const Progress& progress);
/// Says why the search cannot be added beside these others. It is empty if it can.
Message objectionTo(const NewSearch& search, const std::vector<NewSearch>& others, const Snapshot* review);

/// Copies the files into a folder, under names that sort in the order in which they came.
std::vector<Search> copySearches(const std::vector<NewSearch>& searches, const QString& folder,
                                 const std::vector<Search>& earlier);

struct StoreSearches {
    std::vector<Search> searches;

    void applyTo(Transaction& transaction) const;
};

/// Adds all the searches or none, and returns what each has brought. Throws Error.
Message addSearches(Review& review, const std::vector<NewSearch>& searches, const Progress& progress);
/// Moves the file to the folder "removed" below the source. Throws Error if any of its records has been screened.
void removeSearch(Review& review, const QString& fileName, const Progress& progress);

struct SearchCounts {
    Search search;
    Count records = 0;
    /// The records that are the first of their work.
    Count firsts = 0;
    bool isMissing = false;
};

/// Lists every file of the source, and every search whose file is gone.
std::vector<SearchCounts> countSearches(const Snapshot& snapshot);
ReportTable searchesTable(const std::vector<SearchCounts>& searches);

} // namespace tiebreak
