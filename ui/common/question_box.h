#pragma once

#include <QWidget>

#include <functional>

namespace tiebreak {

struct Reply {
    QString text;
    std::function<void()> act;
};

/// An Interruption may come up in the midst of typing, so it ignores Enter and Space at first.
enum class Occasion : bool { Request, Interruption };

/// Asks without waiting. The first reply is the default, and the last is what Escape gives.
void ask(QWidget* parent, const QString& question, const QString& explanation, const std::vector<Reply>& replies,
         Occasion occasion = Occasion::Request);
void tell(QWidget* parent, const QString& heading, const QString& explanation);

} // namespace tiebreak
