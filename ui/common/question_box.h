#pragma once

#include <QWidget>

#include <functional>

namespace tiebreak {

struct Reply {
    QString text;
    std::function<void()> act;
};

/// Asks without waiting. The first reply is the default, and the last is what Escape gives.
void ask(QWidget* parent, const QString& question, const QString& explanation, const std::vector<Reply>& replies);

} // namespace tiebreak
