#pragma once

class QLockFile;

namespace tiebreak {

/// Takes the lock unless a running program holds it. Whatever a crash left of it is cleared, which may take seconds.
bool takeLock(QLockFile& lock);

} // namespace tiebreak
