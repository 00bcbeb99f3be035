#pragma once

#include "app/base/progress.h"
#include "app/labels/snapshot.h"

#include <deque>

namespace tiebreak {

struct WriteBackPlan {
    std::size_t recordCount = 0;
    /// Records with labels that stay in the review file, as their files are never changed.
    std::size_t keptApart = 0;
    std::uint64_t byteCount = 0;
    std::map<std::uint32_t, std::vector<Row>> rowsByFile;

    /// Whether it is small enough to do unasked, after each label.
    bool isQuick() const;
};

WriteBackPlan planWriteBack(const Snapshot& snapshot);

struct WriteBackResult {
    std::map<std::uint32_t, SourceFile> newFiles;
    std::vector<Rewrite> rewrites;
    /// The rewrites point into these.
    std::shared_ptr<std::deque<std::string>> texts = std::make_shared<std::deque<std::string>>();
    /// What the new files could not take over from the old ones.
    std::vector<Message> cautions;
    /// The first thing that went wrong. The files above were replaced all the same.
    std::exception_ptr failure;
};

/// Splices the unwritten labels into the source. Each file is replaced wholly or left as it was.
WriteBackResult writeBack(const Snapshot& snapshot, const Progress& progress);

} // namespace tiebreak
