#pragma once

#include "app/session/session.h"

#include <QWidget>

namespace tiebreak {

/// Lists what was skipped or opened with a warning; choosing a warning shows its record.
void showProblems(Session& session, QWidget* parent);

} // namespace tiebreak
