#pragma once

#include <functional>

class QThreadPool;

namespace tiebreak {

/// Starts `work` on a pool in a way that the thread sanitizer can follow. The sanitizer cannot see the locks inside Qt,
/// which is also why results come back through a std::future.
void startOn(QThreadPool& pool, std::function<void()> work);

} // namespace tiebreak
