#pragma once

#include <QWidget>

#include <functional>

/// These functions open a file dialog and return at once.
namespace tiebreak {

using OnPath = std::function<void(const QString&)>;

void chooseExistingFile(QWidget* parent, const QString& title, const QString& folder, const OnPath& onChosen);
void chooseFolder(QWidget* parent, const QString& title, const QString& folder, const OnPath& onChosen);
/// The suggestion's extension is added to a name that has none.
void chooseNewFile(QWidget* parent, const QString& title, const QString& suggestion, const OnPath& onChosen);

} // namespace tiebreak
