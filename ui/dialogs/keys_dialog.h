#pragma once

class QMenuBar;
class QWidget;

namespace tiebreak {

/// Gives commands other keys. Each change holds at once.
void changeKeys(const QMenuBar& menuBar, QWidget* parent);

} // namespace tiebreak
