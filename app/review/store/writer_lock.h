#pragma once

#include "app/base/message.h"

#include <QLockFile>

#include <memory>

namespace tiebreak {

/// Holds the right to write a review file, which one program has at a time, whoever runs it.
class WriterLock {
public:
    /// Returns why the lock cannot be taken, or an empty message once it is held.
    Message take(const QString& source, const QString& reviewPath);

private:
    std::unique_ptr<QLockFile> lock_;
};

} // namespace tiebreak
