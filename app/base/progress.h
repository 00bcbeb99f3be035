#pragma once

#include "app/base/error.h"

#include <cstdint>
#include <functional>

namespace tiebreak {

/// Lets long-running work report its progress and find out that it was canceled. It is safe to call from several
/// threads.
class Progress {
public:
    Progress() = default;
    Progress(std::function<bool()> isCanceled, std::function<void(double)> report)
        : isCanceled_(std::move(isCanceled)), report_(std::move(report))
    {
    }

    bool isCanceled() const { return isCanceled_ && isCanceled_(); }
    void throwIfCanceled() const
    {
        if (isCanceled())
            throw Canceled();
    }

    /// Throws Canceled once the work is no longer wanted.
    void step(std::uint64_t done, std::uint64_t total) const
    {
        throwIfCanceled();
        if (report_ && total > 0)
            report_(static_cast<double>(done) / static_cast<double>(total));
    }

    /// Returns a Progress for one step of the work, which is canceled with the whole but does not move the progress
    /// bar.
    Progress withoutReports() const { return {isCanceled_, {}}; }

private:
    std::function<bool()> isCanceled_;
    std::function<void(double)> report_;
};

} // namespace tiebreak
