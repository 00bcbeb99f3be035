#pragma once

#include <QMenuBar>

namespace tiebreak {

/// Every key, as the menus have them now.
void showKeys(const QMenuBar& menuBar, QWidget* parent);
void showSearchHelp(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace tiebreak
