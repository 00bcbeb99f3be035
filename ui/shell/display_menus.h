#pragma once

#include <functional>

class QMenu;
class QWidget;

namespace tiebreak {

/// Adds the choices of appearance, language, and tables instead of charts. A new language calls `restart`.
void addDisplayMenus(QMenu* view, QWidget* window, const std::function<void()>& restart);

} // namespace tiebreak
