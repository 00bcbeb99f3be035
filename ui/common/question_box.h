#pragma once

#include <QWidget>

#include <functional>

namespace tiebreak {

struct Reply {
    QString text;
    std::function<void()> act;
};

/// Opens a question and returns at once. The first reply is the default, and Escape chooses the last.
void ask(QWidget* parent, const QString& question, const QString& explanation, const std::vector<Reply>& replies);
void tell(QWidget* parent, const QString& heading, const QString& explanation);

} // namespace tiebreak
