#pragma once

#include <QWidget>

#include <functional>

/// These functions open a file dialog and return at once.
class QMimeData;

namespace tiebreak {

using OnPath = std::function<void(const QString&)>;

/// Returns the paths of what is being dragged, or none if any of it is not a local file or folder.
QStringList droppedPaths(const QMimeData& data);

void chooseExistingFile(QWidget* parent, const QString& title, const QString& folder, const OnPath& onChosen);
void chooseExistingFiles(QWidget* parent, const QString& title, const QString& folder,
                         const std::function<void(const QStringList&)>& onChosen);
void chooseFolder(QWidget* parent, const QString& title, const QString& folder, const OnPath& onChosen);
/// The suggestion's extension is added to a name that has none.
void chooseNewFile(QWidget* parent, const QString& title, const QString& suggestion, const OnPath& onChosen);

} // namespace tiebreak
