#pragma once

#include <QWidget>

#include <functional>

namespace tiebreak {

struct NameRequest {
    QString heading;
    QString explanation;
    QString current;
    /// Returns why a name cannot be used, or an empty string if it can.
    std::function<QString(const QString&)> objection;
};

void askName(const NameRequest& request, QWidget* parent, const std::function<void(const QString&)>& onNamed);

} // namespace tiebreak
