#pragma once

#include <functional>

class QMenu;
class QWidget;

namespace tiebreak {

/// The appearance, the language, and tables in the place of charts. `restart` is called for a new language.
void addDisplayMenus(QMenu* view, QWidget* window, const std::function<void()>& restart);

} // namespace tiebreak
