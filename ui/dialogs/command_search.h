#pragma once

class QMenuBar;
class QWidget;

namespace tiebreak {

/// Runs a command that is found by its name.
void searchCommands(const QMenuBar& menuBar, QWidget* parent);

} // namespace tiebreak
