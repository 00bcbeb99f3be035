#include "ui/common/file_task.h"

namespace tiebreak {

bool FileTask::isAnyRunning(const QObject& object)
{
    const QObject* window = &object;
    while (window->parent())
        window = window->parent();
    return std::ranges::any_of(window->findChildren<FileTask*>(), &Task::isRunning);
}

QString FileTask::busyMessage()
{
    return tr("Another file is still being written. Wait for it, or cancel it below, and try again.");
}

} // namespace tiebreak
