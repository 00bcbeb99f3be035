#pragma once

#include <QWidget>

#include <functional>

namespace tiebreak {

struct Reply {
    QString text;
    std::function<void()> act;
};

/// An Interruption may appear while the curator is typing, so it ignores Enter and Space for a second.
enum class Occasion : bool { Request, Interruption };

/// Opens a question and returns at once. The first reply is the default, and Escape chooses the last.
void ask(QWidget* parent, const QString& question, const QString& explanation, const std::vector<Reply>& replies,
         Occasion occasion = Occasion::Request);
void tell(QWidget* parent, const QString& heading, const QString& explanation);

} // namespace tiebreak
