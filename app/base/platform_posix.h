#pragma once

#include <QFile>

#include <sys/stat.h>

#include <optional>

/// What the POSIX files share. All other code uses platform.h.
namespace tiebreak::platform {

inline std::optional<struct stat> statusOf(const QString& path)
{
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return status;
}

} // namespace tiebreak::platform
