#pragma once

class QMenuBar;
class QWidget;

namespace tiebreak {

/// Opens the dialog for changing shortcuts. Each change applies at once.
void changeKeys(const QMenuBar& menuBar, QWidget* parent);

} // namespace tiebreak
