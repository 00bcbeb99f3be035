#pragma once

#include "app/codebook/codebook.h"

#include <QWidget>

#include <functional>

namespace tiebreak {

/// `onNamed` gets only a name that a curator can have.
void askCuratorName(const Codebook& codebook, const QString& current, QWidget* parent,
                    const std::function<void(const QString&)>& onNamed);

} // namespace tiebreak
