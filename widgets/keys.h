#pragma once

#include <QKeyEvent>

namespace tiebreak {

/// The key that an event presses, with both Enter keys as Qt::Key_Return. Qt::Key_unknown for any other event.
inline Qt::Key pressedKey(const QEvent& event)
{
    if (event.type() != QEvent::KeyPress)
        return Qt::Key_unknown;
    const int key = static_cast<const QKeyEvent&>(event).key();
    return key == Qt::Key_Enter ? Qt::Key_Return : static_cast<Qt::Key>(key);
}

inline bool movesInList(Qt::Key key)
{
    return key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
}

} // namespace tiebreak
