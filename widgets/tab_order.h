#pragma once

class QWidget;

namespace tiebreak {

/// Moves a window's focus in the order of its layouts. Qt's own chain follows the order in which widgets got their
/// parents, and loops early at a pane that has a focus proxy. Returns whether anything can take the focus.
bool moveFocusInLayoutOrder(QWidget& window, bool isForward);

} // namespace tiebreak
