#pragma once

#include <QMenuBar>

namespace tiebreak {

/// Shows a list of all the current shortcuts.
void showKeys(const QMenuBar& menuBar, QWidget* parent);
void showSearchHelp(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace tiebreak
