#pragma once

#include <QPushButton>

#include <functional>

namespace tiebreak {

/// Makes a button that calls `onClick` for as long as `owner` lives. In a dialog, it never becomes the default button.
QPushButton* makeButton(const QString& text, const QObject* owner, const std::function<void()>& onClick);

} // namespace tiebreak
